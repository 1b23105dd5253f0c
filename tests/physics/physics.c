/* Properties of every vehicle, tuning and friction law. */
#include "base/trig.h"
#include "physics/collide.h"
#include "physics/motion.h"
#include "support/fixture.h"
#include "support/runner.h"

static const struct {
    const Vehicle *vehicle;
    Friction law;
} MODELS[] = {
    {&car_vehicle, FRICTION_NONE},    {&power_vehicle, FRICTION_NONE},
    {&ship_vehicle, FRICTION_SCALED}, {&ship_vehicle, FRICTION_LINEAR},
    {&ship_vehicle, FRICTION_NONE},   {&puck_vehicle, FRICTION_LINEAR},
    {&puck_vehicle, FRICTION_SCALED},
};

enum { PTY_HARNESS_COUNT = COUNT_OF(MODELS) * TUNING_COUNT };

typedef struct {
    const Vehicle *vehicle;
    Conditions conditions;
    Body body;
} PtyHarness;

static PtyHarness pty_harness_of(const Vehicle *vehicle, Tuning tuning, Friction law)
{
    const Conditions conditions = body_open_world(tuning, law);
    return (PtyHarness){vehicle, conditions, body_at_centre(conditions.world)};
}

static PtyHarness pty_harness_at(int index)
{
    const int model = index / TUNING_COUNT;
    return pty_harness_of(MODELS[model].vehicle, (Tuning)(index % TUNING_COUNT), MODELS[model].law);
}

/* Returns the speed at the end. */
static double hold(PtyHarness *pty, Controls controls, int steps)
{
    for (int i = 0; i < steps; i++)
        motion_step(pty->vehicle, &pty->body, controls, &pty->conditions);
    return body_speed(&pty->body);
}

static void launch(PtyHarness *pty, Rng *rng)
{
    const Vec way = trig_direction(rng_between(rng, 0, 360));
    vehicle_launch(&pty->body, vec_scale(way, rng_between(rng, 0, 40)));
    do
        pty->conditions.surface = (Surface)rng_below(rng, SURFACE_COUNT);
    while (surface_traits(pty->conditions.surface)->push > 0);
}

START_TEST(braking_never_reverses_or_trembles)
{
    PtyHarness pty = pty_harness_at(_i);
    const bool drifts = pty.vehicle == &ship_vehicle && pty.conditions.tuning == TUNING_CLASSIC &&
                        pty.conditions.friction != FRICTION_LINEAR;
    Rng rng = {1};
    for (int trial = 0; trial < 20; trial++) {
        launch(&pty, &rng);
        const Vec way = trig_direction(pty.body.heading);
        for (int step = 0; step < 900; step++) {
            const double before = body_speed(&pty.body);
            REQUIRE(hold(&pty, controls_make(0, 1, 0), 1) <= before + 1e-12, "it gained speed");
            REQUIRE(vec_dot(pty.body.velocity, way) >= 0, "it reversed");
        }
        const Body rest = pty.body;
        hold(&pty, controls_make(0, 1, 0), 9);
        const double moved = vec_distance(rest.position, pty.body.position);
        REQUIRE(drifts || (moved == 0 && rest.heading == pty.body.heading), "it is not at rest");
    }
}
END_TEST

START_TEST(friction_never_adds_speed)
{
    PtyHarness pty = pty_harness_at(_i);
    /* Classic power steers by pushing sideways. */
    const bool steers = pty.vehicle != &power_vehicle || pty.conditions.tuning == TUNING_SPORT;
    Rng rng = {2};
    Controls controls = {0};
    for (int step = 0; step < 10000; step++) {
        if (step % 200 == 0)
            launch(&pty, &rng);
        fixture_fidget(&controls, &rng);
        const Controls coasting = {.brake = controls.brake,
                                   .steer = (int8_t)(steers * controls.steer)};
        const double before = body_speed(&pty.body);
        REQUIRE(hold(&pty, coasting, 1) <= before + 1e-12, "it gained at step %d", step);
    }
}
END_TEST

START_TEST(random_driving_stays_finite_and_in_the_world)
{
    PtyHarness pty = pty_harness_at(_i);
    const Torus world = pty.conditions.world;
    const double margin =
        pty.vehicle == &ship_vehicle && pty.conditions.tuning == TUNING_CLASSIC ? 10 : 0;
    Rng rng = {3};
    Controls controls = {0};
    for (int step = 0; step < 20000; step++) {
        if (step % 2000 == 1000)
            launch(&pty, &rng);
        if (step % 100 == 0)
            pty.conditions.surface = (Surface)rng_below(&rng, SURFACE_COUNT);
        fixture_fidget(&controls, &rng);
        const double speed = hold(&pty, controls, 1);
        const Body body = pty.body;
        REQUIRE(speed < 200 && isfinite(body.slide) && body.heading >= 0 && body.heading < 360,
                "speed %g, heading %g", speed, body.heading);
        REQUIRE(fabs(body.position.x - world.width / 2) <= world.width / 2 + margin &&
                    fabs(body.position.y - world.height / 2) <= world.height / 2 + margin,
                "at %g, %g", body.position.x, body.position.y);
    }
}
END_TEST

START_TEST(top_speeds_are_as_the_formulas_say)
{
    const double classic[] = {3 / 0.1, 60000 / (0.15 * 1000 * 9.81), 0.2 * 0.97 / 0.03};
    PtyHarness pty = pty_harness_at(_i);
    const double top = pty.conditions.tuning == TUNING_CLASSIC ? classic[_i / TUNING_COUNT]
                                                               : pty.vehicle->handling.top_speed;
    ck_assert_double_eq_tol(hold(&pty, controls_make(1, 0, 0), 10000), top, 0.01);
}
END_TEST

