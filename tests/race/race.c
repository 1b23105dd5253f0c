/* Timing, standings, contact between racers, and cups. */
#include <stdlib.h>

#include "race/cup.h"
#include "race/standings.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "support/stage.h"

START_TEST(nothing_moves_until_the_countdown_ends)
{
    Stage stage;
    stage_open(&stage, OVAL, RACE_RACERS_MAX);
    race_start(&stage.race, race_spec_circuit(&stage.track, &car_vehicle, RACE_RACERS_MAX, 3));
    stage.controls[0] = controls_make(1, 0, 0);
    for (int step = 0; step < RACE_COUNTDOWN_STEPS; step++)
        stage_step(&stage);
    ck_assert(body_speed(&stage.me->body) == 0 && race_time(&stage.race) == 0);
    const Race grid = stage.race;
    stage_step(&stage);
    ck_assert_double_gt(body_speed(&stage.me->body), 0);
    for (int i = 1; i < RACE_RACERS_MAX; i++) {
        ck_assert_double_eq(stage.race.racers[i].body.position.x, grid.racers[i].body.position.x);
        ck_assert_int_eq(stage.race.racers[i].place, i + 1);
    }
    stage_close(&stage);
}
END_TEST

START_TEST(times_are_interpolated_within_a_step)
{
    Stage stage;
    stage_open(&stage, "laps 1\n" OVAL, 1);
    stage.race.tick = 600;
    const double short_by = 0.02 + 0.05 * _i;
    stage_put(&stage, 0, (TrackPos){stage.track.length - short_by, 0}, (Vec){30, 0});
    stage_step(&stage);
    const double share = short_by / (short_by + stage.me->body.position.x);
    ck_assert_int_eq(stage.me->finish_time, round_int(10000 + share * 1000 * SPORT_DT));
    ck_assert_int_eq(stage.me->best_lap, stage.me->finish_time);
    stage_close(&stage);
}
END_TEST

START_TEST(laps_add_up_and_stop_at_the_flag)
{
    Stage stage;
    stage_open(&stage, "laps 2\n" OVAL, 1);
    const double length = stage.track.length;
    stage_follow(&stage, -6, length + 2, 7);
    const int first = stage.me->last_lap;
    stage_follow(&stage, 2, length + 2, -7);
    const int second = stage.me->last_lap;
    stage_follow(&stage, 2, length + 2, 8);
    ck_assert_int_gt(second, first);
    ck_assert_int_eq(stage.me->best_lap, first);
    ck_assert_int_eq(stage.me->finish_time, first + second);
    stage_close(&stage);
}
END_TEST

START_TEST(a_photo_finish_goes_to_the_first_over_the_line)
{
    Stage stage;
    stage_open(&stage, "laps 1\n" OVAL, 3);
    stage.race.tick = 600;
    stage_put(&stage, 0, (TrackPos){stage.track.length - 0.3, -6}, (Vec){60, 0});
    stage_put(&stage, 1, (TrackPos){stage.track.length - 0.02, 0}, (Vec){10, 0});
    stage_put(&stage, 2, (TrackPos){stage.track.length - 1, 6}, (Vec){0, 0});
    stage_step(&stage);
    ck_assert_double_gt(stage.me->body.position.x, stage.race.racers[1].body.position.x);
    ck_assert_int_eq(standings_at(&stage.race, 1), 1);
    ck_assert_int_eq(standings_at(&stage.race, 2), 0);
    ck_assert(!race_over(&stage.race));
    int gap = 0;
    ck_assert(standings_gap(&stage.race.racers[1], stage.me, race_time(&stage.race), &gap));
    ck_assert_int_eq(gap, 3);
    stage_close(&stage);
}
END_TEST

START_TEST(a_gap_is_the_time_between_two_at_one_gate)
{
    Stage stage;
    stage_open(&stage, OVAL, 2);
    Racer *const second = &stage.race.racers[1];
    int gap = 0;
    ck_assert(!standings_gap(stage.me, second, race_time(&stage.race), &gap));
    stage_put(&stage, 1, (TrackPos){-6, 4}, (Vec){0, 0});
    for (int step = 0; step < 170; step++) {
        stage.controls[0] = controls_make(1, 0, 0);
        stage.controls[1] = controls_make(step >= 30, 0, 0);
        stage_step(&stage);
    }
    ck_assert(standings_gap(stage.me, second, race_time(&stage.race), &gap));
    ck_assert_int_le(abs(gap - 500), 1);
    /* It goes on growing while the one behind stands still. */
    stage_put(&stage, 1, second->progress.pos, (Vec){0, 0});
    stage.controls[1] = (Controls){0};
    for (int step = 0; step < 120; step++)
        stage_step(&stage);
    ck_assert(standings_gap(stage.me, second, race_time(&stage.race), &gap));
    ck_assert_int_gt(gap, 1800);
    ck_assert_int_le(gap, 2500);
    stage.me->progress.next_gate += RACE_GATE_HISTORY;
    ck_assert(!standings_gap(stage.me, second, race_time(&stage.race), &gap));
    stage_close(&stage);
}
END_TEST

START_TEST(a_bounce_backward_is_not_the_wrong_way)
{
    Stage stage;
    stage_open(&stage, OVAL, 1);
    stage_follow(&stage, -6, 60, 0);
    stage_go(&stage, 56, 0);
    ck_assert(!race_wrong_way(stage.me));
    stage_go(&stage, 5, 0);
    ck_assert(race_wrong_way(stage.me));
    stage_rescue(&stage);
    ck_assert(!race_wrong_way(stage.me));
    stage_close(&stage);
}
END_TEST

