/* Walls and rocks. */
#include "base/trig.h"
#include "physics/collide.h"
#include "physics/motion.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "support/stage.h"
#include "track/ground.h"

static const double WALL = 17; /* from the middle of the fixtures' roads */

/* The wall between its straights is half a metre thick. */
#define PAPERCLIP                                                                                  \
    "point 0 0 18\npoint 200 0 18 17\npoint 200 34.5 18 17\npoint -200 34.5 18 17\n"               \
    "point -200 0 18 17\n"

/* The wide verge ends within a metre. */
#define FUNNEL                                                                                     \
    "verge grass 30\npoint 0 0 40\npoint 50 0\nverge grass 0\npoint 51 0 9\n"                      \
    "point 100 0 9 30\npoint 100 100 9 30\npoint -100 100 9 30\npoint -100 0 9 30\n"

/* The most that a vehicle can reach, on a road that is all boost. */
static double boosted_speed(void)
{
    const Conditions boost = {.surface = SURFACE_BOOST, .draft = 1};
    Body body = {0};
    for (int i = 0; i < 1000; i++)
        motion_step(&car_vehicle, &body, controls_make(1, 0, 0), &boost);
    return body_speed(&body);
}

START_TEST(a_thin_wall_holds_at_any_angle_and_speed)
{
    Stage stage;
    stage_open(&stage, "verge boost 8\n" PAPERCLIP, 1);
    stage.controls[0] = controls_make(1, 0, 0);
    const double speed = _i == 0 ? car_vehicle.handling.top_speed : _i * boosted_speed();
    for (int angle = 10; angle <= 170; angle += 5) {
        stage_put(&stage, 0, (TrackPos){10, 12 + angle / 170.0},
                  vec_scale(trig_direction(angle), speed));
        const int hits = stage.seen[0][EVENT_HIT];
        for (int step = 0; step < 40; step++) {
            stage_step(&stage);
            REQUIRE(stage.me->body.position.y < WALL, "through at %d degrees", angle);
        }
        REQUIRE(stage.seen[0][EVENT_HIT] > hits, "no hit at %d degrees", angle);
    }
    stage_close(&stage);
}
END_TEST

START_TEST(a_pile_up_pushes_no_one_through)
{
    Stage stage;
    stage_open(&stage, PAPERCLIP, RACE_RACERS_MAX);
    Rng rng = {1};
    for (int round = 0; round < 60; round++) {
        for (int i = 0; i < RACE_RACERS_MAX; i++) {
            const double distance = rng_between(&rng, 20, 23);
            stage_put(&stage, i, (TrackPos){distance, rng_between(&rng, 9, 15)}, (Vec){0, 45});
            stage.controls[i] = controls_make(1, 0, 0);
        }
        for (int step = 0; step < 20; step++) {
            stage_step(&stage);
            for (int i = 0; i < RACE_RACERS_MAX; i++)
                REQUIRE(stage.race.racers[i].body.position.y < WALL, "through in round %d", round);
        }
    }
    stage_close(&stage);
}
END_TEST

START_TEST(a_wall_that_faces_the_traffic_stops_it)
{
    Stage stage;
    stage_open(&stage, FUNNEL, 1);
    stage_put(&stage, 0, (TrackPos){40, 15 + 10 * _i}, (Vec){30, 0});
    stage.controls[0] = controls_make(1, 0, 0);
    for (int step = 0; step < 120; step++)
        stage_step(&stage);
    ck_assert_double_lt(ground_at(&stage.track, stage.me->body.position).wall, 0);
    ck_assert_double_lt(stage.me->body.position.x, 52);
    stage_close(&stage);
}
END_TEST

static const char *const WALLED[] = {
    OVAL,
    EIGHT,
    WRAPPED,
    RING,
    FUNNEL,
    "verge grass 0\nroad boost\n" EIGHT,
    "vehicles ship\nverge grass 14\n" WRAPPED,
    "vehicles power\nverge ice 3\nrock 50 9 4\nrock 30 -6 9\n" OVAL,
};

START_TEST(random_driving_never_leaves_the_walls)
{
    Stage stage;
    stage_open(&stage, WALLED[_i], RACE_RACERS_MAX);
    Rng rng = {(uint64_t)_i};
    for (int step = 0; step < 3000; step++) {
        stage_step(&stage);
        for (int i = 0; i < RACE_RACERS_MAX; i++) {
            const Vec at = stage.race.racers[i].body.position;
            REQUIRE(ground_at(&stage.track, at).wall < 0, "out at %g, %g", at.x, at.y);
            fixture_fidget(&stage.controls[i], &rng);
        }
    }
    ck_assert_int_gt(stage.seen[0][EVENT_HIT], 0);
    stage_close(&stage);
}
END_TEST

START_TEST(a_wall_deflects_and_slows)
{
    Body body = {.velocity = vec_scale(trig_direction(10 + 15 * _i), 30), .heading = 10 + 15 * _i};
    const Body before = body;
    ck_assert_double_eq_tol(collide_wall(&body, (Vec){0, -1}, 0.5, (Torus){0, 0}, WALLS_GUIDING),
                            before.velocity.y, 1e-9);
    ck_assert_double_eq(body.position.y, -0.5);
    ck_assert(body.velocity.y <= 0 && body.velocity.x >= 0);
    ck_assert_double_lt(body_speed(&body), before.velocity.x + before.velocity.y / 3);
    ck_assert_double_lt(body.heading, before.heading);
}
END_TEST

START_TEST(nothing_is_trapped_nose_first_against_a_wall_or_a_rock)
{
    Stage stage;
    stage_open(&stage, "rock 40 6 4\n" OVAL, 1);
    stage.race.racers[0].vehicle = stage.track.info.vehicles[_i / 2];
    stage_put(&stage, 0, (TrackPos){_i % 2 == 0 ? 10 : 40, -2}, (Vec){0, 10});
    stage.controls[0] = controls_make(1, 0, 0);
    for (int step = 0; step < 180; step++)
        stage_step(&stage);
    ck_assert_double_lt(body_speed(&stage.me->body), 2);
    const Vec stuck = stage.me->body.position;
    for (int step = 0; step < 240 && vec_distance(stage.me->body.position, stuck) < 10; step++) {
        const double turn = trig_turn(trig_direction(stage.me->body.heading), (Vec){1, -1});
        stage.controls[0] = controls_make(1, 0, turn);
        stage_step(&stage);
    }
    ck_assert_double_ge(vec_distance(stage.me->body.position, stuck), 10);
    stage_close(&stage);
}
END_TEST

START_TEST(there_is_no_wall_across_a_crossing)
{
    Stage stage;
    stage_open(&stage, EIGHT, 1);
    stage_follow(&stage, -6, stage.track.length + 30, _i == 0 ? -14 : 14);
    ck_assert_int_eq(stage.seen[0][EVENT_HIT], 0);
    ck_assert_int_eq(stage_laps(&stage), 1);
    stage_close(&stage);
}
END_TEST

RUNNER_SUITE(barriers_suite)
{
    const RunnerTest tests[] = {
        {a_thin_wall_holds_at_any_angle_and_speed, 3},
        {a_pile_up_pushes_no_one_through, 1},
        {a_wall_that_faces_the_traffic_stops_it, 3},
        {random_driving_never_leaves_the_walls, COUNT_OF(WALLED)},
        {a_wall_deflects_and_slows, 5},
        {nothing_is_trapped_nose_first_against_a_wall_or_a_rock, 6},
        {there_is_no_wall_across_a_crossing, 2},
        {0},
    };
    return runner_suite("barriers", tests);
}
