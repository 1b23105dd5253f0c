/* Vehicles and trails in the wrapping world. */
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"
#include "view/overhead/sprite.h"
#include "view/overhead/trail.h"

static const Torus WORLD = {120, 72};
static const Fade FADE = {2, {{45, CYAN}, {240, BLUE}}, {'o', '.'}};

static Camera begin(Canvas *canvas, Look look)
{
    canvas_begin(canvas, 80, 24, look);
    return camera_fit_world(canvas_whole(canvas), look.aspect, WORLD);
}

static void draw_vehicle(Canvas *canvas, Look look, Shape shape, Body body)
{
    const Camera camera = begin(canvas, look);
    const Sprite sprite = {.shape = shape,
                           .body = &body,
                           .length = BODY_LENGTH,
                           .livery = palette_livery(0),
                           .badge = '@',
                           .own = true};
    sprite_draw(canvas, &camera, &sprite, 1);
}

static int marks_in(const Canvas *canvas, Rect area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += canvas_row(canvas, y)[x].glyph != ' ' || canvas_row(canvas, y)[x].style != 0;
    return count;
}

START_TEST(every_heading_looks_different)
{
    enum { HEADINGS_MAX = 16 };
    const Look look = _i % 2 == 0 ? (Look){.unicode = true, .aspect = 2} : LOOK_BARE;
    const int count = look.unicode ? HEADINGS_MAX : 8;
    Canvas canvases[HEADINGS_MAX] = {0};
    for (int i = 0; i < count; i++) {
        draw_vehicle(&canvases[i], look, _i < 2 ? SHAPE_COUPE : SHAPE_DART,
                     (Body){.position = {60.3, 37}, .heading = 360.0 * i / count});
        for (int j = 0; j < i; j++)
            REQUIRE(picture_difference(&canvases[i], &canvases[j], canvas_whole(&canvases[i])) > 1,
                    "headings %d and %d of %d look alike", i, j, count);
    }
    for (int i = 0; i < count; i++)
        canvas_free(&canvases[i]);
}
END_TEST

START_TEST(a_vehicle_on_a_seam_shows_on_both_sides)
{
    Canvas canvas = {0};
    draw_vehicle(&canvas, picture_look(_i), SHAPE_COUPE, (Body){.position = {119.9, 37}});
    ck_assert(marks_in(&canvas, (Rect){0, 0, 5, 24}) > 0);
    ck_assert(marks_in(&canvas, (Rect){75, 0, 5, 24}) > 0);
    ck_assert_int_eq(marks_in(&canvas, (Rect){5, 0, 70, 24}), 0);
    draw_vehicle(&canvas, picture_look(_i), SHAPE_COUPE, (Body){{60, 0.1}, .heading = 90});
    ck_assert(marks_in(&canvas, (Rect){0, 0, 80, 3}) > 0);
    ck_assert(marks_in(&canvas, (Rect){0, 21, 80, 3}) > 0);
    canvas_free(&canvas);
}
END_TEST

START_TEST(the_flame_shows_behind_the_ship)
{
    const Rect behind = {0, 0, 40, 24};
    Canvas canvas = {0};
    draw_vehicle(&canvas, picture_look(_i), SHAPE_DART, (Body){.position = {60, 37}});
    const int without = marks_in(&canvas, behind);
    draw_vehicle(&canvas, picture_look(_i), SHAPE_DART, (Body){{60, 37}, .flame = true});
    ck_assert_int_gt(marks_in(&canvas, behind), without);
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_trail_crosses_a_seam_without_a_streak_and_fades_away)
{
    static Trail trail;
    trail_start(&trail, 10);
    trail_line(&trail, WORLD, (Vec){110, 37}, (Vec){10, 37}, 0.75);
    Canvas fresh = {0};
    Canvas old = {0};
    const Camera camera = begin(&fresh, picture_look(_i));
    trail_draw(&trail, &fresh, &camera, &FADE);
    ck_assert_int_eq(marks_in(&fresh, (Rect){0, 0, 7, 24}), 7);
    ck_assert_int_eq(marks_in(&fresh, (Rect){73, 0, 7, 24}), 7);
    ck_assert_int_eq(marks_in(&fresh, (Rect){7, 0, 66, 24}), 0);
    for (int age = 1; age <= 10; age++) {
        trail_age(&trail);
        begin(&old, fresh.look);
        trail_draw(&trail, &old, &camera, &FADE);
        ck_assert_int_eq(picture_difference(&fresh, &old, canvas_whole(&old)) > 0, age >= 5);
        ck_assert_int_eq(marks_in(&old, canvas_whole(&old)) > 0, age < 10);
    }
    canvas_free(&fresh);
    canvas_free(&old);
}
END_TEST

START_TEST(a_full_trail_loses_its_oldest_marks)
{
    static Trail trail;
    trail_start(&trail, 10);
    for (int i = 0; i <= TRAIL_MARKS_MAX; i++)
        trail_stroke(&trail, (Vec){i == 0 ? 10 : 100, 37}, (Vec){0, 0});
    Canvas canvas = {0};
    const Camera camera = begin(&canvas, LOOK_BARE);
    trail_draw(&trail, &canvas, &camera, &FADE);
    ck_assert_int_eq(marks_in(&canvas, (Rect){0, 0, 40, 24}), 0);
    ck_assert_int_eq(marks_in(&canvas, (Rect){40, 0, 40, 24}), 1);
    canvas_free(&canvas);
}
END_TEST

START_TEST(circles_are_round_in_free_drive)
{
    static const double aspects[] = {1.6, 2, 2.4};
    const Torus world = body_open_world((Tuning)(_i % TUNING_COUNT), FRICTION_NONE).world;
    const double aspect = aspects[_i / TUNING_COUNT];
    for (int width = CANVAS_COLUMNS_MIN; width <= 300; width += 7) {
        for (int height = CANVAS_ROWS_MIN - 2; height <= 80; height += 3) {
            const Camera camera = camera_fit_world((Rect){0, 0, width, height}, aspect, world);
            const Rect area = camera.area;
            REQUIRE(area.x >= 0 && area.y >= 0 && area.x + area.width <= width &&
                        area.y + area.height <= height,
                    "the world overflows %dx%d", width, height);
            /* Half a row is the best that whole cells allow. */
            REQUIRE(fabs(camera.cell.y / camera.cell.x / aspect - 1) <= 0.51 / area.height,
                    "an oval at %dx%d", width, height);
        }
    }
}
END_TEST

RUNNER_SUITE(sprites_suite)
{
    const RunnerTest tests[] = {
        {every_heading_looks_different, 4},
        {a_vehicle_on_a_seam_shows_on_both_sides, 2},
        {the_flame_shows_behind_the_ship, 2},
        {a_trail_crosses_a_seam_without_a_streak_and_fades_away, 6},
        {a_full_trail_loses_its_oldest_marks, 1},
        {circles_are_round_in_free_drive, 3 * TUNING_COUNT},
        {0},
    };
    return runner_suite("sprites", tests);
}
