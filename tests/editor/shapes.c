/* The roads that sketches and edits give. */
#include <stdlib.h>

#include "base/trig.h"
#include "editor/edit_harness.h"
#include "editor/properties.h"
#include "editor/spots.h"
#include "editor/templates.h"
#include "track/ground.h"
#include "workshop/inspect.h"

static const Vec CELL = {6, 12}; /* of a blank track at 80x24 */

/* A shaky loop through the middles of cells. One in four is a figure of eight, and each stops short
 * of its start or runs on past it. */
static void scribble(Freehand *drawing, Rng *rng, bool eight)
{
    const double size = rng_between(rng, 0.45, 1);
    const double begin = rng_between(rng, 0, 360);
    const double end = begin + rng_between(rng, 335, 385);
    const double stride = rng_between(rng, 1, 9);
    const int way = 2 * rng_below(rng, 2) - 1;
    Vec lobes[4];
    for (int i = 0; i < COUNT_OF(lobes); i++)
        lobes[i] = (Vec){rng_between(rng, 0, eight ? 0.04 : 0.17), rng_between(rng, 0, 360)};
    drawing->traced = true;
    for (int step = 0; begin + step * stride < end; step++) {
        const double angle = way * (begin + step * stride);
        double reach = size;
        for (int i = 0; i < COUNT_OF(lobes); i++)
            reach += size * lobes[i].x * trig_direction((i + 2) * angle + lobes[i].y).x;
        const Vec at = {190 * reach * trig_direction(angle).x + rng_between(rng, -2, 2),
                        100 * reach * trig_direction(eight ? 2 * angle : angle).y +
                            rng_between(rng, -2, 2)};
        freehand_add(drawing, (Vec){CELL.x * round(at.x / CELL.x), CELL.y * round(at.y / CELL.y)});
    }
}

static const Edition *draw(const Freehand *drawing)
{
    Document *const document = edit_harness_document(templates_blank().bytes);
    Plan plan = document_plan(document);
    Error error;
    REQUIRE(freehand_road(&plan, drawing, CELL.y, &error), "%s", error.text);
    edit_harness_apply(document, plan);
    Inspection *const inspection = inspect_source(fixture_source(edit_harness_text(document)));
    REQUIRE(inspect_passed(inspection), "%s", inspection->faults.items[0].error.text);
    inspect_free(inspection);
    return document->settled;
}

static double area_of(const Vec places[], int count)
{
    double area = 0;
    for (int i = 0; i < count; i++)
        area += vec_cross(places[i], places[(i + 1) % count]) / 2;
    return area;
}

START_TEST(a_scribble_becomes_a_sound_road_of_its_shape_with_few_points)
{
    static Freehand drawing;
    static Vec points[FREEHAND_PLACES_MAX];
    Rng rng = {(uint64_t)_i};
    const bool eight = _i % 4 == 3;
    drawing.count = 0;
    scribble(&drawing, &rng, eight);
    ck_assert(freehand_closes(&drawing));
    const Plan *const plan = &draw(&drawing)->plan;
    ck_assert_int_le(plan->point_count, 60);
    for (int i = 0; i < plan->point_count; i++)
        points[i] = plan->points[i].at;
    const double share =
        area_of(points, plan->point_count) / area_of(drawing.places, drawing.count);
    REQUIRE(eight || (share > 0.75 && share < 6), "the road holds %.2f of what was drawn", share);
    double strayed = 0;
    for (int i = 0; i < drawing.count; i++)
        strayed += vec_distance(spots_nearest(plan, drawing.places[i]).at, drawing.places[i]) /
                   drawing.count;
    REQUIRE(strayed < CELL.y || share > 1.3, "the road is %.1f m from the line on average",
            strayed);
}
END_TEST

