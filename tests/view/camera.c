/* How far ahead the player can see at 80x24. */
#include "view/camera.h"
#include "base/trig.h"
#include "bot/field.h"
#include "physics/motion.h"
#include "support/fixture.h"
#include "support/model/entries.h"
#include "support/picture.h"
#include "support/runner.h"

static const Rect VIEW = {0, 1, 80, 22};
static const double SECONDS_AHEAD = 1.5;

static bool in_view(const Follower *follower, Torus world, Vec at)
{
    const Camera camera = camera_follow(follower, VIEW, (Look){.aspect = 2}, world);
    Vec places[CAMERA_COPIES_MAX];
    return camera_project(&camera, at, 0, places) > 0;
}

static Vec place_of(const Camera *camera, Vec at)
{
    Vec places[CAMERA_COPIES_MAX];
    ck_assert_int_eq(camera_project(camera, at, 0, places), 1);
    return vec_add(places[0], camera->slack);
}

/* From its top speed, through one boost after another and back. */
static void check_boosted_run(const Vehicle *vehicle, double heading)
{
    const Conditions flat = {.tuning = TUNING_SPORT,
                             .friction = vehicle->default_friction[TUNING_SPORT]};
    const Vec way = trig_direction(heading);
    Body body = {.heading = heading, .velocity = vec_scale(way, vehicle->handling.top_speed)};
    Follower follower = {.speed_max = vehicle->drifting.boosted_speed};
    camera_step_follower(&follower, &body, flat.world);
    double fastest = 0;
    Vec last_glide = {0, 0};
    for (int step = 0; step < 420; step++) {
        const Camera before = camera_follow(&follower, VIEW, LOOK_BEST, flat.world);
        const Vec was_at = place_of(&before, body.position);
        const bool boosts = step >= 20 && step < 200 && step % 20 == 0;
        body.drift.charge = DRIFT_STAGES;
        motion_step(vehicle, &body, (Controls){.throttle = CONTROLS_FULL, .boost = boosts}, &flat);
        camera_step_follower(&follower, &body, flat.world);
        fastest = greater(fastest, body_speed(&body));
        REQUIRE(in_view(&follower, flat.world,
                        vec_along(body.position, body.velocity, SECONDS_AHEAD)) &&
                    in_view(&follower, flat.world, vec_along(body.position, way, -BODY_LENGTH / 2)),
                "%s at %g m/s", vehicle->name, body_speed(&body));
        /* The scale holds, the ground never steps back, and the vehicle only glides. */
        const Camera now = camera_follow(&follower, VIEW, LOOK_BEST, flat.world);
        const Vec glide = vec_sub(place_of(&now, body.position), was_at);
        REQUIRE(now.cell.x == before.cell.x && (now.column - before.column) * way.x >= 0 &&
                    (now.row - before.row) * way.y >= 0 && vec_distance(glide, last_glide) < 0.15,
                "%s lurches at step %d", vehicle->name, step);
        last_glide = glide;
    }
    ck_assert_double_gt(fastest, vehicle->drifting.boosted_speed - 4);
}

START_TEST(at_the_highest_speed_it_sees_far_enough_in_every_direction)
{
    for (int i = 0; vehicle_at(i) != NULL; i++)
        if (vehicle_drives(vehicle_at(i)))
            check_boosted_run(vehicle_at(i), 15.0 * _i);
}
END_TEST

/* A race gives the nose's swing as yaw, and a replay as heading. */
START_TEST(a_swinging_nose_does_not_move_it)
{
    const Torus flat = {0, 0};
    Body straight = {.velocity = {8, 0}};
    Follower steady = {0};
    Follower swung = {0};
    for (int step = 0; step < 54; step++) {
        body_move(&straight, flat, SPORT_DT);
        straight.drift = _i % 2 == 0 ? (Drift){.side = 1} : (Drift){.spin_steps = 54 - step};
        Body body = straight;
        *(_i / 2 == 0 ? &body.drift.yaw : &body.heading) = 6.0 * step;
        camera_step_follower(&steady, &straight, flat);
        camera_step_follower(&swung, &body, flat);
        ck_assert_double_lt(vec_distance(swung.lead, steady.lead), 1e-6);
    }
}
END_TEST

START_TEST(in_a_race_it_nearly_always_sees_where_it_will_be)
{
    if (_i >= entries_sampled() && !runner_time_for("every vehicle on every track"))
        return;
    enum { AHEAD = 90, STEPS = 2400 };
    const Entry *const entry = entries_at(_i);
    const Torus world = entry->track->info.world;
    Field field;
    field_start(&field, race_spec_circuit(entry->track, entry->vehicle, 1, 9));
    Follower chases[AHEAD];
    Follower follower = {.speed_max = entry->vehicle->drifting.boosted_speed};
    int blind_steps = 0;
    for (int step = 0; step < STEPS; step++) {
        field_step(&field, NULL);
        const Body *const body = &field.race.racers[0].body;
        camera_step_follower(&follower, body, world);
        blind_steps += step >= AHEAD && !in_view(&chases[step % AHEAD], world, body->position);
        chases[step % AHEAD] = follower;
        ck_assert(in_view(&follower, world, body->position));
    }
    field_free(&field);
    ck_assert_int_le(blind_steps, STEPS / 50);
}
END_TEST

RUNNER_SUITE(camera_suite)
{
    const RunnerTest tests[] = {
        {at_the_highest_speed_it_sees_far_enough_in_every_direction, 24},
        {a_swinging_nose_does_not_move_it, 4},
        {in_a_race_it_nearly_always_sees_where_it_will_be, entries_count()},
        {NULL, 0},
    };
    return runner_suite("camera", tests);
}
