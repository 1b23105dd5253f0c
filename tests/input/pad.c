#include "support/model/typist.h"
#include "support/runner.h"

static Controls step(Pad *pad, double pointer_turn)
{
    return pad_step(pad, (Situation){.speed = 10, .turn_rate = 100}, pointer_turn, 1);
}

static void stroke(Pad *pad, uint32_t code, Stroke kind)
{
    pad_key(pad, (Key){.code = code, .stroke = kind}, 1);
}

START_TEST(true_releases_need_no_timer)
{
    Typist typist = typist_start(keyboard_named(_i == 0 ? "kitty" : "win32"), 0);
    typist_set(&typist, ACTION_THROTTLE, true);
    const Span steering = typist_hold(&typist, ACTION_LEFT, 0.3);
    ck_assert_int_eq(steering.most.steer, -CONTROLS_FULL);
    const Span silent = typist_wait(&typist, 5);
    ck_assert_int_eq(silent.least.steer, 0);
    ck_assert_int_eq(silent.least.throttle, CONTROLS_FULL);
    ck_assert(!pad_latched(&typist.pad));
    typist_set(&typist, ACTION_THROTTLE, false);
    ck_assert_int_eq(typist_wait(&typist, 1).most.throttle, 0);
}
END_TEST

START_TEST(a_press_shorter_than_a_step_counts_for_one)
{
    Pad pad = pad_start((PadSettings){0});
    stroke(&pad, 'd', STROKE_PRESS);
    stroke(&pad, 'd', STROKE_RELEASE);
    ck_assert_int_eq(step(&pad, 0).steer, CONTROLS_FULL);
    ck_assert_int_eq(step(&pad, 0).steer, 0);
}
END_TEST

START_TEST(two_keys_for_one_control_are_held_apart)
{
    Pad pad = pad_start((PadSettings){0});
    stroke(&pad, 'w', STROKE_PRESS);
    stroke(&pad, KEYCODE_UP, STROKE_PRESS);
    step(&pad, 0);
    stroke(&pad, 'w', STROKE_RELEASE);
    ck_assert_int_eq(step(&pad, 0).throttle, CONTROLS_FULL);
    stroke(&pad, KEYCODE_UP, STROKE_RELEASE);
    ck_assert_int_eq(step(&pad, 0).throttle, 0);
}
END_TEST

START_TEST(left_and_right_cancel)
{
    Pad pad = pad_start((PadSettings){0});
    stroke(&pad, 'a', STROKE_PRESS);
    stroke(&pad, 'd', STROKE_PRESS);
    ck_assert_int_eq(step(&pad, 0).steer, 0);
}
END_TEST

START_TEST(a_pause_keeps_a_true_hold_and_lost_focus_does_not)
{
    Pad pad = pad_start((PadSettings){0});
    stroke(&pad, 'w', STROKE_REPEAT);
    stroke(&pad, 'd', STROKE_TYPED);
    stroke(&pad, 'r', STROKE_PRESS);
    pad_rest(&pad);
    const Controls resumed = step(&pad, 0);
    ck_assert_int_eq(resumed.throttle, CONTROLS_FULL);
    ck_assert(resumed.steer == 0 && !resumed.rescue);
    pad_release(&pad);
    ck_assert_int_eq(step(&pad, 0).throttle, 0);
}
END_TEST

START_TEST(the_mouse_drives_from_a_click_until_a_steering_key)
{
    Pad pad = pad_start((PadSettings){0});
    pad_pointer(&pad, (Pointer){5, 5, BUTTON_NONE, false, false, 0});
    ck_assert_int_eq(step(&pad, 90).steer, 0);
    pad_pointer(&pad, (Pointer){5, 5, BUTTON_LEFT, .pressed = true});
    ck_assert_int_eq(step(&pad, -90).steer, -CONTROLS_FULL);
    ck_assert_int_eq(step(&pad, 9).steer, CONTROLS_FULL / 2);
    pad_pointer(&pad, (Pointer){5, 5, BUTTON_RIGHT, .pressed = true});
    const Controls both = step(&pad, 0);
    ck_assert(both.throttle == CONTROLS_FULL && both.brake == CONTROLS_FULL);
    pad_pointer(&pad, (Pointer){5, 5, BUTTON_LEFT, .released = true});
    ck_assert_int_eq(step(&pad, 0).throttle, 0);
    stroke(&pad, 'a', STROKE_PRESS);
    stroke(&pad, 'a', STROKE_RELEASE);
    step(&pad, 0);
    ck_assert_int_eq(step(&pad, 90).steer, 0);
}
END_TEST

START_TEST(auto_throttle_yields_to_the_brake_and_to_space)
{
    Typist typist = typist_start(keyboard_kind(_i), 0);
    typist.pad.settings.auto_throttle = true;
    ck_assert_int_eq(typist_wait(&typist, 1).least.throttle, CONTROLS_FULL);
    ck_assert_int_eq(typist_hold(&typist, ACTION_BRAKE, 0.15).most.throttle, 0);
    ck_assert_int_eq(typist_wait(&typist, 0.2).last.throttle, CONTROLS_FULL);
    typist_hold(&typist, ACTION_COAST, 0.05);
    ck_assert_int_eq(typist_wait(&typist, 1).most.throttle, 0);
    typist_hold(&typist, ACTION_THROTTLE, 0.05);
    ck_assert_int_eq(typist_wait(&typist, 3).least.throttle, CONTROLS_FULL);
}
END_TEST

RUNNER_SUITE(pad_suite)
{
    const RunnerTest tests[] = {
        {true_releases_need_no_timer, 2},
        {a_press_shorter_than_a_step_counts_for_one, 0},
        {two_keys_for_one_control_are_held_apart, 0},
        {left_and_right_cancel, 0},
        {a_pause_keeps_a_true_hold_and_lost_focus_does_not, 0},
        {the_mouse_drives_from_a_click_until_a_steering_key, 0},
        {auto_throttle_yields_to_the_brake_and_to_space, 3},
        {NULL, 0},
    };
    return runner_suite("pad", tests);
}
