#include <stdlib.h>

#include "gfx/fitter.h"
#include "golf/golffile.h"
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"
#include "view/golf/golf_plot.h"
#include "view/golf/golf_scene.h"
#include "view/palette.h"

#define LANE                                                                                       \
    "hairpin-golf 1\nhole Lane\npar 2\ntee 20 44\ncup 60 44\nwall 0 13 160 13\nwall 0 75 160 75\n"

static GolfCourse course;
static GolfLog shots;
static GolfRound state;
static GolfView view;
static GolfScene scene;
static Canvas canvas;

static void tee_off(const char *text, int players)
{
    Error error;
    picture_use_utf8();
    ck_assert_msg(text != NULL ? golffile_read(&course, fixture_source(text), &error)
                               : golffile_read_builtin(&course, 0, &error),
                  "%s", error.text);
    shots = (GolfLog){.player_count = players};
    state = golf_round_after(&course, &shots, 0);
    view = (GolfView){.course = &course, .log = &shots, .round = &state};
}

static void finish(void)
{
    golf_scene_free(&scene);
    canvas_free(&canvas);
    golf_course_free(&course);
}

static Camera draw(int width, int height, Look look)
{
    canvas_begin(&canvas, width, height, look);
    golf_scene_draw(&scene, &canvas, &view);
    return golf_scene_camera(canvas_whole(&canvas), look);
}

static Cell cell_at(const Camera *camera, Vec at)
{
    return canvas_row(
        &canvas, camera->area.y +
                     (int)(at.y / camera->cell.y))[camera->area.x + (int)(at.x / camera->cell.x)];
}

START_TEST(the_plot_agrees_with_the_rules_wherever_a_puck_goes)
{
    static GolfShot shot;
    tee_off(NULL, 1);
    const GolfHole *const hole = &course.holes[_i];
    const GolfPlot plot = golf_plot(hole, 80, 22, 0.5);
    for (shot.aim = (GolfAim){0, GOLF_POWER_MAX}; shot.aim.angle < 360; shot.aim.angle += 15) {
        golf_shot_roll(&shot, hole, hole->tee);
        for (int step = 0; step <= golf_shot_steps(&shot); step += GOLF_SPOT_STEPS) {
            const Vec at = torus_wrap(GOLF_WORLD, golf_shot_place(&shot, step));
            const int x = (int)(at.x / plot.pixel.x);
            const int y = (int)(at.y / plot.pixel.y);
            const Lie lie = (Lie)plot.lies[y * plot.width + x];
            const GolfGround ground =
                golf_course_ground(hole, (Vec){(x + 0.5) * plot.pixel.x, (y + 0.5) * plot.pixel.y});
            REQUIRE(ground == GOLF_FELT ? lie == LIE_FELT || lie == LIE_MOWN
                                        : lie == (ground == GOLF_SAND ? LIE_SAND : LIE_WATER),
                    "%d at %g, %g", lie, at.x, at.y);
        }
    }
    free(plot.lies);
    finish();
}
END_TEST

START_TEST(walls_are_plotted_just_where_the_rules_have_them)
{
    tee_off(NULL, 1);
    const GolfHole *const hole = &course.holes[_i];
    const GolfPlot plot = golf_plot(hole, 80, 22, 0);
    for (int y = 0; y < plot.height; y++) {
        for (int x = 0; x < plot.width; x++) {
            const Lie lie = (Lie)plot.lies[y * plot.width + x];
            const Vec at = {(x + 0.5) * plot.pixel.x, (y + 0.5) * plot.pixel.y};
            REQUIRE(lie == LIE_WALL || lie == LIE_POST_CAP ? golf_course_blocked(hole, at, 0.3)
                                                           : !golf_course_blocked(hole, at, -0.01),
                    "%d at %g, %g", lie, at.x, at.y);
        }
    }
    free(plot.lies);
    finish();
}
END_TEST

START_TEST(only_an_edge_that_a_puck_can_cross_has_arrows)
{
    tee_off(LANE, 1);
    const Camera camera = draw(80, 24, LOOK_BARE);
    int arrows = 0;
    for (int y = camera.area.y; y < camera.area.y + camera.area.height; y++) {
        const Cell *const row = canvas_row(&canvas, y);
        const double down = (y - camera.area.y + 0.5) * camera.cell.y;
        ck_assert((row[0].glyph == '<') == (row[79].glyph == '>'));
        ck_assert(row[0].glyph != '<' || (down > 13 && down < 75));
        arrows += row[0].glyph == '<';
    }
    ck_assert_int_ge(arrows, 3);
    ck_assert_ptr_null(strchr(picture_text(&canvas), '^'));
    finish();
}
END_TEST

