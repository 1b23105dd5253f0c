/* Where the chase camera and the trackside cameras go. */
#include "view/chase/chase_camera.h"

#include "base/names.h"
#include "base/trig.h"
#include "bot/field.h"
#include "cli/race_setup.h"
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"
#include "track/builtin.h"
#include "view/chase/section.h"
#include "view/chase/trackside.h"

enum { LAP_STEPS = 50 * SPORT_STEPS_PER_SECOND };
static const Rect AREA = {0, 0, 80, 22};

static void watch(ChaseCamera *camera, const Body *body, const Track *track, bool rescued)
{
    chase_camera_step(camera, &(Quarry){body, track != NULL ? track->info.world : (Torus){0, 0},
                                        track, body->drift.boost_steps > 0, rescued, .steps = 1});
}

static void cruise(ChaseCamera *camera, Body *body, int steps)
{
    for (int i = 0; i < steps; i++) {
        body_move(body, (Torus){0, 0}, SPORT_DT);
        watch(camera, body, NULL, false);
    }
}

static bool is_in_view(Lens lens, Vec3 at)
{
    static Raster raster; /* kept, since making one at each step is most of a test's time */
    Vec place;
    raster_begin(&raster, AREA, LOOK_BEST, lens, (Paint){0});
    return raster_project(&raster, raster_see(&raster, at), &place);
}

/* Fails if a place is in a wall, in the deck of a bridge, or under a road that is no bridge. */
static void expect_in_the_open(const Track *track, Vec3 at, int step)
{
    double levels[GROUND_LEVELS_MAX];
    for (int i = ground_levels(track, vec3_flat(at), 0.5, levels) - 1; i >= 0; i--) {
        const Ground ground = ground_on(track, vec3_flat(at), levels[i]);
        const bool over = at.z > greater(ground.height, levels[i] + SECTION_WALL_HEIGHT);
        const bool under = ground.station->bridge && at.z < levels[i] - SECTION_DECK_THICKNESS;
        REQUIRE(over || under || ground.gap, "%s, step %d: at %.1f m by a road at %.1f m",
                track->info.name, step, at.z, levels[i]);
    }
}

/* The autopilot drives, but now and then someone grabs the controls, and then asks for a rescue. */
START_TEST(on_any_track_it_stays_in_the_open_keeps_the_vehicle_in_view_and_never_jumps)
{
    enum { SPELL = 420, WILD = 130 };
    Track track = race_setup_builtin(_i);
    Field field = {0};
    field_start(&field,
                race_setup_spec((RaceChoices){.seed = 1, .laps = 9}, &track, FORMAT_CIRCUIT));
    const Racer *const me = &field.race.racers[0];
    ChaseCamera camera = {0};
    Controls wild = {0};
    Rng rng = {(uint64_t)_i};
    watch(&camera, &me->body, &track, false);
    for (int step = 0; step < LAP_STEPS; step++) {
        const ChaseCamera before = camera;
        const int rescues = me->rescues;
        fixture_fidget(&wild, &rng);
        wild.rescue = step % (2 * SPELL) == SPELL - 1;
        field_step(&field, step % SPELL >= SPELL - WILD ? &wild : NULL);
        watch(&camera, &me->body, &track, me->rescues > rescues);
        const bool gliding = fabs(camera.glide[0].value) + fabs(camera.glide[1].value) > 2;
        const double moved =
            torus_distance(track.info.world, vec3_flat(before.eye), vec3_flat(camera.eye));
        REQUIRE(moved < 4.5 && fabs(camera.eye.z - before.eye.z) < 2 &&
                    fabs(camera.yaw.value - before.yaw.value) < 3,
                "%s, step %d: it moved %.1f m, and rose %.1f m", track.info.name, step, moved,
                camera.eye.z - before.eye.z);
        expect_in_the_open(&track, camera.eye, step);
        REQUIRE(gliding || camera.sunk ||
                    is_in_view(chase_camera_lens(&camera, AREA, LOOK_BEST, true),
                               vec3_along(camera.subject, (Vec3){0, 0, 1}, 1)),
                "%s, step %d: the vehicle is out of view", track.info.name, step);
    }
    field_free(&field);
    track_free(&track);
}
END_TEST

START_TEST(it_lags_a_little_in_a_turn_and_then_catches_up)
{
    ChaseCamera camera = {0};
    Body body = {.velocity = {30, 0}};
    for (int i = 0; i < 60; i++) {
        body.heading += 1;
        body.velocity = vec_scale(trig_direction(body.heading), 30);
        cruise(&camera, &body, 1);
    }
    ck_assert_double_eq_tol(body.heading - camera.yaw.value, 10, 5);
    cruise(&camera, &body, 60);
    ck_assert_double_eq_tol(camera.yaw.value, body.heading, 0.1);
}
END_TEST

