/* What counts as a lap, and what gains nothing. */
#include "support/fixture.h"
#include "support/runner.h"
#include "support/stage.h"
#include "track/ground.h"

#define OPEN "walls off\n"

static const char *const TRACKS[] = {OPEN OVAL,     OPEN EIGHT, OPEN WRAPPED,
                                     OPEN DIAGONAL, OPEN RING,  "course gates\n" OVAL};

static int refusals(const Stage *stage)
{
    return stage->seen[0][EVENT_LAP_CUT] + stage->seen[0][EVENT_LAP_BACKED];
}

START_TEST(laps_count_on_every_part_of_the_road)
{
    Stage stage;
    stage_open(&stage, TRACKS[_i / 3], 1);
    const double lateral = (_i % 3 - 1) * stage.track.stations[0].half_width;
    for (int metres = -4; metres < 3 * stage.track.length + 2; metres += 2) {
        stage_follow(&stage, metres, metres + 1, lateral);
        REQUIRE(!stage.me->progress.astray && !race_wrong_way(stage.me), "lost at %d m", metres);
        REQUIRE(fabs(stage.me->progress.distance - metres) < 3, "%g at %d m",
                stage.me->progress.distance, metres);
    }
    ck_assert_int_eq(stage.seen[0][EVENT_LAP], 2);
    ck_assert_int_eq(stage.seen[0][EVENT_FINISH], 1);
    ck_assert_int_eq(refusals(&stage), 0);
    ck_assert_int_eq(race_lap(&stage.race, stage.me), 3);
    ck_assert(race_over(&stage.race));
    stage_close(&stage);
}
END_TEST

START_TEST(the_inside_kerb_of_the_tightest_corner_counts)
{
    Stage stage;
    stage_open(&stage,
               "point 0 0 18\npoint 50 0 18 10.6\npoint 50 60 18 10.6\npoint -50 60 18 10.6\n"
               "point -50 0 18 10.6\n",
               1);
    const double inset = 9 + TRACK_KERB_WIDTH - 0.7;
    for (int lap = 0; lap < 3; lap++) {
        stage_go(&stage, -5, inset);
        stage_go(&stage, 50 - inset, inset);
        stage_go(&stage, 50 - inset, 60 - inset);
        stage_go(&stage, inset - 50, 60 - inset);
        stage_go(&stage, inset - 50, inset);
    }
    ck_assert_int_eq(stage_laps(&stage), 2);
    stage_close(&stage);
}
END_TEST

START_TEST(reversing_over_the_line_gains_no_lap_and_no_place)
{
    Stage stage;
    stage_open(&stage, TRACKS[_i], 2);
    stage_put(&stage, 1, (TrackPos){25, 4}, (Vec){0, 0});
    for (int i = 0; i < 5; i++) {
        stage_follow(&stage, -8, 8, -3);
        ck_assert_int_eq(stage.me->place, 2);
        stage_follow(&stage, 8, -8, -3);
        ck_assert_int_eq(stage.me->place, 2);
        ck_assert_double_lt(stage.me->progress.distance, 0);
    }
    ck_assert_int_eq(stage_laps(&stage), 0);
    ck_assert_int_eq(stage.seen[0][EVENT_LAP_BACKED], 4);
    ck_assert_int_eq(stage.seen[0][EVENT_LAP_CUT], 0);
    stage_close(&stage);
}
END_TEST

START_TEST(laps_driven_backward_count_for_nothing)
{
    Stage stage;
    stage_open(&stage, TRACKS[_i], 1);
    stage_follow(&stage, -6, 8, 0);
    stage_follow(&stage, 8, -2 * stage.track.length - 8, 0);
    ck_assert(race_wrong_way(stage.me));
    stage_follow(&stage, -8, 8, 0);
    ck_assert(!race_wrong_way(stage.me));
    ck_assert_int_eq(stage_laps(&stage), 0);
    ck_assert_double_lt(stage.me->progress.distance, 9);
    stage_follow(&stage, 8, stage.track.length + 4, 0);
    ck_assert_int_eq(stage_laps(&stage), 1);
    stage_close(&stage);
}
END_TEST

