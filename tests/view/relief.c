/* Slopes, ramps, gaps and bridges from overhead, in every look. */
#include "bot/field.h"
#include "gfx/colour.h"
#include "gfx/fitter.h"
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"
#include "view/overhead/backdrop.h"
#include "view/scenes/race_scene.h"

static const Vec CELL = {1.6, 3.2}; /* at 80 by 24 */

static const Look LOOKS[] = {
    {.unicode = true, .depth = DEPTH_RICH, .aspect = 2},
    {.unicode = false, .depth = DEPTH_RICH, .aspect = 2},
    {.unicode = true, .depth = DEPTH_BASIC, .aspect = 2},
    {.unicode = false, .depth = DEPTH_BASIC, .aspect = 2},
    {.unicode = true, .depth = DEPTH_NONE, .aspect = 2},
    {.unicode = false, .depth = DEPTH_NONE, .aspect = 2},
};

static Cell cell_at(const Track *track, Look look, double x, double y)
{
    Land land = {
        .track = track, .palette = palette_of(track->info.theme), .cell = CELL, .shadows = true};
    const Vec at = {(floor(x / CELL.x) + 0.5) * CELL.x, (floor(y / CELL.y) + 0.5) * CELL.y};
    return backdrop_fit_cell(&land, look, at);
}

/* How many cells of a row, from one x to another, show a letter. */
static int count_letter(const Track *track, Look look, double from, double to, double y,
                        char letter)
{
    int count = 0;
    for (int i = 0; from + i * CELL.x < to; i++)
        count += cell_at(track, look, from + i * CELL.x, y).glyph == (uint32_t)letter;
    return count;
}

static bool look_alike(Cell a, Cell b)
{
    return a.glyph == b.glyph && a.style == b.style &&
           fitter_main_colour(a) == fitter_main_colour(b);
}

START_TEST(a_climb_is_lighter_than_a_fall_and_each_has_its_sign)
{
    const Look look = LOOKS[_i];
    Track track = fixture_track(
        RELIEF LONG_OVAL "height 0\npoint -140 0\nheight 6\npoint -100 0\nheight 0\npoint -60 0\n");
    ck_assert_int_ge(count_letter(&track, look, -140, -100, 4, '+'), 4);
    ck_assert_int_ge(count_letter(&track, look, -100, -60, 4, '-'), 4);
    ck_assert_int_eq(count_letter(&track, look, -100, 200, 4, '+') +
                         count_letter(&track, look, -60, 200, 4, '-'),
                     0);
    if (look_is_rich(look))
        ck_assert_int_gt(colour_lightness(cell_at(&track, look, -120, 4).bg),
                         colour_lightness(cell_at(&track, look, -80, 4).bg) + 30);
    track_free(&track);
}
END_TEST

START_TEST(a_ramp_points_its_way_and_a_gap_is_no_road)
{
    Look look = LOOKS[_i % COUNT_OF(LOOKS)];
    look.tolerance = _i < COUNT_OF(LOOKS) ? 0 : LOOK_TERSE;
    Track track = fixture_track(RELIEF LONG_OVAL "ramp 100 0 12 3\ngap 12\nramp 100 100 12 3\n");
    ck_assert_int_ge(count_letter(&track, look, 88, 100, 4, '>'), 2);
    ck_assert_int_ge(count_letter(&track, look, 100, 112, 104, '<'), 2);
    ck_assert_int_ge(count_letter(&track, look, 100, 112, 4, '~'), 2);
    track_free(&track);
}
END_TEST

START_TEST(a_bridge_has_rails_and_throws_a_shadow_on_the_road_below)
{
    const Look look = LOOKS[_i];
    Track track = fixture_track(RELIEF FLYOVER("7"));
    const Cell road = cell_at(&track, look, 70, 4);
    for (int side = -1; side <= 1; side += 2) {
        const Cell rail = cell_at(&track, look, 100 + side * 10.8, 4);
        ck_assert(!look_alike(rail, road));
        ck_assert(look_alike(rail, cell_at(&track, look, 100 + side * 10.8, 13)));
    }
    const Cell shadow = cell_at(&track, look, 113.5, 4);
    ck_assert(look_is_rich(look) ? colour_lightness(shadow.bg) < colour_lightness(road.bg) - 20
                                 : shadow.glyph == '.');
    /* The lower road's wall stops at the deck. */
    ck_assert(look_alike(cell_at(&track, look, 104, 11), cell_at(&track, look, 104, 4)));
    track_free(&track);
}
END_TEST