START_TEST(corners_are_kept_where_they_can_be_and_eased_where_not)
{
    static Freehand box = {{{0, 0}, {300, 0}, {300, 150}, {0, 150}}, .count = 4};
    static Freehand spike = {
        {{0, 0}, {300, 0}, {300, 10}, {310, 10}, {290, 150}, {150, 20}, {0, 150}}, .count = 7};
    static Freehand speck = {{{0, 0}, {6, 0}, {6, 12}}, .count = 3};
    const Plan *const plan = &draw(&box)->plan;
    ck_assert_int_eq(plan->point_count, 5);
    ck_assert(plan->points[0].at.x == 150 && plan->points[2].at.x == 300 &&
              plan->points[2].at.y == 150);
    ck_assert_double_gt(draw(&spike)->track.length, 800);
    ck_assert_double_gt(draw(&speck)->track.length, 200);
}
END_TEST

START_TEST(corners_put_down_by_hand_stay_by_the_road_and_the_grid_is_on_a_straight)
{
    static const Freehand drawings[] = {
        {{{0, 0}, {110, 0}, {110, 110}, {0, 110}}, .count = 4},
        {{{0, 0}, {70, 0}, {70, 70}, {0, 70}}, .count = 4},
        {{{0, 0}, {240, 30}, {100, 200}}, .count = 3},
        {{{0, 0}, {400, 70}, {0, 150}}, .count = 3},
        {{{0, 0}, {300, 0}, {300, 90}, {150, 90}, {150, 200}, {0, 200}}, .count = 6}};
    const Edition *const edition = draw(&drawings[_i]);
    const Plan *const plan = &edition->plan;
    ck_assert_int_le(plan->point_count, drawings[_i].count + 3);
    for (int i = 0; i < plan->point_count; i++)
        ck_assert_double_le(
            vec_distance(spots_nearest(plan, plan->points[i].at).at, plan->points[i].at), 18);
    ck_assert_double_lt(fabs(trig_turn(spots_along(plan, edition->track.length - 45).tangent,
                                       spots_along(plan, 5).tangent)),
                        2);
}
END_TEST

START_TEST(half_a_loop_is_not_closed_and_two_corners_are_refused)
{
    static const Freehand half = {{{0, 0}, {100, -80}, {200, -80}, {300, 0}}, 4, true};
    static const Freehand line = {{{0, 0}, {100, 0}}, .count = 2};
    Error error;
    ck_assert(!freehand_closes(&half));
    ck_assert(!freehand_road(&(Plan){0}, &line, CELL.y, &error));
    ck_assert_str_eq(error.text, "a loop needs at least three corners");
}
END_TEST

START_TEST(what_lies_on_the_road_goes_with_it)
{
    Document *const document = edit_harness_document(
        RELIEF LONG_OVAL
        "ramp 50 100 10 1.5\npatch oil 100 104 3\nrock 50 50 3\npatch ice 100 0 3\n");
    Plan plan = document_plan(document);
    edits_move(&plan, (Thing){THING_POINT, 3}, (Vec){0, 90}, false);
    spots_carry(&plan, &document->settled->plan, &document->settled->track);
    edit_harness_apply(document, plan);
    const Edition *const moved = document->settled;
    ck_assert_int_eq(moved->faults.all.count, 0);
    ck_assert_double_gt(moved->plan.ramps[0].at.y, 130);
    ck_assert_double_eq_tol(ground_at(&moved->track, moved->plan.info.patches[0].at).pos.lateral,
                            -4, 0.3);
    ASSERT_CONTAINS(edit_harness_text(document), "rock 50 50 3\npatch ice 100 0 3\n");

    plan = document_plan(document);
    edits_move(&plan, (Thing){THING_RAMP, 0}, (Vec){0, 60}, false);
    edit_harness_apply(document, plan);
    ck_assert_int_eq(document->settled->faults.all.count, 0);
}
END_TEST