/* Each leaves the road at one distance, goes by way of a place, and is back at another. */
static const struct {
    const char *track;
    double leave;
    Vec by;
    double rejoin; /* back from the end of the lap */
} CUTS[] = {
    {OPEN OVAL, 60, {0, 50}, 250},
    {OPEN OVAL, 40, {0, 50}, 40},
    {OPEN OVAL, 200, {0, 50}, 20},
    {OPEN RING, 10, {3, 27}, 25},
    {OPEN WRAPPED, 20, {80, -10}, 130},
    {OPEN EIGHT, 30, {10, 40}, 60},
    {"course gates\n" OVAL, 40, {0, 50}, 150},
};

START_TEST(a_cut_gains_nothing_and_the_line_says_why)
{
    Stage stage;
    stage_open(&stage, CUTS[_i].track, 1);
    const double length = stage.track.length;
    stage_follow(&stage, -6, CUTS[_i].leave, 0);
    stage_go(&stage, CUTS[_i].by.x, CUTS[_i].by.y);
    stage_follow(&stage, length - CUTS[_i].rejoin, length + 3, 0);
    ck_assert_int_eq(stage_laps(&stage), 0);
    ck_assert_double_lt(stage.me->progress.distance, CUTS[_i].leave + 60);
    ck_assert_int_eq(stage.seen[0][EVENT_LAP_CUT], 1);

    stage_follow(&stage, 3, length + 3, 0);
    ck_assert_int_eq(stage_laps(&stage), 1);
    ck_assert_int_eq(refusals(&stage), 1);
    stage_close(&stage);
}
END_TEST

START_TEST(turning_off_at_a_crossing_gains_nothing)
{
    Stage stage;
    stage_open(&stage, EIGHT, 1);
    const double length = stage.track.length;
    stage_follow(&stage, -6, length / 2, 0);
    stage_follow(&stage, 0, length / 2 - 30, 0);
    ck_assert_int_eq(stage_laps(&stage), 0);
    ck_assert_double_lt(stage.me->progress.distance, length / 2 + 20);
    stage_close(&stage);
}
END_TEST

START_TEST(finishing_just_off_the_road_counts)
{
    Stage stage;
    stage_open(&stage, "laps 1\n" OVAL, 1);
    const double length = stage.track.length;
    stage_follow(&stage, -6, length - 40, 0);
    stage_follow(&stage, length - 30, length + 2, _i == 0 ? -14 : 14);
    ck_assert_int_eq(stage.me->surface, SURFACE_GRASS);
    ck_assert_int_gt(stage.me->finish_time, 0);
    stage_close(&stage);
}
END_TEST

START_TEST(a_rescue_is_on_the_road_behind_where_it_was_left)
{
    Stage stage;
    stage_open(&stage, OPEN OVAL, 1);
    stage_follow(&stage, -6, 30, 0);
    stage_go(&stage, 30, 14);
    stage_go(&stage, 60, 14);
    if (_i == 1)
        stage_go(&stage, 40, 100);
    stage_rescue(&stage);
    const Body *const body = &stage.me->body;
    ck_assert_msg(body->position.x < 30 && body->position.x > 15, "at %g", body->position.x);
    ck_assert_double_eq_tol(body->position.y, 0, 1e-6);
    ck_assert_double_eq(body->heading, 0);
    ck_assert_double_eq(body_speed(body), 0);
    ck_assert(!stage.me->progress.astray && !race_solid(stage.me));
    ck_assert_int_eq(stage.me->rescues, 1);
    stage_follow(&stage, 30, stage.track.length + 2, 0);
    ck_assert_int_eq(stage_laps(&stage), 1);
    stage_close(&stage);
}
END_TEST

START_TEST(a_rescue_over_the_line_neither_gains_a_lap_nor_loses_one)
{
    Stage stage;
    stage_open(&stage, OVAL, 1);
    stage_follow(&stage, -6, stage.track.length + 1, 0);
    for (int i = 0; i < 3; i++) {
        stage_rescue(&stage);
        ck_assert_double_lt(stage.me->body.position.x, 0);
        stage_go(&stage, 2, 0);
    }
    ck_assert_int_eq(stage_laps(&stage), 1);
    ck_assert_int_eq(stage.seen[0][EVENT_LAP], 1);
    ck_assert_int_eq(refusals(&stage), 0);
    stage_close(&stage);
}
END_TEST