START_TEST(loose_ground_is_slower_and_boost_is_faster)
{
    for (int surface = 0; surface < SURFACE_COUNT; surface++) {
        PtyHarness pty = pty_harness_of(MODELS[_i].vehicle, TUNING_SPORT, MODELS[_i].law);
        pty.conditions.surface = (Surface)surface;
        const double share =
            hold(&pty, controls_make(1, 0, 0), 1200) / pty.vehicle->handling.top_speed;
        const bool loose = surface == SURFACE_GRASS || surface == SURFACE_GRAVEL;
        ck_assert_msg(share > 0.15 && (!loose || share < 0.8) &&
                          (share > 1.01) == (surface == SURFACE_BOOST),
                      "%g on %s", share, surface_name(surface));
    }
}
END_TEST

START_TEST(less_grip_turns_less_and_slides)
{
    static const Surface by_grip[] = {SURFACE_ASPHALT, SURFACE_DIRT, SURFACE_ICE, SURFACE_OIL};
    double turned = 360;
    for (int i = 0; i < COUNT_OF(by_grip); i++) {
        PtyHarness pty = pty_harness_of(MODELS[_i].vehicle, TUNING_SPORT, FRICTION_NONE);
        pty.conditions.surface = by_grip[i];
        vehicle_launch(&pty.body, (Vec){pty.vehicle->handling.top_speed, 0});
        hold(&pty, controls_make(1, 0, 1), 60);
        ck_assert_double_lt(trig_heading(pty.body.velocity), turned);
        turned = trig_heading(pty.body.velocity);
        ck_assert(i == 0 || pty.body.slide < -1);
        hold(&pty, controls_make(1, 0, 1), 600);
        ck_assert_msg(vec_dot(trig_direction(pty.body.heading), pty.body.velocity) > 0, "it spun");
        hold(&pty, controls_make(1, 0, 0), 600);
        ck_assert_double_eq_tol(pty.body.slide, 0, 1e-9);
    }
}
END_TEST

START_TEST(distances_take_the_short_way_across_seams)
{
    const Torus world = {160, 88};
    Rng rng = {4};
    for (int i = 0; i < 2000; i++) {
        const double x = rng_between(&rng, -500, 500);
        const Vec from = {x, rng_between(&rng, -500, 500)};
        const double across = rng_between(&rng, -80, 80);
        const Vec way = {across, rng_between(&rng, -44, 44)};
        const Vec found = torus_delta(world, from, torus_wrap(world, vec_add(from, way)));
        REQUIRE(vec_distance(found, way) < 1e-9, "%g, %g", way.x, way.y);
    }
    ck_assert_double_eq(torus_distance(world, (Vec){159, 1}, (Vec){2, 85}), 5);
    ck_assert_double_eq(torus_distance((Torus){0, 0}, (Vec){159, 0}, (Vec){-1, 0}), 160);
}
END_TEST

static Body body_near(Vec at, Rng *rng)
{
    const Vec offset = trig_direction(rng_between(rng, 0, 360));
    const Vec way = trig_direction(rng_between(rng, 0, 360));
    return (Body){.position = vec_along(at, offset, rng_below(rng, 4)),
                  .velocity = vec_scale(way, 30),
                  .heading = trig_heading(trig_rotate(way, 20))};
}

START_TEST(vehicles_push_each_other_alike_across_a_seam)
{
    const Torus world = {160, 88};
    Rng rng = {5};
    int hits = 0;
    for (int i = 0; i < 2000; i++) {
        const Body a = body_near((Vec){0, 0}, &rng);
        const Body b = body_near((Vec){0, 0}, &rng);
        Body flat[] = {a, b};
        Body wrapped[] = {a, b};
        for (int j = 0; j < 2; j++)
            wrapped[j].position = torus_wrap(world, wrapped[j].position);
        const double closing = collide_bodies(&flat[0], &flat[1], (Torus){0, 0});
        REQUIRE(fabs(collide_bodies(&wrapped[0], &wrapped[1], world) - closing) < 1e-6 &&
                    torus_distance(world, wrapped[0].position, flat[0].position) < 1e-6,
                "the seam mattered");
        const Vec gained =
            vec_sub(vec_add(flat[0].velocity, flat[1].velocity), vec_add(a.velocity, b.velocity));
        REQUIRE(vec_length(gained) < 1e-9, "momentum changed");
        REQUIRE(hypot(body_speed(&flat[0]), body_speed(&flat[1])) < hypot(30, 30) + 1e-9,
                "energy rose");
        REQUIRE(vec_distance(flat[0].position, flat[1].position) >=
                    greater(1, vec_distance(a.position, b.position)),
                "they were not parted");
        hits += closing > 0;
    }
    ck_assert_int_gt(hits, 500);
}
END_TEST

RUNNER_SUITE(physics_suite)
{
    const RunnerTest tests[] = {
        {braking_never_reverses_or_trembles, PTY_HARNESS_COUNT},
        {friction_never_adds_speed, PTY_HARNESS_COUNT},
        {random_driving_stays_finite_and_in_the_world, PTY_HARNESS_COUNT},
        {top_speeds_are_as_the_formulas_say, 3 * TUNING_COUNT},
        {loose_ground_is_slower_and_boost_is_faster, 3},
        {less_grip_turns_less_and_slides, 2},
        {distances_take_the_short_way_across_seams, 1},
        {vehicles_push_each_other_alike_across_a_seam, 1},
        {0},
    };
    return runner_suite("physics", tests);
}
