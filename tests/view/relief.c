/* Slopes, ramps, gaps and bridges from overhead, in every look. */
#include "gfx/colour.h"
#include "gfx/fitter.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "view/overhead/linework.h"
#include "view/overhead/terrain.h"

static const Vec CELL = {1.6, 3.2}; /* at 80 by 24 */

static const Look LOOKS[] = {
    {.unicode = true, .depth = DEPTH_RICH, .aspect = 2},
    {.unicode = false, .depth = DEPTH_RICH, .aspect = 2},
    {.unicode = true, .depth = DEPTH_BASIC, .aspect = 2},
    {.unicode = true, .depth = DEPTH_NONE, .aspect = 2},
    {.unicode = false, .depth = DEPTH_NONE, .aspect = 2},
};

static Cell cell_at(const Track *track, Look look, double x, double y)
{
    Landscape landscape = {
        .track = track, .palette = palette_of(track->info.theme), .cell = CELL, .shadows = true};
    const Vec at = {(floor(x / CELL.x) + 0.5) * CELL.x, (floor(y / CELL.y) + 0.5) * CELL.y};
    return (look.depth == DEPTH_NONE ? linework_cell : terrain_cell)(&landscape, look, at);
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

RUNNER_SUITE(relief_picture_suite)
{
    const RunnerTest tests[] = {
        {a_climb_is_lighter_than_a_fall_and_each_has_its_sign, COUNT_OF(LOOKS)},
        {a_ramp_points_its_way_and_a_gap_is_no_road, 2 * COUNT_OF(LOOKS)},
        {a_bridge_has_rails_and_throws_a_shadow_on_the_road_below, COUNT_OF(LOOKS)},
        {NULL, 0},
    };
    return runner_suite("relief_picture", tests);
}