START_TEST(slipstream_pulls_only_one_that_is_right_behind)
{
    /* The leader is across the seam. */
    static const struct {
        double lateral, speed;
        bool tows;
    } leaders[] = {{0, 28, true}, {7, 28, false}, {0, 0, false}, {0, -28, false}};
    Stage stage;
    stage_open(&stage, WRAPPED, 3);
    stage_put(&stage, 0, (TrackPos){-25, 0}, (Vec){28, 0});
    stage_put(&stage, 1, (TrackPos){-12, leaders[_i].lateral}, (Vec){leaders[_i].speed, 0});
    stage_put(&stage, 2, (TrackPos){30, -6}, (Vec){28, 0});
    stage.me->body.position = (Vec){195, 30};
    stage_step(&stage);
    ck_assert_int_eq(body_speed(&stage.me->body) > body_speed(&stage.race.racers[2].body) + 1e-9,
                     leaders[_i].tows);
    ck_assert_double_eq(stage.race.racers[1].draft, 0);
    stage_close(&stage);
}
END_TEST

START_TEST(a_hit_is_felt_by_both_unless_one_is_a_ghost)
{
    Stage stage;
    stage_open(&stage, OVAL, 2);
    stage_put(&stage, 0, (TrackPos){10, 0}, (Vec){30, 0});
    stage_put(&stage, 1, (TrackPos){20, 0}, (Vec){0, 0});
    stage.race.racers[1].intangible_steps = 100 * _i;
    for (int step = 0; step < 30; step++)
        stage_step(&stage);
    ck_assert_int_eq(stage.seen[0][EVENT_HIT], 1 - _i);
    ck_assert_int_eq(stage.seen[1][EVENT_HIT], 1 - _i);
    ck_assert_int_eq(stage.me->place, 2 - _i);
    stage_close(&stage);
}
END_TEST

static void drive_at_random(Stage *stage, uint64_t seed)
{
    Rng rng = {seed};
    memset(stage->controls, 0, sizeof stage->controls);
    for (int step = 0; step < 600; step++) {
        unsigned places = 0;
        for (int i = 0; i < RACE_RACERS_MAX; i++) {
            fixture_fidget(&stage->controls[i], &rng);
            places |= 1U << (stage->race.racers[i].place - 1);
        }
        REQUIRE(places == (1U << RACE_RACERS_MAX) - 1, "two share a place");
        stage_step(stage);
    }
}

START_TEST(a_race_copies_by_assignment)
{
    Stage stage;
    stage_open(&stage, WRAPPED, RACE_RACERS_MAX);
    drive_at_random(&stage, 1);
    const Race saved = stage.race;
    drive_at_random(&stage, 2);
    const Race first = stage.race;
    stage.race = saved;
    drive_at_random(&stage, 2);
    for (int i = 0; i < RACE_RACERS_MAX; i++) {
        const Racer *const again = &stage.race.racers[i];
        ck_assert_double_ne(again->body.position.x, saved.racers[i].body.position.x);
        ck_assert_double_eq(again->body.position.x, first.racers[i].body.position.x);
        ck_assert_double_eq(again->progress.distance, first.racers[i].progress.distance);
    }
    stage_close(&stage);
}
END_TEST

START_TEST(a_race_that_no_one_finishes_still_ends)
{
    Stage stage;
    stage_open(&stage, "laps 1\n" RING, 1);
    while (!race_over(&stage.race) && stage.race.tick < 100000)
        stage_step(&stage);
    ck_assert(race_over(&stage.race));
    ck_assert_int_gt(race_time(&stage.race), 20000);
    stage_close(&stage);
}
END_TEST

START_TEST(cup_points_follow_entrants_and_ties_go_to_the_latest_race)
{
    const Race race = {
        .racer_count = 3,
        .racers = {{.place = 2, .finish_time = 20}, {.place = 3}, {.place = 1, .finish_time = 10}}};
    Cup cup = {0};
    cup_score(&cup, &race, (const int[]){1, 2, 0});
    ck_assert(cup.points[0] == 10 && cup.points[1] == 8 && cup.points[2] == 0);
    ck_assert_int_eq(cup_entrant_at(&cup, 1), 0);
    cup_score(&cup, &race, (const int[]){0, 2, 1});
    ck_assert(cup.points[0] == 18 && cup.points[1] == 18 && cup.races_run == 2);
    ck_assert_int_eq(cup_entrant_at(&cup, 1), 1);
    ck_assert_int_eq(cup_entrant_at(&cup, 2), 0);
    ck_assert_int_eq(cup_entrant_at(&cup, 3), 2);
}
END_TEST

RUNNER_SUITE(race_suite)
{
    const RunnerTest tests[] = {
        {nothing_moves_until_the_countdown_ends, 1},
        {times_are_interpolated_within_a_step, 9},
        {laps_add_up_and_stop_at_the_flag, 1},
        {a_photo_finish_goes_to_the_first_over_the_line, 1},
        {a_gap_is_the_time_between_two_at_one_gate, 1},
        {a_bounce_backward_is_not_the_wrong_way, 1},
        {slipstream_pulls_only_one_that_is_right_behind, 4},
        {a_hit_is_felt_by_both_unless_one_is_a_ghost, 2},
        {a_race_copies_by_assignment, 1},
        {a_race_that_no_one_finishes_still_ends, 1},
        {cup_points_follow_entrants_and_ties_go_to_the_latest_race, 1},
        {0},
    };
    return runner_suite("race", tests);
}
