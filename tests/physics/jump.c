/* Slopes, take-offs and landings, from heights alone. */
#include "physics/jump.h"
#include "physics/motion.h"
#include "support/runner.h"

static double speed_on_slope(const Vehicle *vehicle, double slope)
{
    const Conditions open = {.friction = vehicle->default_friction[TUNING_SPORT]};
    Body body = {0};
    for (int i = 0; i < 30 * SPORT_STEPS_PER_SECOND; i++) {
        motion_step(vehicle, &body, controls_make(1, 0, 0), &open);
        (void)jump_follow_ground(&body, slope * body.position.x);
        if (body.elevation.airborne)
            ck_abort_msg("the %s left a slope of %g", vehicle->name, slope);
    }
    return body_speed(&body);
}

START_TEST(every_vehicle_climbs_the_steepest_hill_and_is_faster_down_one)
{
    for (int i = 0; vehicle_at(i) != NULL; i++) {
        const Vehicle *const vehicle = vehicle_at(i);
        if (!vehicle_drives(vehicle))
            continue;
        const double level = speed_on_slope(vehicle, 0);
        ck_assert_double_lt(speed_on_slope(vehicle, 0.1), level - 1);
        ck_assert_double_gt(speed_on_slope(vehicle, -0.1), level + 1);
        ck_assert_double_gt(speed_on_slope(vehicle, 0.35), level / 2);
    }
}
END_TEST

/* The share of its speed that a body keeps when it drops on to a slope, with its nose aside. */
static double kept_on_landing(double drop, double slope, double crooked)
{
    const double speed = 30;
    Body body = {.velocity = {speed, 0},
                 .heading = crooked,
                 .elevation = {.height = drop, .airborne = true}};
    while (body.elevation.airborne) {
        jump_fly(&body, controls_make(1, 1, 0), (Torus){0, 0});
        const double fall = sqrt(2 * drop / JUMP_GRAVITY) * speed;
        body.elevation.ground = slope * (body.position.x - fall - speed * SPORT_DT);
        (void)jump_follow_ground(&body, slope * (body.position.x - fall));
    }
    return body_speed(&body) / speed;
}

START_TEST(a_landing_costs_by_how_hard_and_how_crooked_it_is)
{
    ck_assert_double_eq(kept_on_landing(5, 0, 10), 1);
    ck_assert_double_lt(kept_on_landing(9, 0, 0), 0.95);
    ck_assert_double_lt(kept_on_landing(15, 0, 0), kept_on_landing(9, 0, 0) - 0.05);
    ck_assert_double_eq(kept_on_landing(9, -0.2, 0), 1);
    ck_assert_double_lt(kept_on_landing(5, 0, 25), 0.95);
    ck_assert_double_lt(kept_on_landing(5, 0, 45), kept_on_landing(5, 0, 25) - 0.05);
    ck_assert_double_ge(kept_on_landing(100, 0, 180), 0.5);
}
END_TEST

START_TEST(a_step_lifts_a_body_and_does_not_throw_it)
{
    Body body = {.velocity = {50, 0}};
    for (int i = 0; i < SPORT_STEPS_PER_SECOND; i++) {
        (void)jump_follow_ground(&body, 2);
        ck_assert(!body.elevation.airborne && body.elevation.height >= 2);
    }
    ck_assert_double_eq(body.elevation.height, 2);
}
END_TEST

RUNNER_SUITE(jump_suite)
{
    const RunnerTest tests[] = {
        {every_vehicle_climbs_the_steepest_hill_and_is_faster_down_one, 0},
        {a_landing_costs_by_how_hard_and_how_crooked_it_is, 0},
        {a_step_lifts_a_body_and_does_not_throw_it, 0},
        {NULL, 0},
    };
    return runner_suite("jump", tests);
}
