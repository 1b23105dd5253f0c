#include "modes/commands.h"
#include "physics/motion.h"
#include "physics/plane.h"
#include "support/app_harness.h"
#include "support/picture.h"
#include "support/runner.h"
#include "track/land.h"
#include "track/trackfile.h"
#include "view/flight/climate.h"
#include "view/flight/flight_scene.h"

/* The runway starts at x = 140 and points east, at the first ring. */
#define COURSE "course air\nworld 1200 1200\nring 400 300 30\nring 800 300 30\nring 0 300 30\n"

static const Conditions SKY = {.tuning = TUNING_SPORT};

static Body cruising(double speed)
{
    return plane_place((Vec){0, 0}, 500, (Vec){1, 0}, speed);
}

static void hold(Body *body, double throttle, double pitch, double roll, int steps)
{
    for (int i = 0; i < steps; i++)
        motion_step(&plane_vehicle, body,
                    controls_with_stick(controls_make(throttle, 0, 0), pitch, roll), &SKY);
}

START_TEST(every_thrust_has_its_steady_speed_in_level_flight)
{
    const double throttle = 0.2 * (_i + 1);
    Body body = cruising(35);
    hold(&body, throttle, 0, 0, 3000);
    ck_assert_double_eq_tol(body.air.speed, plane_vehicle.handling.top_speed * sqrt(throttle),
                            0.01);
    ck_assert_double_eq_tol(body.air.height, 500, 1e-6);
}
END_TEST

START_TEST(a_stall_is_sluggish_drops_the_nose_and_can_be_flown_out_of)
{
    Body slow = cruising(10);
    Body fast = cruising(40);
    hold(&slow, 0, 0, 1, 6);
    hold(&fast, 0, 0, 1, 6);
    ck_assert_double_lt(plane_bank(&slow.air), plane_bank(&fast.air) / 4);
    slow = cruising(10);
    hold(&slow, 0, 0, 0, 60);
    ck_assert(plane_pitch(&slow.air) < -30 && slow.air.sink > 3);
    for (int i = 0; i < 400; i++)
        hold(&slow, 1, clamp(-plane_pitch(&slow.air) / 10, -1, 1), 0, 1);
    ck_assert(slow.air.sink < 0.01 && fabs(plane_pitch(&slow.air)) < 1 && slow.air.height > 400);
}
END_TEST

START_TEST(the_axes_stay_square_whatever_is_done)
{
    Rng rng = {(uint64_t)_i};
    Body body = cruising(30);
    const Conditions conditions = {.tuning = (Tuning)_i};
    Controls controls = {0};
    for (int step = 0; step < 30000; step++) {
        fixture_fidget(&controls, &rng);
        if (step % 50 == 0)
            controls.pitch = (int8_t)(rng_below(&rng, 201) - 100);
        controls.roll = (int8_t)(step / 130 % 3 * 100 - 100);
        motion_step(&plane_vehicle, &body, controls, &conditions);
        const Flight *const air = &body.air;
        REQUIRE(fabs(vec3_length(air->nose) - 1) < 1e-9 && fabs(vec3_length(air->up) - 1) < 1e-9 &&
                    fabs(vec3_dot(air->nose, air->up)) < 1e-9 && air->speed >= 0 && air->speed < 80,
                "step %d", step);
    }
}
END_TEST

static bool shows_wing(const Canvas *canvas, const Track *track)
{
    const Climate climate = climate_of(track->info.theme, LOOK_BEST);
    for (int i = 0; i < canvas->width * canvas->height; i++)
        if (memchr(climate.wing, canvas->cells[i].bg, sizeof climate.wing) != NULL)
            return true;
    return false;
}