START_TEST(dirt_that_falls_is_darker_and_never_passes_for_grass)
{
    Track track = fixture_track(
        RELIEF "road dirt\n" LONG_OVAL
               "height 0\npoint -140 0\nheight 6\npoint -100 0\nheight 0\npoint -60 0\n");
    int stippled = 0;
    for (int x = -140; x < -60; x++) {
        const Cell cell = cell_at(&track, LOOKS[0], x, 4);
        ck_assert_int_gt(colour_rgb(cell.bg).red, colour_rgb(cell.bg).green);
        stippled += cell.glyph == GLYPH_LIGHT_SHADE;
        ck_assert(cell.glyph != GLYPH_LIGHT_SHADE || x >= -100);
    }
    ck_assert_int_ge(stippled, 10);
    track_free(&track);
}
END_TEST

/* How many cells of a bridge's west rail change when a car is put across it, at a height. */
static int rail_cells_hidden(Look look, double height)
{
    static const Vec RAIL = {100 - 10.8, 0};
    Track track = fixture_track(RELIEF FLYOVER("7"));
    Field field;
    field_start(&field, race_spec_circuit(&track, &car_vehicle, 1, 1));
    Body *const body = &field.race.racers[0].body;
    *body = (Body){.position = RAIL, .elevation = {.height = height, .ground = height}};
    /* The first rules never change, and so neither does the scale, or the cell that the rail is in.
     */
    field.race.rules = 1;
    RaceScene scene = {0};
    race_scene_start(&scene, &field.race, 0);
    Canvas frames[2] = {0};
    for (int i = 0; i < 2; i++) {
        body->position.x = RAIL.x - 30 * i;
        canvas_begin(&frames[i], 80, 24, look);
        race_scene_draw_world(&scene, &frames[i], bar_between(canvas_whole(&frames[i])),
                              &(RaceView){.race = &field.race, .entrants = field.entrants});
    }
    const Camera camera =
        race_scene_camera(&scene, VIEWPOINT_OVERHEAD, &track, canvas_whole(&frames[0]), look);
    Vec places[CAMERA_COPIES_MAX];
    ck_assert_int_eq(camera_project(&camera, RAIL, 0, places), 1);
    const Rect rail = {floor_int(places[0].x), 1, 1, 22};
    const Rect beside = {rail.x - 3, 1, 7, 22};
    ck_assert_int_gt(picture_difference(&frames[0], &frames[1], beside), 0);
    const int hidden = picture_difference(&frames[0], &frames[1], rail);
    canvas_free(&frames[0]);
    canvas_free(&frames[1]);
    race_scene_free(&scene);
    field_free(&field);
    track_free(&track);
    return hidden;
}

START_TEST(a_rail_lies_over_a_car_below_it_and_under_a_car_on_the_bridge)
{
    ck_assert_int_eq(rail_cells_hidden(LOOKS[_i], 0), 0);
    ck_assert_int_gt(rail_cells_hidden(LOOKS[_i], 7), 0);
}
END_TEST

RUNNER_SUITE(relief_picture_suite)
{
    const RunnerTest tests[] = {
        {a_climb_is_lighter_than_a_fall_and_each_has_its_sign, COUNT_OF(LOOKS)},
        {a_ramp_points_its_way_and_a_gap_is_no_road, 2 * COUNT_OF(LOOKS)},
        {a_bridge_has_rails_and_throws_a_shadow_on_the_road_below, COUNT_OF(LOOKS)},
        {dirt_that_falls_is_darker_and_never_passes_for_grass, 1},
        {a_rail_lies_over_a_car_below_it_and_under_a_car_on_the_bridge, COUNT_OF(LOOKS)},
        {NULL, 0},
    };
    return runner_suite("relief_picture", tests);
}
