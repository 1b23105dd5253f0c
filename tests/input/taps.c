#include "support/model/typist.h"
#include "support/runner.h"

enum { KEYBOARDS = 8 };

static Controls step(Pad *pad, Situation situation)
{
    return pad_step(pad, situation, 0, 1);
}

/* On each keyboard, at full throttle; with jitter in the second round of them. */
static Typist at_speed(int index)
{
    Typist typist = typist_start(keyboard_kind(index % KEYBOARDS), index < KEYBOARDS ? 0 : 0.03);
    typist_set(&typist, ACTION_THROTTLE, true);
    typist_wait(&typist, 4);
    return typist;
}

START_TEST(a_held_key_taps_once_whether_or_not_its_repeats_are_learnt)
{
    Typist fresh = typist_start(keyboard_kind(_i % KEYBOARDS), 0.03);
    ck_assert_int_eq(typist_hold(&fresh, ACTION_BOOST, 3).boosts, 1);
    Typist typist = at_speed(_i);
    ck_assert_int_eq(typist_hold(&typist, ACTION_DRIFT, 3).drifts, 1);
    typist_wait(&typist, 0.4);
    ck_assert_int_eq(typist_hold(&typist, ACTION_DRIFT, 0.1).drifts, 1);
}
END_TEST

START_TEST(taps_at_a_fingers_pace_all_count)
{
    Typist typist = at_speed(2);
    for (int i = 0; i < 5; i++) {
        ck_assert_int_eq(typist_hold(&typist, ACTION_BOOST, 0.1).boosts, 1);
        typist_wait(&typist, 0.15);
    }
}
END_TEST

START_TEST(presses_in_two_steps_running_are_two_taps)
{
    Pad pad = pad_start((PadSettings){0});
    for (int i = 0; i < 4; i++) {
        if (i < 2) {
            pad_key(&pad, (Key){.code = 'z', .stroke = STROKE_PRESS}, 1);
            pad_key(&pad, (Key){.code = 'z', .stroke = STROKE_RELEASE}, 1);
        }
        ck_assert_int_eq(step(&pad, (Situation){0}).drift, i % 2 == 0);
    }
}
END_TEST

START_TEST(a_drift_and_its_boost_leave_the_throttle_on)
{
    Typist typist = at_speed(_i);
    typist_set(&typist, ACTION_LEFT, true);
    typist_wait(&typist, 0.2);
    ck_assert_int_eq(typist_hold(&typist, ACTION_DRIFT, 0.1).least.throttle, CONTROLS_FULL);
    typist_set(&typist, ACTION_LEFT, false);
    ck_assert_int_eq(typist_wait(&typist, 5).least.throttle, CONTROLS_FULL);
    ck_assert_int_eq(typist.body.drift.side, -1);
    ck_assert_int_eq(typist_hold(&typist, ACTION_BOOST, 0.1).least.throttle, CONTROLS_FULL);
    ck_assert_int_gt(typist.body.drift.boost_steps, 0);
    const Span after = typist_wait(&typist, 3);
    ck_assert_int_eq(after.least.throttle, CONTROLS_FULL);
    ck_assert_int_eq(after.least.steer, 0);
}
END_TEST

START_TEST(a_flick_of_the_wheel_taps_once_and_only_after_a_click)
{
    Pad pad = pad_start((PadSettings){0});
    pad_pointer(&pad, (Pointer){.wheel = -1});
    ck_assert(!step(&pad, (Situation){0}).drift);
    pad_pointer(&pad, (Pointer){5, 5, BUTTON_LEFT, .pressed = true});
    for (int notch = 0; notch < 20; notch++) {
        pad_pointer(&pad, (Pointer){.wheel = notch < 10 ? -1 : 1});
        const Controls controls = step(&pad, (Situation){0});
        ck_assert_int_eq(controls.drift, notch == 0);
        ck_assert_int_eq(controls.boost, notch == 10);
        ck_assert_int_eq(controls.throttle, CONTROLS_FULL);
    }
}
END_TEST

START_TEST(the_middle_button_drifts_but_boosts_on_the_grid_and_in_a_drift)
{
    static const Situation situations[] = {
        {.speed = 25}, {.speed = 0}, {.speed = 25, .drift_side = 1}};
    Pad pad = pad_start((PadSettings){0});
    pad_pointer(&pad, (Pointer){5, 5, BUTTON_MIDDLE, .pressed = true});
    const Controls controls = step(&pad, situations[_i]);
    ck_assert_int_eq(controls.drift, _i == 0);
    ck_assert_int_eq(controls.boost, _i != 0);
}
END_TEST

START_TEST(an_item_is_tapped_by_either_key_or_the_middle_button_where_there_are_items)
{
    Pad pad = pad_start((PadSettings){0});
    const Situation situation = {.speed = 25, .items = _i % 2 != 0};
    if (_i / 2 == 2)
        pad_pointer(&pad, (Pointer){5, 5, BUTTON_MIDDLE, .pressed = true});
    else
        pad_key(&pad, (Key){.code = _i / 2 == 0 ? 'c' : '.', .stroke = STROKE_TYPED}, 1);
    const Controls controls = step(&pad, situation);
    ck_assert_int_eq(controls.item, situation.items);
    ck_assert_int_eq(controls.drift, _i == 4);
    ck_assert(!step(&pad, situation).item);
    ck_assert(bindings_action(&(Keymap){0}, (Key){.code = 'c'}) == ACTION_CLEAR);
}
END_TEST

START_TEST(x_boosts_on_the_ground_and_still_levels_in_the_air)
{
    const Key x = {.code = 'x'};
    ck_assert(bindings_action(&(Keymap){0}, x) == ACTION_BOOST);
    ck_assert(bindings_air_action(&(Keymap){0}, x) == ACTION_LEVELLER);
}
END_TEST

RUNNER_SUITE(taps_suite)
{
    const RunnerTest tests[] = {
        {a_held_key_taps_once_whether_or_not_its_repeats_are_learnt, 2 * KEYBOARDS},
        {taps_at_a_fingers_pace_all_count, 0},
        {presses_in_two_steps_running_are_two_taps, 0},
        {a_drift_and_its_boost_leave_the_throttle_on, 2 * KEYBOARDS},
        {a_flick_of_the_wheel_taps_once_and_only_after_a_click, 0},
        {the_middle_button_drifts_but_boosts_on_the_grid_and_in_a_drift, 3},
        {an_item_is_tapped_by_either_key_or_the_middle_button_where_there_are_items, 6},
        {x_boosts_on_the_ground_and_still_levels_in_the_air, 0},
        {NULL, 0},
    };
    return runner_suite("taps", tests);
}
