/* Drifting and boosting in the open world, for every vehicle that is driven. */
#include "physics/drift.h"

#include "base/trig.h"
#include "physics/collide.h"
#include "physics/motion.h"
#include "support/fixture.h"
#include "support/runner.h"

static const Vehicle *const DRIVEN[] = {&car_vehicle,  &power_vehicle, &ship_vehicle,
                                        &kart_vehicle, &rally_vehicle, &formula_vehicle};
static const Controls GO = {.throttle = CONTROLS_FULL};
static const Controls RIGHT = {.throttle = CONTROLS_FULL, .steer = CONTROLS_FULL};
static const Controls LEFT = {.throttle = CONTROLS_FULL, .steer = -CONTROLS_FULL};
static const Controls DRIFT = {.throttle = CONTROLS_FULL, .drift = true};
static const Controls BOOST = {.throttle = CONTROLS_FULL, .boost = true};

typedef struct {
    const Vehicle *vehicle;
    Conditions conditions;
    Body body;
} Run;

static void hold(Run *run, Controls controls, int steps)
{
    for (int i = 0; i < steps; i++)
        motion_step(run->vehicle, &run->body, controls, &run->conditions);
}

static Run flat_out(int vehicle)
{
    Run run = {.vehicle = DRIVEN[vehicle]};
    run.conditions = body_open_world(TUNING_SPORT, run.vehicle->default_friction[TUNING_SPORT]);
    hold(&run, GO, 900);
    return run;
}

static Run drifting_right(int vehicle)
{
    Run run = flat_out(vehicle);
    hold(&run, DRIFT, 1);
    hold(&run, RIGHT, 1);
    return run;
}

START_TEST(a_tap_and_a_press_begin_a_drift_in_either_order)
{
    Run tap_first = flat_out(_i);
    hold(&tap_first, DRIFT, 1);
    hold(&tap_first, GO, 15);
    ck_assert_int_eq(tap_first.body.drift.side, 0);
    hold(&tap_first, LEFT, 1);
    ck_assert_int_eq(tap_first.body.drift.side, -1);

    Run press_first = flat_out(_i);
    hold(&press_first, RIGHT, 3);
    hold(&press_first, GO, 12);
    hold(&press_first, DRIFT, 1);
    ck_assert_int_eq(press_first.body.drift.side, 1);
}
END_TEST

START_TEST(a_stale_tap_or_a_crawl_begins_nothing)
{
    Run stale = flat_out(_i);
    hold(&stale, DRIFT, 60);
    hold(&stale, RIGHT, 5);
    ck_assert_int_eq(stale.body.drift.side, 0);

    Run slow = flat_out(_i);
    slow.body.velocity = (Vec){5, 0};
    hold(&slow, DRIFT, 1);
    hold(&slow, RIGHT, 5);
    ck_assert_int_eq(slow.body.drift.side, 0);
}
END_TEST

START_TEST(a_drift_holds_with_no_key_and_charges_stage_by_stage)
{
    Run run = drifting_right(_i);
    int stage = 0;
    for (int step = 0; step < 900; step++) {
        hold(&run, GO, 1);
        const int gained = drift_stage(&run.body.drift) - stage;
        REQUIRE(run.body.drift.side == 1 && (gained == 0 || gained == 1), "at step %d", step);
        stage += gained;
    }
    ck_assert_int_eq(stage, DRIFT_STAGES);
    ck_assert_double_gt(wrap_signed(body_facing(&run.body) - run.body.heading, 360), 15);
}
END_TEST

START_TEST(steering_tightens_and_widens_the_arc)
{
    double turned[3];
    for (int i = 0; i < 3; i++) {
        Run run = drifting_right(_i);
        hold(&run, controls_make(1, 0, 0.6 * (i - 1)), 60);
        ck_assert_int_eq(run.body.drift.side, 1);
        turned[i] = run.body.drift.turned;
    }
    ck_assert_double_lt(1.25 * turned[0], turned[1]);
    ck_assert_double_lt(1.25 * turned[1], turned[2]);
}
END_TEST

START_TEST(steering_out_ends_it_and_keeps_the_whole_stages)
{
    Run run = drifting_right(_i);
    run.body.drift.charge = 1.5;
    hold(&run, LEFT, 36);
    ck_assert_int_eq(run.body.drift.side, 0);
    ck_assert_double_eq(run.body.drift.charge, 1);
    ck_assert_int_eq(run.body.drift.boost_steps, 0);
}
END_TEST

START_TEST(each_stage_spent_goes_further)
{
    double shorter = 0;
    for (int stage = 0; stage <= DRIFT_STAGES; stage++) {
        Run run = drifting_right(_i);
        run.body.drift.charge = stage;
        hold(&run, BOOST, 1);
        ck_assert_int_eq(run.body.drift.side, 0);
        ck_assert_double_eq(run.body.drift.charge, 0);
        double gone = 0;
        for (int step = 0; step < 240; step++) {
            hold(&run, GO, 1);
            gone += body_speed(&run.body) * SPORT_DT;
            REQUIRE(body_speed(&run.body) <= run.vehicle->drifting.boosted_speed + 0.5, "too fast");
        }
        ck_assert_double_gt(gone, shorter + 2);
        shorter = gone;
    }
}
END_TEST

START_TEST(the_tightest_arc_held_slows_and_then_spins)
{
    Run run = drifting_right(_i);
    int warned = 0;
    for (int step = 0; step < 300 && run.body.drift.spin_steps == 0; step++) {
        warned += run.body.drift.strain >= DRIFT_STRAIN_WARNING;
        hold(&run, RIGHT, 1);
    }
    ck_assert_int_gt(run.body.drift.spin_steps, 0);
    ck_assert_int_ge(warned, 45);
    ck_assert_double_eq(run.body.drift.charge, 0);
    hold(&run, GO, run.body.drift.spin_steps);
    ck_assert_double_lt(body_speed(&run.body), run.vehicle->handling.top_speed / 3);
    hold(&run, GO, 30);
    ck_assert_double_eq_tol(body_facing(&run.body), run.body.heading, 1);
}
END_TEST

START_TEST(a_wall_costs_by_its_angle)
{
    double kept = DBL_MAX;
    for (int angle = 5; angle <= 65; angle += 15) {
        Body body = {.velocity = vec_scale(trig_direction(angle), 30), .heading = angle};
        body.drift.charge = 2;
        (void)collide_wall(&body, (Vec){0, -1}, 0.1, (Torus){0, 0}, WALLS_HARD);
        ck_assert_double_lt(body.velocity.x, angle < 60 ? kept - 3 : 1);
        ck_assert_double_eq(body.drift.charge, angle == 5 ? 2 : 0);
        kept = body.velocity.x;
    }
}
END_TEST

RUNNER_SUITE(drift_suite)
{
    const int all = COUNT_OF(DRIVEN);
    const RunnerTest tests[] = {
        {a_tap_and_a_press_begin_a_drift_in_either_order, all},
        {a_stale_tap_or_a_crawl_begins_nothing, all},
        {a_drift_holds_with_no_key_and_charges_stage_by_stage, all},
        {steering_tightens_and_widens_the_arc, all},
        {steering_out_ends_it_and_keeps_the_whole_stages, all},
        {each_stage_spent_goes_further, all},
        {the_tightest_arc_held_slows_and_then_spins, all},
        {a_wall_costs_by_its_angle, 0},
        {NULL, 0},
    };
    return runner_suite("drift", tests);
}
