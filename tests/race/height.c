/* Racing over hills, ramps, gaps, bridges and short cuts. */
#include "base/names.h"
#include "cli/race_setup.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "support/stage.h"
#include "track/builtin.h"
#include "track/leap.h"

#define GAP RELIEF LONG_OVAL "ramp 120 0 12 3\ngap 12\n"
#define CUT RELIEF LONG_OVAL "shortcut dirt 100 0 100 100\n"

enum { FLAT_TRACKS = 12 }; /* the first of the built-in ones */

static void run(Stage *stage, double seconds)
{
    for (int i = 0; i < seconds * SPORT_STEPS_PER_SECOND; i++)
        stage_step(stage);
}

/* At full throttle, until the first racer is at `x` or is rescued. */
static void charge_to(Stage *stage, double x)
{
    const int rescues = stage->me->rescues;
    stage->controls[0] = controls_make(1, 0, 0);
    for (int i = 0; i < 1000 && stage->me->body.position.x < x && stage->me->rescues == rescues;
         i++)
        stage_step(stage);
}

START_TEST(a_jump_comes_down_where_it_is_foretold_and_costs_nothing)
{
    Stage stage;
    stage_open(&stage, GAP, 1);
    stage_put(&stage, 0, (TrackPos){100, 0}, (Vec){24 + 4 * _i, 0});
    charge_to(&stage, 121);
    const Body *const body = &stage.me->body;
    const double speed = body_speed(body);
    ck_assert(body->elevation.airborne);
    stage.controls[0] = controls_make(0, 1, 0);
    while (body->elevation.airborne)
        stage_step(&stage);
    const Leap leap =
        leap_at_speed(&stage.track, leap_off_ramp(&stage.track, stage.track.ramps), speed);
    ck_assert_double_eq_tol(body->position.x, 120 + leap.length, 2);
    ck_assert_double_eq(body_speed(body), speed);
    ck_assert(stage.seen[0][EVENT_HIT] == 0 && !stage.me->progress.astray);
    stage_close(&stage);
}
END_TEST

START_TEST(a_flight_clears_slow_ground_a_low_rock_and_a_car_but_no_high_rock)
{
    static const char *const tracks[] = {RELIEF LONG_OVAL
                                         "ramp 120 0 12 3\npatch gravel 132 0 9\nrock 134 0 4\n",
                                         RELIEF LONG_OVAL "ramp 120 0 12 3\nrock 145 0 16\n"};
    Stage stage;
    stage_open(&stage, tracks[_i], _i == 0 ? 2 : 1);
    stage_put(&stage, 0, (TrackPos){100, 0}, (Vec){33, 0});
    if (_i == 0)
        stage_put(&stage, 1, (TrackPos){124, 0}, (Vec){0, 0});
    charge_to(&stage, 160);
    ck_assert_int_eq(stage.seen[0][EVENT_HIT] > 0, _i);
    ck_assert(_i == 1 || body_speed(&stage.me->body) > 30);
    stage_close(&stage);
}
END_TEST

START_TEST(whoever_falls_in_a_gap_is_rescued_with_room_to_clear_it)
{
    Stage stage;
    stage_open(&stage, GAP, 1);
    stage_put(&stage, 0, (TrackPos){117, 0}, (Vec){0, 0});
    charge_to(&stage, 150);
    ck_assert_int_eq(stage.me->rescues, 1);
    ck_assert_double_le(stage.me->body.position.x, 120 - TRACK_GAP_RUN_UP);
    charge_to(&stage, 150);
    ck_assert(stage.me->rescues == 1 && stage.me->body.position.x >= 150 &&
              !stage.me->progress.astray);

    /* Set back from just past the gap, it would be in it. */
    stage_put(&stage, 0, (TrackPos){134, 0}, (Vec){0, 0});
    stage_rescue(&stage);
    ck_assert_double_le(stage.me->body.position.x, 120 - TRACK_GAP_RUN_UP);
    stage_close(&stage);
}
END_TEST

START_TEST(the_grid_and_a_rescue_stand_a_car_on_a_hill)
{
    Stage stage;
    stage_open(&stage, RELIEF "height 30\n" LONG_OVAL "height 10\npoint -120 0\n", RACE_RACERS_MAX);
    for (int step = 0; step < 60; step++) {
        if (step == 20)
            stage_rescue(&stage);
        stage_step(&stage);
        for (int i = 0; i < RACE_RACERS_MAX; i++) {
            const Body *const body = &stage.race.racers[i].body;
            REQUIRE(!body->elevation.airborne && body_speed(body) == 0 &&
                        fabs(body_height(body) - track_height(&stage.track, body->position.x)) <
                            1e-3,
                    "racer %d", i);
        }
    }
    ck_assert_double_gt(body_height(&stage.me->body), 25);
    stage_close(&stage);
}
END_TEST

static double over_the_bridge(const Track *track)
{
    return ground_at(track, (Vec){100, 0}).pos.distance;
}

