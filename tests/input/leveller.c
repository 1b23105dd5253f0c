/* The leveller's hand on a plane's nose. */
#include "base/trig.h"
#include "input/stick.h"
#include "physics/motion.h"
#include "physics/plane.h"
#include "support/model/keyboard.h"
#include "support/runner.h"
#include "track/land.h"

static const char *const KEYBOARDS[] = {"kitty", "X11"};

typedef struct {
    Body body;
    Stick stick;
    Keyboard keyboard;
    Bearing bearing;
    double now;
} Sortie;

static Sortie begin(int keyboard, double height, double pitch, int lever)
{
    Sortie sortie = {.body = plane_place((Vec){0, 0}, height, (Vec){1, 0}, height > 0 ? 45 : 0),
                     .stick.lever = lever,
                     .keyboard = keyboard_start(keyboard_named(KEYBOARDS[keyboard]), 0, 0, 1),
                     .now = 1};
    const Vec nose = trig_direction(pitch);
    sortie.body.air.nose = (Vec3){nose.x, 0, nose.y};
    sortie.body.air.up = (Vec3){-nose.y, 0, nose.x};
    const Pad pad = pad_start((PadSettings){.assist = true});
    stick_reset(&sortie.stick, &pad);
    return sortie;
}

/* Returns the lowest pitch control of any step. */
static int fly(Sortie *sortie, double seconds)
{
    static const TrackInfo PLAIN;
    int lowest = CONTROLS_FULL;
    for (int step = 0; step < seconds * SPORT_STEPS_PER_SECOND; step++) {
        sortie->now += SPORT_DT;
        Key key;
        for (double at = 0; keyboard_receive(&sortie->keyboard, sortie->now, &key, &at);)
            (void)stick_key(&sortie->stick, key, &sortie->body.air, at);
        const Controls controls = stick_step(&sortie->stick, &sortie->body.air, sortie->bearing,
                                             (Vec){80, 24}, sortie->now);
        lowest = lesser_int(lowest, controls.pitch);
        motion_step(&plane_vehicle, &sortie->body, controls, &(Conditions){0});
        ck_assert(land_carry(&PLAIN, &sortie->body, true));
    }
    return lowest;
}

/* The modelled keyboard has the arrows under their names on the ground. */
static void tap(Sortie *sortie, Action arrow)
{
    keyboard_set(&sortie->keyboard, arrow, true, sortie->now);
    fly(sortie, 0.1);
    keyboard_set(&sortie->keyboard, arrow, false, sortie->now);
}

START_TEST(a_nose_that_is_let_go_comes_level_unless_the_leveller_is_off)
{
    static const double pitches[] = {-50, -10, 10, 50};
    Sortie on = begin(0, 500, pitches[_i], CONTROLS_FULL);
    Sortie off = on;
    off.stick.axes[0].settings.no_leveller = true;
    fly(&on, 8);
    fly(&off, 8);
    ck_assert_double_eq_tol(plane_pitch(&on.body.air), 0, 0.05);
    ck_assert_double_eq_tol(plane_pitch(&off.body.air), pitches[_i], 0.05);
}
END_TEST

START_TEST(one_tap_takes_off_and_climbs_clear_before_levelling)
{
    Sortie sortie = begin(_i, 0, 0, CONTROLS_FULL);
    fly(&sortie, 2.5);
    tap(&sortie, ACTION_THROTTLE);
    fly(&sortie, 15);
    ck_assert(sortie.body.air.height > 25 && sortie.body.air.height < 60);
    ck_assert_double_eq_tol(plane_pitch(&sortie.body.air), 0, 0.05);
}
END_TEST

START_TEST(a_glide_with_little_thrust_ends_in_a_landing)
{
    Sortie sortie = begin(0, 60, _i == 0 ? -5 : -25, 40);
    fly(&sortie, 25);
    ck_assert(sortie.body.air.landed);
}
END_TEST

/* On hold timers the second key stops the first from repeating, though it is still down. */
START_TEST(a_held_climb_is_never_opposed)
{
    Sortie sortie = begin(_i % 2, 500, 0, CONTROLS_FULL);
    keyboard_set(&sortie.keyboard, ACTION_THROTTLE, true, sortie.now);
    ck_assert_int_ge(fly(&sortie, 0.8), 0);
    if (_i >= 2)
        tap(&sortie, ACTION_LEFT);
    ck_assert_int_ge(fly(&sortie, 4), 0);
}
END_TEST

START_TEST(a_climb_to_a_ring_is_left_alone)
{
    Sortie sortie = begin(0, 100, 12, CONTROLS_FULL);
    sortie.bearing = (Bearing){.known = true, .pitch = 3};
    ck_assert_int_eq(fly(&sortie, 3), 0);
    sortie.bearing.pitch = -12;
    ck_assert_int_lt(fly(&sortie, 1), 0);
}
END_TEST

RUNNER_SUITE(leveller_suite)
{
    const RunnerTest tests[] = {
        {a_nose_that_is_let_go_comes_level_unless_the_leveller_is_off, 4},
        {one_tap_takes_off_and_climbs_clear_before_levelling, COUNT_OF(KEYBOARDS)},
        {a_glide_with_little_thrust_ends_in_a_landing, 2},
        {a_held_climb_is_never_opposed, 2 * COUNT_OF(KEYBOARDS)},
        {a_climb_to_a_ring_is_left_alone, 1},
        {NULL, 0},
    };
    return runner_suite("leveller", tests);
}
