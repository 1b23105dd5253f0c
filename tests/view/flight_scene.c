#include "view/flight/flight_scene.h"

#include "physics/motion.h"
#include "physics/plane.h"
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"
#include "view/flight/climate.h"

#define COURSE                                                                                     \
    "course air\nworld 1200 1200\nring 400 300 30\nring 800 300 30\nring 0 300 30\n"               \
    "hill 700 480 100 90\nhill 200 150 90 60\n"

static Track track;
static FlightScene scene;
static Body body;
static FlightSubject subject;
static Canvas canvas;

/* Flying east, toward the second ring. */
static void set_out(double x)
{
    picture_use_utf8();
    track = fixture_track(COURSE);
    body = plane_place((Vec){x, 300}, 30, (Vec){1, 0}, 50);
    subject = (FlightSubject){.track = &track, .body = &body, .next_gate = 1, .last_gate = 3};
    flight_scene_start(&scene, &body);
}

static void finish(void)
{
    flight_scene_free(&scene);
    canvas_free(&canvas);
    track_free(&track);
}

static void fly(int steps)
{
    const Conditions conditions = {.tuning = TUNING_SPORT, .world = track.info.world};
    for (int i = 0; i < steps; i++) {
        motion_step(&plane_vehicle, &body, controls_make(1, 0, 0), &conditions);
        flight_scene_step(&scene, &body, track.info.world);
    }
}

static void draw_over(Look look, const Canvas *shown)
{
    canvas_begin(&canvas, 80, 22, look);
    canvas.shown = shown;
    flight_scene_draw(&scene, &canvas, canvas_whole(&canvas), &subject);
}

static void draw(Look look)
{
    draw_over(look, NULL);
}

static Canvas take_picture(void)
{
    const Canvas taken = canvas;
    canvas = (Canvas){0};
    return taken;
}

static int count_cells(Rect area, uint8_t colour)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Cell cell = canvas_row(&canvas, y)[x];
            count += cell.bg == colour || (cell.glyph != ' ' && cell.fg == colour);
        }
    }
    return count;
}

START_TEST(the_next_ring_shows_from_far_off_in_every_look)
{
    const Look look = {.unicode = _i % 2 == 0,
                       .depth = (Depth)(_i / 2 % 3),
                       .aspect = 2,
                       .tolerance = _i / 6 * 120};
    set_out(420);
    subject.last_gate = subject.next_gate;
    draw(look);
    picture_check(&canvas);
    Canvas with = take_picture();
    subject.next_gate = FLIGHT_NO_RINGS;
    draw(look);
    ck_assert_int_ge(picture_difference(&with, &canvas, canvas_whole(&canvas)), 6);
    canvas_free(&with);
    finish();
}
END_TEST

START_TEST(the_low_wing_is_drawn_low_and_the_underside_is_dark)
{
    set_out(420);
    const Climate climate = climate_of(track.info.theme, LOOK_BEST);
    const uint8_t top = climate.wing[CLIMATE_TONES - 1];
    const Rect low_left = {0, 17, 36, 5};
    const Rect low_right = {44, 17, 36, 5};
    body.air.up = vec3_unit((Vec3){0, _i == 0 ? 0.6 : -0.6, 1});
    draw(LOOK_BEST);
    ck_assert_int_gt(count_cells(_i == 0 ? low_right : low_left, top), 3);
    ck_assert_int_eq(count_cells(_i == 0 ? low_left : low_right, top), 0);
    body.air.up = (Vec3){0, 0, -1};
    draw(LOOK_BEST);
    ck_assert_int_eq(count_cells(canvas_whole(&canvas), top), 0);
    ck_assert_int_gt(count_cells(canvas_whole(&canvas), climate.wing[0]), 20);
    finish();
}
END_TEST

