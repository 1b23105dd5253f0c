/* How far ahead the player can see at 80x24. */
#include "view/camera.h"
#include "base/trig.h"
#include "bot/field.h"
#include "support/model/entries.h"
#include "support/runner.h"

static const Rect VIEW = {0, 1, 80, 22};
static const double SECONDS_AHEAD = 1.5;

static bool in_view(const Follower *follower, Torus world, Vec at)
{
    const Camera camera = camera_follow(follower, VIEW, (Look){.aspect = 2}, world);
    Vec places[CAMERA_COPIES_MAX];
    return camera_project(&camera, at, 0, places) > 0;
}

START_TEST(at_top_speed_it_sees_far_enough_in_every_direction)
{
    const Torus flat = {0, 0};
    for (int i = 0; vehicle_at(i) != NULL && !vehicle_at(i)->flies; i++) {
        const Vec way = trig_direction(15.0 * _i);
        Body body = {.heading = 15.0 * _i,
                     .velocity = vec_scale(way, vehicle_at(i)->handling.top_speed)};
        Follower follower = {0};
        for (int step = 0; step < 120; step++) {
            body_move(&body, flat, SPORT_DT);
            camera_step_follower(&follower, &body, flat);
            ck_assert(
                in_view(&follower, flat, vec_along(body.position, body.velocity, SECONDS_AHEAD)));
            ck_assert(in_view(&follower, flat, vec_along(body.position, way, -BODY_LENGTH / 2)));
        }
    }
}
END_TEST

START_TEST(in_a_race_it_nearly_always_sees_where_it_will_be)
{
    enum { AHEAD = 90, STEPS = 2400 };
    const Entry *const entry = entries_at(_i);
    const Torus world = entry->track->info.world;
    Field field;
    field_start(&field, race_spec_circuit(entry->track, entry->vehicle, 1, 9));
    Follower chases[AHEAD];
    Follower follower = {0};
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
        {at_top_speed_it_sees_far_enough_in_every_direction, 24},
        {in_a_race_it_nearly_always_sees_where_it_will_be, entries_count()},
        {NULL, 0},
    };
    return runner_suite("camera", tests);
}