START_TEST(a_rescue_beside_a_rock_is_not_thrown_past_it)
{
    Stage stage;
    stage_open(&stage, "rock 40 0 5\n" OVAL, 1);
    stage_follow(&stage, -6, 45.5, 8);
    stage_rescue(&stage);
    ck_assert_double_lt(stage.me->body.position.x, 35);
    stage_close(&stage);
}
END_TEST

START_TEST(a_missed_gate_must_be_gone_back_for)
{
    Stage stage;
    stage_open(&stage, "course gates\n" OVAL, 1);
    ck_assert_int_eq(stage.track.gate_count, 5);
    const double gate = track_gate_distance(&stage.track, 1);
    stage_follow(&stage, -6, 20, 0);
    stage_follow(&stage, 40, gate + 30, -14);
    ck_assert(stage.me->progress.astray);
    ck_assert_double_le(stage.me->progress.distance, gate);
    stage_follow(&stage, gate + 30, gate - 5, 0);
    ck_assert_int_eq(stage.me->progress.next_gate, 1);
    stage_follow(&stage, gate - 5, gate + 5, 0);
    ck_assert_int_eq(stage.me->progress.next_gate, 2);
    ck_assert(!stage.me->progress.astray);
    stage_close(&stage);
}
END_TEST

/* Mostly along the road and often not, with rescues, so that laps are both made and spoilt. */
static void wander(Stage *stage, Rng *rng)
{
    const double from = stage->me->progress.distance;
    const Vec at = stage->me->body.position;
    const int choice = rng_below(rng, 8);
    if (choice == 0) {
        stage_rescue(stage);
        REQUIRE(stage->me->progress.distance < from, "a rescue gained from %g", from);
        REQUIRE(ground_at(&stage->track, stage->me->body.position).edge < 0, "off the road");
    } else if (choice < 3) {
        const double x = at.x + rng_between(rng, -60, 60);
        stage_go(stage, x, at.y + rng_between(rng, -60, 60));
    } else {
        const double to = from + rng_between(rng, -40, 150);
        stage_follow(stage, from, to, rng_between(rng, -6, 6));
    }
}

START_TEST(no_wandering_makes_a_lap_quicker_than_the_road)
{
    Stage stage;
    stage_open(&stage, TRACKS[_i], 1);
    stage.race.laps = PLAN_LAPS_MAX;
    Rng rng = {(uint64_t)_i};
    for (int i = 0; i < 250; i++) {
        wander(&stage, &rng);
        const Progress *const progress = &stage.me->progress;
        REQUIRE(progress->distance <= track_gate_distance(&stage.track, progress->next_gate),
                "past its gate");
    }
    ck_assert_int_ge(stage_laps(&stage), 3);
    ck_assert_int_eq(stage.seen[0][EVENT_LAP], stage_laps(&stage));
    ck_assert_double_gt(stage.me->best_lap / 1000.0, 0.7 * stage.track.length / 30);
    stage_close(&stage);
}
END_TEST

RUNNER_SUITE(rules_suite)
{
    const RunnerTest tests[] = {
        {laps_count_on_every_part_of_the_road, 3 * COUNT_OF(TRACKS)},
        {the_inside_kerb_of_the_tightest_corner_counts, 1},
        {reversing_over_the_line_gains_no_lap_and_no_place, COUNT_OF(TRACKS)},
        {laps_driven_backward_count_for_nothing, COUNT_OF(TRACKS)},
        {a_cut_gains_nothing_and_the_line_says_why, COUNT_OF(CUTS)},
        {turning_off_at_a_crossing_gains_nothing, 1},
        {finishing_just_off_the_road_counts, 2},
        {a_rescue_is_on_the_road_behind_where_it_was_left, 2},
        {a_rescue_over_the_line_neither_gains_a_lap_nor_loses_one, 1},
        {a_rescue_beside_a_rock_is_not_thrown_past_it, 1},
        {a_missed_gate_must_be_gone_back_for, 1},
        {no_wandering_makes_a_lap_quicker_than_the_road, COUNT_OF(TRACKS)},
        {0},
    };
    return runner_suite("rules", tests);
}
