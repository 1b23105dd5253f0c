/* Charge from a start and from a slipstream. */
#include "physics/drift.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "support/stage.h"

#define DRAG_STRIP                                                                                 \
    "point 0 0 18\npoint 900 0 18 30\npoint 900 100 18 30\npoint -100 100 18 30\npoint -100 0 18 " \
    "30\n"

enum { NEVER = -1000 };

/* How far a racer has gone after three seconds, with boost tapped at two ticks. */
static double start_with_taps(int rules, int first, int second)
{
    Track track = fixture_track(DRAG_STRIP);
    RaceSpec spec = race_spec_circuit(&track, &car_vehicle, 1, 1);
    spec.rules = rules;
    Race race;
    race_start(&race, spec);
    while (race.tick < 3 * SPORT_STEPS_PER_SECOND) {
        const Controls controls = {.throttle = CONTROLS_FULL,
                                   .boost = race.tick == first || race.tick == second};
        race_step(&race, &controls, &(RaceEvents){0});
    }
    track_free(&track);
    return race.racers[0].progress.distance;
}

START_TEST(only_a_well_timed_start_is_boosted)
{
    const double plain = start_with_taps(RACE_RULES, NEVER, NEVER);
    ck_assert_double_gt(start_with_taps(RACE_RULES, START_FIRST_TICK, NEVER), plain + 10);
    ck_assert_double_gt(start_with_taps(RACE_RULES, START_LAST_TICK, NEVER), plain + 10);
    ck_assert_double_eq(start_with_taps(RACE_RULES, START_LAST_TICK + 1, NEVER), plain);
    ck_assert_double_eq(start_with_taps(RACE_RULES, START_FIRST_TICK - 1, 0), plain);
    ck_assert_double_eq(start_with_taps(RACE_RULES_GRIP, 0, NEVER), plain);
}
END_TEST

START_TEST(a_slipstream_charges_only_the_racer_behind)
{
    static Stage stage;
    stage_open(&stage, DRAG_STRIP, 3);
    stage_put(&stage, 0, (TrackPos){20, 0}, (Vec){33, 0});
    stage_put(&stage, 1, (TrackPos){40, 0}, (Vec){33, 0});
    stage_put(&stage, 2, (TrackPos){20, 6}, (Vec){30, 0});
    for (int i = 0; i < 3; i++)
        stage.controls[i] = controls_make(1, 0, 0);
    for (int step = 0; step < 5 * SPORT_STEPS_PER_SECOND; step++)
        stage_step(&stage);
    ck_assert_int_ge(drift_stage(&stage.race.racers[0].body.drift), 1);
    ck_assert_double_eq(stage.race.racers[1].body.drift.charge, 0);
    ck_assert_double_eq(stage.race.racers[2].body.drift.charge, 0);
    stage_close(&stage);
}
END_TEST

/* Drifts from side to side down the straight, and boosts as each drift ends. */
START_TEST(weaving_down_a_straight_gains_nothing)
{
    const int swing = 15 + 15 * _i;
    double gone[2];
    for (int weaves = 0; weaves < 2; weaves++) {
        static Stage stage;
        stage_open(&stage, DRAG_STRIP, 1);
        stage.race.tick = START_LAST_TICK + 1;
        stage_put(&stage, 0, (TrackPos){40, 0}, (Vec){33, 0});
        for (int step = swing / 2; step < 600; step++) {
            stage.controls[0] = controls_make(1, 0, weaves * (step / swing % 2 == 0 ? 0.5 : -0.5));
            stage.controls[0].drift = weaves && step % swing == 1;
            stage.controls[0].boost = weaves && step % swing == 0;
            stage_step(&stage);
            REQUIRE(stage.me->body.drift.charge == 0, "charged at step %d", step);
        }
        gone[weaves] = stage.me->progress.distance;
        stage_close(&stage);
    }
    ck_assert_double_lt(gone[1], gone[0]);
}
END_TEST

START_TEST(a_drift_that_is_begun_too_soon_stays_on_the_road)
{
    static Stage stage;
    stage_open(&stage, DRAG_STRIP, 1);
    stage.race.tick = START_LAST_TICK + 1;
    stage_put(&stage, 0, (TrackPos){40, 0}, (Vec){33, 0});
    for (int step = 0; step < 180; step++) {
        stage.controls[0] = controls_make(1, 0, step < 8);
        stage.controls[0].drift = step == 4;
        stage_step(&stage);
    }
    ck_assert_int_eq(stage.me->body.drift.side, 1);
    ck_assert_double_lt(fabs(stage.me->progress.pos.lateral), 4);
    ck_assert_double_eq(stage.me->body.drift.charge, 0);
    stage_close(&stage);
}
END_TEST

RUNNER_SUITE(charging_suite)
{
    const RunnerTest tests[] = {
        {only_a_well_timed_start_is_boosted, 0},
        {a_slipstream_charges_only_the_racer_behind, 0},
        {weaving_down_a_straight_gains_nothing, 4},
        {a_drift_that_is_begun_too_soon_stays_on_the_road, 0},
        {NULL, 0},
    };
    return runner_suite("charging", tests);
}