START_TEST(pucks_can_be_told_apart_without_their_colours)
{
    const Look look = {.unicode = _i % 2 == 0, .depth = (Depth)(_i / 2), .aspect = 2};
    tee_off(LANE, GOLF_PLAYERS_MAX);
    for (int i = 0; i < GOLF_PLAYERS_MAX; i++)
        state.lies[i] = (Vec){81 + 10 * i, 30};
    const Camera camera = draw(80, 24, look);
    picture_check(&canvas);
    for (int i = 1; i < GOLF_PLAYERS_MAX; i++)
        ck_assert_int_eq(cell_at(&camera, state.lies[i]).glyph, '1' + i);
    finish();
}
END_TEST

static int count_pixels(Rect area, uint8_t colour)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Cell cell = canvas_row(&canvas, y)[x];
            const int inside = tile_count_pixels(fitter_glyph_mask(cell.glyph));
            count += (cell.fg == colour) * inside + (cell.bg == colour) * (TILE_PIXELS - inside);
        }
    }
    return count;
}

START_TEST(the_line_of_aim_shows_and_leaves_the_walls_as_they_are)
{
    enum { WALL_COLOUR = 252 };
    const int width = 40 * (1 + _i);
    const int height = 12 * (1 + _i);
    tee_off(NULL, 1);
    const Rect area = draw(width, height, LOOK_BEST).area;
    const int walls = count_pixels(area, WALL_COLOUR);
    Canvas bare = canvas;
    canvas = (Canvas){0};
    ck_assert_int_gt(walls, 0);
    GolfAim aim = {0, GOLF_POWER_MAX};
    for (view.aim = &aim; aim.angle < 360; aim.angle++) {
        draw(width, height, LOOK_BEST);
        ck_assert_int_eq(count_pixels(area, WALL_COLOUR), walls);
        /* On the smaller screen the lane has one clear row, so a line across it has no room. */
        REQUIRE(_i == 0 || picture_difference(&bare, &canvas, area) > 0, "no line at %d degrees",
                aim.angle);
    }
    canvas_free(&bare);
    finish();
}
END_TEST

START_TEST(a_puck_keeps_its_size_anywhere_and_across_an_edge)
{
    Look look = LOOK_BEST;
    look.tolerance = 200;
    tee_off(LANE, 1);
    for (int i = 0; i < 40; i++) {
        state.lies[0] = (Vec){156 + 0.2 * i, 30 + 0.13 * i};
        const Camera camera = _i == 0 ? draw(80, 24, look) : draw(200, 55, look);
        const double area = count_pixels(camera.area, palette_livery(0)->bright.rich) *
                            camera.cell.x * camera.cell.y / TILE_PIXELS;
        REQUIRE(area > 7 && area < (_i == 0 ? 30 : 13), "%g square metres at %d", area, i);
    }
    finish();
}
END_TEST

START_TEST(holing_out_and_a_splash_move_and_then_are_over)
{
    static GolfShot shot;
    tee_off(_i == 0 ? LANE : LANE "water 40 20 56 70\n", 1);
    const GolfEnd end = _i == 0 ? GOLF_HOLED : GOLF_SUNK;
    for (shot.aim = (GolfAim){0, 1}; shot.end != end; shot.aim.power++) {
        REQUIRE(shot.aim.power <= GOLF_POWER_MAX, "no shot ends so");
        golf_shot_roll(&shot, course.holes, course.holes->tee);
    }
    view.shot = &shot;
    view.steps = golf_shot_steps(&shot) + 40;
    const Camera camera = draw(80, 24, LOOK_BEST);
    Canvas during = canvas;
    canvas = (Canvas){0};
    view.steps += 35;
    draw(80, 24, LOOK_BEST);
    ck_assert_int_gt(picture_difference(&during, &canvas, camera.area), 15);
    const Rect below_banner = {0, 5, 80, 18};
    ck_assert_int_eq(count_pixels(below_banner, palette_livery(0)->bright.rich), 0);
    canvas_free(&during);
    finish();
}
END_TEST

RUNNER_SUITE(golf_picture_suite)
{
    const RunnerTest tests[] = {
        {the_plot_agrees_with_the_rules_wherever_a_puck_goes, 9},
        {walls_are_plotted_just_where_the_rules_have_them, 9},
        {only_an_edge_that_a_puck_can_cross_has_arrows, 1},
        {pucks_can_be_told_apart_without_their_colours, 6},
        {the_line_of_aim_shows_and_leaves_the_walls_as_they_are, 2},
        {a_puck_keeps_its_size_anywhere_and_across_an_edge, 2},
        {holing_out_and_a_splash_move_and_then_are_over, 2},
        {NULL, 0},
    };
    return runner_suite("golf_picture", tests);
}