START_TEST(smoke_stays_behind_and_is_dyed_for_a_while_by_a_ring)
{
    static const Rect AHEAD = {0, 0, 80, 13}, BEHIND = {0, 17, 80, 5};
    set_out(420);
    const Climate climate = climate_of(track.info.theme, LOOK_BEST);
    fly(60);
    draw(LOOK_BEST);
    ck_assert(count_cells(BEHIND, climate.smoke) > 8 && count_cells(AHEAD, climate.smoke) == 0);
    ck_assert_int_eq(count_cells(BEHIND, climate.next_ring), 0);
    flight_scene_pass_ring(&scene, 0);
    fly(20);
    draw(LOOK_BEST);
    ck_assert_int_gt(count_cells(BEHIND, climate.next_ring), 8);
    fly(60);
    draw(LOOK_BEST);
    ck_assert_int_eq(count_cells(BEHIND, climate.next_ring), 0);
    finish();
}
END_TEST

START_TEST(a_wreck_burns_and_then_cools)
{
    set_out(420);
    subject.next_gate = FLIGHT_NO_RINGS;
    const Look look = {.unicode = true, .depth = DEPTH_BASIC, .aspect = 2};
    subject.wreck_age = 0.25;
    draw(look);
    ck_assert_int_gt(count_cells(canvas_whole(&canvas), YELLOW), 20);
    subject.wreck_age = 1;
    draw(look);
    ck_assert_int_eq(count_cells(canvas_whole(&canvas), YELLOW), 0);
    finish();
}
END_TEST

START_TEST(the_picture_does_not_jump_at_the_edge_of_the_world)
{
    set_out(1200 - 1e-4);
    subject.next_gate = 2;
    draw(LOOK_BEST);
    Canvas before = take_picture();
    body.position.x = 0;
    draw(LOOK_BEST);
    ck_assert_int_lt(picture_difference(&before, &canvas, canvas_whole(&canvas)), 10);
    canvas_free(&before);
    finish();
}
END_TEST

static int count_changes_in_flight(int tolerance)
{
    Look look = LOOK_BEST;
    look.tolerance = tolerance;
    set_out(520);
    draw(look);
    int changes = 0;
    for (int frame = 0; frame < 40; frame++) {
        Canvas shown = take_picture();
        fly(2);
        draw_over(look, &shown);
        changes += picture_difference(&shown, &canvas, canvas_whole(&canvas));
        canvas_free(&shown);
    }
    finish();
    return changes;
}

START_TEST(a_higher_tolerance_changes_fewer_cells)
{
    const int sharp = count_changes_in_flight(0);
    const int middling = count_changes_in_flight(30);
    ck_assert_int_lt(middling, sharp * 2 / 3);
    ck_assert_int_lt(count_changes_in_flight(110), middling * 2 / 3);
}
END_TEST

START_TEST(the_distance_does_not_shimmer)
{
    enum { FRAMES = 200, DISTANT_CELLS = 80 * 12 };
    Canvas last = {0};
    Canvas before_last = {0};
    int flickers = 0;
    set_out(420);
    for (int frame = 0; frame < FRAMES; frame++) {
        fly(1);
        draw_over(LOOK_BEST, &last);
        for (int i = 0; i < DISTANT_CELLS && frame >= 2; i++)
            flickers += !canvas_same(canvas.cells[i], last.cells[i]) &&
                        canvas_same(canvas.cells[i], before_last.cells[i]);
        canvas_free(&before_last);
        before_last = last;
        last = take_picture();
    }
    ck_assert_int_lt(flickers, FRAMES / 10);
    canvas_free(&last);
    canvas_free(&before_last);
    finish();
}
END_TEST

RUNNER_SUITE(flight_scene_suite)
{
    const RunnerTest tests[] = {
        {the_next_ring_shows_from_far_off_in_every_look, 18},
        {the_low_wing_is_drawn_low_and_the_underside_is_dark, 2},
        {smoke_stays_behind_and_is_dyed_for_a_while_by_a_ring, 1},
        {a_wreck_burns_and_then_cools, 1},
        {the_picture_does_not_jump_at_the_edge_of_the_world, 1},
        {a_higher_tolerance_changes_fewer_cells, 1},
        {the_distance_does_not_shimmer, 1},
        {NULL, 0},
    };
    return runner_suite("flight_scene", tests);
}