START_TEST(the_camera_never_flips_in_a_loop_or_a_roll)
{
    Track track = fixture_track(COURSE);
    static FlightScene scene;
    Canvas canvas = {0};
    Body body = cruising(55);
    const FlightSubject view = {
        .track = &track, .body = &body, .next_gate = FLIGHT_NO_RINGS, .last_gate = FLIGHT_NO_RINGS};
    canvas_begin(&canvas, 40, 12, LOOK_BEST);
    flight_scene_start(&scene, &body);
    Vec3 last_up = body.air.up;
    double lowest = 1;
    for (int step = 0; step < 420; step++) {
        hold(&body, 1, _i == 0, _i == 1, 1);
        flight_scene_step(&scene, &body, track.info.world);
        flight_scene_draw(&scene, &canvas, canvas_whole(&canvas), &view);
        REQUIRE(vec3_dot(scene.raster.lens.up, last_up) > 0.99, "it jumped at step %d", step);
        REQUIRE(shows_wing(&canvas, &track), "no plane at step %d", step);
        last_up = scene.raster.lens.up;
        lowest = lesser(lowest, last_up.z);
    }
    ck_assert_double_lt(lowest, -0.95);
    flight_scene_free(&scene);
    canvas_free(&canvas);
    track_free(&track);
}
END_TEST

static const struct {
    Vec at;
    double pitch, bank;
    bool survives;
} ARRIVALS[] = {{{200, 300}, -8, 5, true},
                {{200, 300}, -35, 0, false},
                {{200, 300}, -5, 60, false},
                {{560, 700}, -5, 0, false}};

START_TEST(only_a_gentle_touch_on_flat_ground_is_a_landing)
{
    Track track = fixture_track(COURSE "hill 600 700 100 50\n");
    Body body = plane_place(ARRIVALS[_i].at, 2, (Vec){1, 0}, 28);
    const Vec nose = {cos(ARRIVALS[_i].pitch / 57.3), sin(ARRIVALS[_i].pitch / 57.3)};
    body.air.nose = (Vec3){nose.x, 0, nose.y};
    body.air.up = vec3_square_to(
        (Vec3){0, sin(ARRIVALS[_i].bank / 57.3), cos(ARRIVALS[_i].bank / 57.3)}, body.air.nose);
    bool whole = true;
    for (int step = 0; step < 600 && whole; step++) {
        motion_step(&plane_vehicle, &body, controls_make(0, body.air.landed, 0), &SKY);
        whole = land_carry(&track.info, &body, true);
    }
    ck_assert(whole == ARRIVALS[_i].survives);
    ck_assert(!whole || (body.air.landed && body.air.speed == 0 && body.air.height == 0));
    track_free(&track);
}
END_TEST

static void run(Race *race, Controls controls, int steps)
{
    RaceEvents events;
    for (int i = 0; i < steps; i++)
        race_step(race, &controls, &events);
}

START_TEST(a_ring_counts_only_from_inside_and_a_crash_puts_the_plane_back)
{
    static const double heights[] = {30, 44, 48, 12};
    Track track = fixture_track(COURSE "pylon 600 300 90\n");
    Race race;
    race_start(&race, race_spec_trial(&track, &plane_vehicle, 1));
    Racer *const racer = &race.racers[0];
    racer->body = plane_place((Vec){360, 300}, heights[_i], (Vec){1, 0}, 50);
    run(&race, controls_make(1, 0, 0), 90);
    ck_assert(racer->progress.next_gate == (_i < 2) && racer->progress.astray == (_i >= 2));
    while (racer->wrecked_steps == 0 && race.tick < 600)
        run(&race, controls_make(1, 0, 0), 1);
    ck_assert_double_eq_tol(racer->body.position.x, 594, 1.5);
    run(&race, controls_make(1, 0, 0), RACE_WRECK_STEPS);
    ck_assert(racer->rescues == 1 && racer->wrecked_steps == 0 &&
              racer->progress.next_gate == (_i < 2));
    ck_assert(racer->body.position.x < (_i < 2 ? 570 : 360) && racer->body.air.height == 30);
    track_free(&track);
}
END_TEST

static const char *const FAULTS[][2] = {
    {"course air\nring 0 0 30\n", "needs a 'world' with sides of 1000"},
    {COURSE "point 5 5\n", "test:7: an air course has only"},
    {OVAL "hill 5 5 50 50\n", "test:7: this keyword needs 'course air'"},
    {COURSE "hill 800 300 90 40\n", "test:5: this ring reaches into the ground"},
    {COURSE "pylon 200 300 40\n", "test:4: a hill or a pylon stands on the runway"},
    {COURSE "ring 20 300 30\n", "test:6: the next ring must be 60 m"},
    {COURSE "ring 1100 400 30\n", "test:6: the course turns by more than a right angle"},
    {"vehicles plane\n" OVAL, "test:2: the plane races only on 'course air'"},
};