START_TEST(a_spin_does_not_turn_it)
{
    ChaseCamera camera = {0};
    Body body = {.velocity = {12, 0}};
    cruise(&camera, &body, 1);
    body.drift.spin_steps = 1;
    for (int i = 0; i < 45; i++) {
        body.drift.yaw += 8;
        cruise(&camera, &body, 1);
        ck_assert_double_eq_tol(camera.yaw.value, 0, 0.01);
    }
}
END_TEST

START_TEST(it_widens_with_boost_and_narrows_after)
{
    ChaseCamera camera = {0};
    Body body = {.velocity = {30, 0}, .drift.boost_steps = 1};
    cruise(&camera, &body, 40);
    ck_assert_double_lt(chase_camera_lens(&camera, AREA, LOOK_BEST, false).zoom, -0.12);
    body.drift.boost_steps = 0;
    cruise(&camera, &body, 150);
    ck_assert_double_eq_tol(chase_camera_lens(&camera, AREA, LOOK_BEST, false).zoom, 0, 0.01);
}
END_TEST

START_TEST(a_hard_hit_shakes_it_briefly_unless_it_is_calm)
{
    ChaseCamera camera = {0};
    Body body = {.velocity = {30, 0}};
    cruise(&camera, &body, 1);
    const Vec still = chase_camera_lens(&camera, AREA, LOOK_BEST, false).shift;
    chase_camera_jolt(&camera, 20);
    ck_assert_double_gt(
        vec_distance(chase_camera_lens(&camera, AREA, LOOK_BEST, false).shift, still), 0.02);
    ck_assert_double_eq(
        vec_distance(chase_camera_lens(&camera, AREA, LOOK_BEST, true).shift, still), 0);
    cruise(&camera, &body, 20);
    ck_assert_double_eq_tol(chase_camera_lens(&camera, AREA, LOOK_BEST, false).shift.x, 0, 1e-9);
}
END_TEST

START_TEST(the_trackside_cameras_cut_every_few_seconds_and_keep_the_racer_in_view)
{
    Track track = race_setup_builtin(_i);
    Field field = {0};
    field_start(&field,
                race_setup_spec((RaceChoices){.seed = 1, .laps = 9}, &track, FORMAT_CIRCUIT));
    const Racer *const me = &field.race.racers[0];
    ChaseCamera camera = {0};
    Trackside trackside = {0};
    int steps_in[SHOT_COUNT] = {0};
    int cuts = 0;
    for (int step = 0; step < LAP_STEPS; step++) {
        field_step(&field, NULL);
        watch(&camera, &me->body, &track, false);
        trackside_step(&trackside, &camera, &track, me->progress.distance);
        steps_in[trackside.shot]++;
        cuts += trackside.steps == 0;
        expect_in_the_open(&track, trackside.eye, step);
        REQUIRE(
            trackside.shot == SHOT_CHASE ||
                is_in_view(trackside_lens(&trackside, &camera, AREA, LOOK_BEST), camera.subject),
            "%s, step %d: shot %d has lost the racer", track.info.name, step, trackside.shot);
    }
    REQUIRE(cuts >= 8 && cuts <= 25, "%s: %d cuts", track.info.name, cuts);
    REQUIRE(
        steps_in[SHOT_TOWER] + steps_in[SHOT_KERB] > LAP_STEPS / 5 && steps_in[SHOT_HELICOPTER] > 0,
        "%s: %d steps by the track", track.info.name, steps_in[SHOT_TOWER] + steps_in[SHOT_KERB]);
    field_free(&field);
    track_free(&track);
}
END_TEST

RUNNER_SUITE(chase_camera_suite)
{
    const int tracks = names_count(builtin_track_name);
    const RunnerTest tests[] = {
        {on_any_track_it_stays_in_the_open_keeps_the_vehicle_in_view_and_never_jumps, tracks},
        {it_lags_a_little_in_a_turn_and_then_catches_up, 1},
        {a_spin_does_not_turn_it, 1},
        {it_widens_with_boost_and_narrows_after, 1},
        {a_hard_hit_shakes_it_briefly_unless_it_is_calm, 1},
        {the_trackside_cameras_cut_every_few_seconds_and_keep_the_racer_in_view, tracks},
        {NULL, 0},
    };
    return runner_suite("chase-camera", tests);
}
