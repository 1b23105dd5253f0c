/* What one press does on a road, through the real timers and the real advice. */
#include "base/trig.h"
#include "bot/advice.h"
#include "bot/field.h"
#include "support/fixture.h"
#include "support/model/typist.h"
#include "support/runner.h"

/* A straight of 1500 m along +x, and then a wide bend to the right. */
#define STRAIGHT                                                                                   \
    "point 0 0 26\npoint 1600 0 26 100\npoint 1600 300 26 100\npoint -200 300 26 100\npoint -200 " \
    "0 26 100\n"
/* A circle of 60 m, clockwise. */
#define CIRCLE                                                                                     \
    "point 0 0 26\npoint 60 0 26 60\npoint 60 120 26 60\npoint -60 120 26 60\npoint -60 0 26 60\n"
#define SMALL_CIRCLE                                                                               \
    "point 0 0 20\npoint 35 0 20 35\npoint 35 70 20 35\npoint -35 70 20 35\npoint -35 0 20 35\n"

static const Vehicle *const DRIVEN[] = {&car_vehicle,  &power_vehicle, &ship_vehicle,
                                        &kart_vehicle, &rally_vehicle, &formula_vehicle};
enum { PLAIN_KEYBOARDS = 6, PAIRS = COUNT_OF(DRIVEN) * PLAIN_KEYBOARDS };

static Track track;
static Field field;
static Typist typist;
static const Racer *const me = &field.race.racers[0];

static void drive(double seconds)
{
    for (int i = 0; i < round_int(seconds / SPORT_DT); i++) {
        const Controls controls =
            typist_controls(&typist, advice_situation(&field.race, 0, &field.lines[0]));
        field_step(&field, &controls);
    }
}

static void press(Action action, double seconds)
{
    typist_set(&typist, action, true);
    drive(seconds);
    typist_set(&typist, action, false);
}

/* The autopilot brings it up to speed in the middle of the road, and the throttle is held. */
static void start(const char *lines, const Vehicle *vehicle, int keyboard)
{
    track = fixture_track(lines);
    field_start(&field, race_spec_trial(&track, vehicle, 9));
    field.drivers[0].skill.commitment = field.drivers[0].skill.drifting =
        field.drivers[0].skill.starting = 0;
    typist = typist_start(typist_plain_keyboard(keyboard), 0);
    typist_set(&typist, ACTION_THROTTLE, true);
    while (field.race.tick < 8 * SPORT_STEPS_PER_SECOND) {
        (void)typist_controls(&typist, (Situation){0});
        field_step(&field, NULL);
    }
}

static void finish(void)
{
    field_free(&field);
    track_free(&track);
}

static double degrees_off_the_road(void)
{
    return trig_turn(track_station_at(&track, me->progress.pos.distance)->tangent,
                     me->body.velocity);
}

START_TEST(on_a_straight_each_press_moves_one_lane_and_straightens)
{
    start(STRAIGHT, DRIVEN[_i % COUNT_OF(DRIVEN)], _i / COUNT_OF(DRIVEN));
    static const int sides[] = {1, -1, -1, 1};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const double from = me->progress.pos.lateral;
        press(sides[i] > 0 ? ACTION_RIGHT : ACTION_LEFT, i % 2 == 0 ? 0.05 : 0.2);
        drive(2.5);
        ck_assert_double_eq_tol(me->progress.pos.lateral - from, sides[i] * 3.5, 1);
        ck_assert_double_eq_tol(degrees_off_the_road(), 0, 1);
    }
    finish();
}
END_TEST

START_TEST(two_presses_move_two_lanes_and_more_stop_at_the_edge)
{
    start(STRAIGHT, &car_vehicle, _i);
    for (int i = 0; i < 6; i++) {
        press(ACTION_LEFT, 0.1);
        drive(i == 0 ? 0.3 : 2);
        if (i == 1)
            ck_assert_double_eq_tol(me->progress.pos.lateral, -7, 1.2);
    }
    ck_assert_double_eq_tol(me->progress.pos.lateral, -11.5, 1.5);
    finish();
}
END_TEST

START_TEST(a_held_key_keeps_on_past_the_edge)
{
    start(STRAIGHT, &car_vehicle, _i);
    press(ACTION_RIGHT, 1.8);
    ck_assert_double_gt(me->progress.pos.lateral, 13);
    finish();
}
END_TEST

START_TEST(a_press_takes_a_bend_for_a_while_and_then_the_car_goes_straight_on)
{
    start(CIRCLE, &car_vehicle, _i);
    const double from = me->progress.pos.lateral;
    press(ACTION_RIGHT, 0.1);
    drive(1.1);
    ck_assert_double_eq_tol(me->progress.pos.lateral - from, 1, 3);
    ck_assert_double_eq_tol(degrees_off_the_road(), 0, 8);
    drive(0.4);
    const double heading = me->body.heading;
    drive(0.5);
    ck_assert_double_eq(me->body.heading, heading);
    finish();
}
END_TEST

START_TEST(a_press_the_wrong_way_does_not_take_the_bend)
{
    start(CIRCLE, &car_vehicle, _i);
    const double heading = me->body.heading;
    press(ACTION_LEFT, 0.1);
    drive(0.8);
    ck_assert_double_lt(wrap_signed(me->body.heading - heading, 360), 2);
    finish();
}
END_TEST

/* The drift key comes last, or first; either way the steering key is soon let go. */
static void start_drift(int keyboard, bool drift_first)
{
    start(CIRCLE, &car_vehicle, keyboard);
    press(drift_first ? ACTION_DRIFT : ACTION_RIGHT, 0.1);
    drive(0.1);
    press(drift_first ? ACTION_RIGHT : ACTION_DRIFT, 0.1);
    drive(0.5);
    ck_assert_int_eq(me->body.drift.side, 1);
}