START_TEST(a_bad_air_course_is_refused_with_its_line)
{
    char text[400] = HEADER;
    Track track;
    Error error;
    strncat(text, FAULTS[_i][0], sizeof text - sizeof HEADER);
    ck_assert(!trackfile_read(&track, fixture_source(text), &error));
    ASSERT_CONTAINS(error.text, FAULTS[_i][1]);
}
END_TEST

static AppHarness harness;

static void take_off(void)
{
    app_harness_open(&harness);
    harness.arguments.race.vehicle = &plane_vehicle;
    drive_command.open(&harness.app, &harness.arguments);
    ASSERT_SHOWS(&harness, "w adds thrust, then Up takes off");
    app_harness_walk(&harness, "thrust-up thrust-up thrust-up thrust-up thrust-up");
    app_harness_run(&harness, 10);
    ASSERT_SHOWS(&harness, "At 83 km/h, tap Up to take off");
    app_harness_run(&harness, 140);
    ASSERT_SHOWS(&harness, "Tap Up to lift off");
    app_harness_walk(&harness, "up");
    app_harness_run(&harness, 330);
    ASSERT_SHOWS(&harness, "##### thrust");
    ASSERT_HIDES(&harness, "  0 m");
}

START_TEST(the_mouse_banks_and_the_leveller_brings_the_wings_back)
{
    take_off();
    app_harness_send(&harness, "\033[<35;1;13M");
    app_harness_run(&harness, 50);
    ASSERT_SHOWS(&harness, "55L bank");
    app_harness_type(&harness, _i == 0 ? "\033[<35;41;13M" : "x\033[<35;41;13M");
    app_harness_run(&harness, 75);
    ASSERT_SHOWS(&harness, _i == 0 ? " 0  bank" : "L bank");
    app_harness_close(&harness);
}
END_TEST

START_TEST(without_thrust_it_warns_stalls_crashes_and_starts_again)
{
    static const char *const stages[] = {"LOW SPEED", "STALL", "CRASHED", "w adds thrust"};
    take_off();
    app_harness_type(&harness, "ssssss");
    for (int i = 0, steps = 0; i < COUNT_OF(stages);
         i += strstr(app_harness_screen(&harness), stages[i]) != NULL) {
        REQUIRE(steps++ < 1500, "never %s", stages[i]);
        app_harness_run(&harness, 3);
    }
    app_harness_close(&harness);
}
END_TEST

static int count_wing(void)
{
    int count = 0;
    for (const char *at = app_harness_screen(&harness); *at != '\0'; at++)
        count += *at == '#';
    return count;
}

START_TEST(the_wheel_and_the_keys_zoom)
{
    take_off();
    const int usual = count_wing();
    app_harness_type(&harness, "\033[<64;5;5M\033[<64;5;5M");
    ck_assert_int_gt(count_wing(), usual);
    app_harness_type(&harness, "-----");
    ck_assert_int_lt(count_wing(), usual);
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(flight_suite)
{
    const RunnerTest tests[] = {
        {every_thrust_has_its_steady_speed_in_level_flight, 5},
        {a_stall_is_sluggish_drops_the_nose_and_can_be_flown_out_of, 1},
        {the_axes_stay_square_whatever_is_done, TUNING_COUNT},
        {the_camera_never_flips_in_a_loop_or_a_roll, 2},
        {only_a_gentle_touch_on_flat_ground_is_a_landing, COUNT_OF(ARRIVALS)},
        {a_ring_counts_only_from_inside_and_a_crash_puts_the_plane_back, 4},
        {a_bad_air_course_is_refused_with_its_line, COUNT_OF(FAULTS)},
        {the_mouse_banks_and_the_leveller_brings_the_wings_back, 2},
        {without_thrust_it_warns_stalls_crashes_and_starts_again, 1},
        {the_wheel_and_the_keys_zoom, 1},
        {NULL, 0},
    };
    return runner_suite("flight", tests);
}