START_TEST(close_points_are_pulled_along_so_that_the_road_has_no_kink)
{
    const char *text = HEADER;
    for (int i = 0; i < 180; i++)
        text = scratch_format("%spoint %.2f %.2f\n", text, 200 * trig_direction(2 * i).x,
                              200 * trig_direction(2 * i).y);
    Document *const document = edit_harness_document(text);
    ck_assert(edits_need_pull(&document->settled->plan));
    ck_assert(!edits_need_pull(&edit_harness_document(HEADER OVAL)->settled->plan));
    Plan plan = document_plan(document);
    edits_move(&plan, (Thing){THING_POINT, 45}, (Vec){0, 40}, _i == 1);
    edit_harness_apply(document, plan);
    ck_assert(document->settled->raceable == (_i == 1));
    ck_assert_double_eq(document->settled->plan.points[45].at.y, 240);
    ck_assert_double_eq(document->settled->plan.points[135].at.y, -200);
}
END_TEST

START_TEST(a_world_wraps_and_flattens_round_the_same_road)
{
    Document *const document = edit_harness_document(RELIEF LONG_OVAL "ramp 50 100 10 1.5\n");
    const double length = document->settled->track.length;
    for (int i = 0; i < 2; i++) {
        Plan plan = document_plan(document);
        properties_turn(&plan, (Thing){0}, PROPERTY_WORLD, 1);
        edit_harness_apply(document, plan);
        ck_assert_double_eq(document->settled->plan.info.world.width, i == 0 ? 520 : 0);
        ck_assert_int_eq(document->settled->faults.all.count, 0);
        ck_assert_double_eq_tol(document->settled->track.length, length, 1e-6);
    }
}
END_TEST

START_TEST(a_new_start_keeps_the_hills)
{
    Document *const document = edit_harness_document(RELIEF FLYOVER("7"));
    const double before = ground_at(&document->settled->track, (Vec){100, 60}).level;
    Plan plan = document_plan(document);
    edits_start_at(&plan, 4, &document->settled->track);
    edit_harness_apply(document, plan);
    ck_assert(document->settled->raceable);
    ck_assert_double_eq_tol(ground_at(&document->settled->track, (Vec){100, 60}).level, before,
                            0.1);
    ck_assert_double_gt(document->settled->track.stations[0].height, 3);
}
END_TEST

START_TEST(every_value_stays_readable_to_both_of_its_ends)
{
    Document *const document = edit_harness_document(
        _i == PROPERTY_WALLS ? HEADER OVAL
                             : RELIEF
            "world 700 300\ncamera fixed\n" OVAL
            "ramp 0 100 10 1.5\npatch oil 20 0 3\nshortcut dirt 50 0 50 100\n");
    const Plan *const plan = &document->settled->plan;
    Thing thing = {0};
    while (!properties_apply(plan, thing, (Property)_i))
        thing = (Thing){thing.kind + 1, thing.kind == THING_TRACK};
    const PropertyText first = properties_text(plan, thing, (Property)_i);
    for (int way = 1; way >= -1; way -= 2) {
        Plan turned = document_plan(document);
        properties_turn(&turned, thing, (Property)_i, way);
        ck_assert(way < 0 ||
                  strcmp(first.text, properties_text(&turned, thing, (Property)_i).text) != 0);
        for (int i = 0; i < 450; i++)
            properties_turn(&turned, thing, (Property)_i, way);
        Error error;
        REQUIRE(document_try(document, &turned, &error), "%s", error.text);
        ck_assert_int_eq(document->tried->faults.unread_count, 0);
    }
}
END_TEST

RUNNER_SUITE(shapes_suite)
{
    const RunnerTest tests[] = {
        {a_scribble_becomes_a_sound_road_of_its_shape_with_few_points, runner_seeds(16)},
        {corners_are_kept_where_they_can_be_and_eased_where_not, 0},
        {corners_put_down_by_hand_stay_by_the_road_and_the_grid_is_on_a_straight, 5},
        {half_a_loop_is_not_closed_and_two_corners_are_refused, 0},
        {what_lies_on_the_road_goes_with_it, 0},
        {close_points_are_pulled_along_so_that_the_road_has_no_kink, 2},
        {a_world_wraps_and_flattens_round_the_same_road, 0},
        {a_new_start_keeps_the_hills, 0},
        {every_value_stays_readable_to_both_of_its_ends, PROPERTY_COUNT},
        {NULL, 0}};
    return runner_suite("shapes", tests);
}