static double lateral_after(int keyboard, Action action)
{
    start_drift(keyboard, true);
    drive(1);
    if (action != ACTION_NONE)
        press(action, 0.1);
    drive(action != ACTION_NONE ? 1.5 : 1.6);
    ck_assert_int_eq(me->body.drift.side, 1);
    const double lateral = me->progress.pos.lateral;
    finish();
    return lateral;
}

START_TEST(in_a_drift_a_press_tightens_or_widens_it_by_a_step)
{
    const double alone = lateral_after(_i, ACTION_NONE);
    ck_assert_double_eq_tol(lateral_after(_i, ACTION_RIGHT) - alone, 2, 1);
    ck_assert_double_eq_tol(lateral_after(_i, ACTION_LEFT) - alone, -1.5, 1);
}
END_TEST

START_TEST(presses_neither_end_a_drift_nor_spin_it_but_holding_out_ends_it)
{
    start_drift(_i / 2, _i % 2 == 0);
    for (int i = 0; i < 16; i++) {
        press(i < 12 ? ACTION_RIGHT : ACTION_LEFT, 0.1);
        drive(0.3);
        ck_assert_int_eq(me->body.drift.side, 1);
    }
    press(ACTION_LEFT, typist.keyboard.kind->delay + 0.55);
    ck_assert_int_eq(me->body.drift.side, 0);
    ck_assert_int_eq(me->body.drift.spin_steps, 0);
    finish();
}
END_TEST

START_TEST(a_key_held_through_a_drift_and_its_boost_steers_the_rest_of_the_bend)
{
    start(CIRCLE, &car_vehicle, _i);
    typist_set(&typist, ACTION_RIGHT, true);
    drive(0.2);
    press(ACTION_DRIFT, 0.1);
    drive(4);
    press(ACTION_BOOST, 0.1);
    drive(0.5);
    ck_assert_int_gt(me->body.drift.boost_steps, 0);
    ck_assert_int_gt(me->controls.steer, CONTROLS_FULL / 4);
    finish();
}
END_TEST

START_TEST(a_drift_goes_the_way_of_the_key_even_while_the_car_is_straightening)
{
    start(STRAIGHT, &car_vehicle, _i);
    press(ACTION_LEFT, 0.1);
    drive(0.6);
    ck_assert_int_gt(me->controls.steer, 0);
    press(ACTION_DRIFT, 0.1);
    ck_assert_int_eq(me->body.drift.side, -1);
    finish();
}
END_TEST

START_TEST(by_mouse_a_drift_keeps_to_the_part_of_the_road_that_is_pointed_at)
{
    const double ahead = _i % 2 == 0 ? 16 : 30;
    const double lateral = _i / 2 % 2 == 0 ? -4 : 4;
    start(_i < 4 ? CIRCLE : SMALL_CIRCLE, &car_vehicle, 0);
    Pad pad = pad_start((PadSettings){0});
    pad_pointer(&pad, (Pointer){.button = BUTTON_LEFT, .pressed = true});
    pad_pointer(&pad, (Pointer){.wheel = -1});
    for (int i = 0; i < 5 * SPORT_STEPS_PER_SECOND; i++) {
        const TrackPos target = {me->progress.pos.distance + ahead,
                                 me->body.drift.side != 0 ? lateral : 4};
        const Vec way = vec_sub(track_position(&track, target), me->body.position);
        pad.pointer_metres = vec_length(way);
        const Controls controls = pad_step(&pad, advice_situation(&field.race, 0, &field.lines[0]),
                                           trig_turn(trig_direction(me->body.heading), way), 1);
        field_step(&field, &controls);
    }
    ck_assert_int_eq(me->body.drift.side, 1);
    ck_assert_double_eq_tol(me->progress.pos.lateral, lateral, 1.5);
    for (int i = 0; i < SPORT_STEPS_PER_SECOND / 2; i++) {
        const Controls controls =
            pad_step(&pad, advice_situation(&field.race, 0, &field.lines[0]), -25, 1);
        field_step(&field, &controls);
    }
    ck_assert_int_eq(me->body.drift.side, 0);
    finish();
}
END_TEST

RUNNER_SUITE(lane_suite)
{
    const RunnerTest tests[] = {
        {on_a_straight_each_press_moves_one_lane_and_straightens, PAIRS},
        {two_presses_move_two_lanes_and_more_stop_at_the_edge, PLAIN_KEYBOARDS},
        {a_held_key_keeps_on_past_the_edge, PLAIN_KEYBOARDS},
        {a_press_takes_a_bend_for_a_while_and_then_the_car_goes_straight_on, PLAIN_KEYBOARDS},
        {a_press_the_wrong_way_does_not_take_the_bend, PLAIN_KEYBOARDS},
        {in_a_drift_a_press_tightens_or_widens_it_by_a_step, PLAIN_KEYBOARDS},
        {presses_neither_end_a_drift_nor_spin_it_but_holding_out_ends_it, 2 * PLAIN_KEYBOARDS},
        {a_key_held_through_a_drift_and_its_boost_steers_the_rest_of_the_bend, PLAIN_KEYBOARDS},
        {a_drift_goes_the_way_of_the_key_even_while_the_car_is_straightening, PLAIN_KEYBOARDS},
        {by_mouse_a_drift_keeps_to_the_part_of_the_road_that_is_pointed_at, 8},
        {NULL, 0},
    };
    return runner_suite("lane", tests);
}