START_TEST(a_car_above_is_neither_touched_nor_followed_but_one_on_the_level_is)
{
    Stage stage;
    stage_open(&stage, _i == 0 ? RELIEF FLYOVER("7") : RELIEF FLYOVER("0"), 2);
    const double bridge = _i == 0 ? over_the_bridge(&stage.track) : 100;
    stage_put(&stage, 0, (TrackPos){85, 0}, (Vec){30, 0});
    stage_put(&stage, 1, (TrackPos){bridge, 0}, (Vec){20, 0});
    stage_step(&stage);
    ck_assert_int_eq(stage.me->draft > 0, _i);
    stage_put(&stage, 1, (TrackPos){bridge, 0}, (Vec){0, 0});
    charge_to(&stage, 115);
    ck_assert_int_eq(stage.seen[0][EVENT_HIT] > 0, _i);
    ck_assert_double_lt(body_height(&stage.me->body), 0.1);
    stage_close(&stage);
}
END_TEST

START_TEST(a_short_cut_counts_for_the_lap_and_a_rescue_goes_back_to_its_start)
{
    Stage stage;
    stage_open(&stage, CUT, 1);
    stage_go(&stage, 100, 0);
    stage_go(&stage, 100, 60);
    ck_assert(stage.me->progress.cutting && !stage.me->progress.astray &&
              !race_wrong_way(stage.me));
    ck_assert_double_gt(stage.me->progress.distance, 300);
    stage_rescue(&stage);
    ck_assert(stage.me->body.position.x < 101 && fabs(stage.me->body.position.y) < 1e-6);
    run(&stage, 1);
    stage_go(&stage, 100, 0);
    stage_go(&stage, 100, 100);
    stage_follow(&stage, stage.me->progress.distance, stage.track.length + 10, 0);
    ck_assert(stage_laps(&stage) == 1 && stage.seen[0][EVENT_LAP_CUT] == 0 &&
              stage.seen[0][EVENT_HIT] == 0);
    stage_close(&stage);
}
END_TEST

START_TEST(going_round_by_a_short_cut_the_wrong_way_gains_no_lap)
{
    Stage stage;
    stage_open(&stage, CUT, 1);
    stage_go(&stage, 100, 0);
    for (int i = 0; i < 3; i++) {
        stage_follow(&stage, 100, stage.track.cuts[0].exit.distance, 0);
        stage_go(&stage, 100, 0);
    }
    ck_assert_int_eq(stage_laps(&stage), 0);
    ck_assert_double_lt(stage.me->progress.distance, 110);
    stage_close(&stage);
}
END_TEST

static void check_on_its_level(const Track *track, const Racer *racer, double level_before,
                               bool rescued)
{
    const Ground ground = ground_on(track, racer->body.position, racer->progress.height);
    const Vec at = racer->body.position;
    REQUIRE(ground.wall < 0, "%s: out at %g, %g", track->info.name, at.x, at.y);
    REQUIRE(rescued || fabs(ground.level - level_before) < 1, "%s: changed level at %g, %g",
            track->info.name, at.x, at.y);
    REQUIRE(racer->wrecked_steps > 0 || body_height(&racer->body) >= ground.height - 1e-6,
            "%s: underground at %g, %g", track->info.name, at.x, at.y);
    REQUIRE(body_height(&racer->body) < ground.level + 25, "%s: thrown high at %g, %g",
            track->info.name, at.x, at.y);
}

START_TEST(random_driving_keeps_to_its_level_and_inside_the_walls)
{
    enum { PLACES = 24, STEPS = 400 };
    Stage stage = {.track = race_setup_builtin(FLAT_TRACKS + _i)};
    const Track *const track = &stage.track;
    Rng rng = {(uint64_t)_i};
    for (int place = 0; place < PLACES; place++) {
        race_start(&stage.race,
                   race_spec_circuit(track, track->info.vehicles[place % track->info.vehicle_count],
                                     3, 3));
        stage.race.tick = 0;
        for (int i = 0; i < 3; i++) {
            const TrackPos pos = {track->length * place / PLACES + 8 * i, rng_between(&rng, -4, 4)};
            stage_put(&stage, i, pos,
                      vec_scale(track_station_at(track, pos.distance)->tangent,
                                rng_between(&rng, -30, 54)));
        }
        for (int step = 0; step < STEPS; step++) {
            const Race before = stage.race;
            for (int i = 0; i < 3; i++)
                fixture_fidget(&stage.controls[i], &rng);
            stage_step(&stage);
            for (int i = 0; i < 3; i++)
                check_on_its_level(track, &stage.race.racers[i], before.racers[i].progress.height,
                                   stage.race.racers[i].rescues > before.racers[i].rescues);
        }
    }
    stage_close(&stage);
}
END_TEST

RUNNER_SUITE(height_suite)
{
    const RunnerTest tests[] = {
        {a_jump_comes_down_where_it_is_foretold_and_costs_nothing, 4},
        {a_flight_clears_slow_ground_a_low_rock_and_a_car_but_no_high_rock, 2},
        {whoever_falls_in_a_gap_is_rescued_with_room_to_clear_it, 0},
        {the_grid_and_a_rescue_stand_a_car_on_a_hill, 0},
        {a_car_above_is_neither_touched_nor_followed_but_one_on_the_level_is, 2},
        {a_short_cut_counts_for_the_lap_and_a_rescue_goes_back_to_its_start, 0},
        {going_round_by_a_short_cut_the_wrong_way_gains_no_lap, 0},
        {random_driving_keeps_to_its_level_and_inside_the_walls,
         names_count(builtin_track_name) - FLAT_TRACKS},
        {NULL, 0},
    };
    return runner_suite("height", tests);
}
