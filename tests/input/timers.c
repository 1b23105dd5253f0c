#include "support/model/typist.h"
#include "support/runner.h"

/* Each keyboard, with and without jitter, before and after the timers have learnt it. */
enum { VARIANTS = 4 };

static Typist variant(int index)
{
    Typist typist = typist_start(typist_plain_keyboard(index / VARIANTS), index % 2 * 0.03);
    if (index / 2 % 2 != 0) {
        typist_hold(&typist, ACTION_BRAKE, 2.5);
        typist_wait(&typist, 1);
        ck_assert(typist.pad.timers.cadence.learnt);
    }
    return typist;
}

static Typist accelerating(int index)
{
    Typist typist = variant(index);
    typist_set(&typist, ACTION_THROTTLE, true);
    typist_wait(&typist, 2);
    return typist;
}

START_TEST(a_held_throttle_never_stutters)
{
    Typist typist = variant(_i);
    typist_set(&typist, ACTION_THROTTLE, true);
    typist_wait(&typist, 0.05);
    ck_assert_int_eq(typist_wait(&typist, 10).least.throttle, CONTROLS_FULL);
}
END_TEST

START_TEST(letting_go_of_the_throttle_alone_coasts)
{
    Typist typist = accelerating(_i);
    typist_set(&typist, ACTION_THROTTLE, false);
    typist_wait(&typist, 0.4);
    ck_assert_int_eq(typist_wait(&typist, 2).most.throttle, 0);
}
END_TEST

START_TEST(steering_never_cuts_the_throttle)
{
    Typist typist = accelerating(_i);
    ck_assert_int_eq(typist_hold(&typist, ACTION_LEFT, 0.1).least.throttle, CONTROLS_FULL);
    ck_assert_int_eq(typist_wait(&typist, 3).least.throttle, CONTROLS_FULL);
    ck_assert_int_eq(typist_hold(&typist, ACTION_RIGHT, 2).least.throttle, CONTROLS_FULL);
    ck_assert(pad_latched(&typist.pad));
}
END_TEST

START_TEST(the_throttle_comes_back_after_a_dab_of_the_brake)
{
    Typist typist = accelerating(_i);
    const Span dab = typist_hold(&typist, ACTION_BRAKE, 0.12);
    ck_assert_int_eq(dab.last.brake, CONTROLS_FULL);
    ck_assert_int_eq(dab.last.throttle, 0);
    typist_wait(&typist, 0.2);
    const Span after = typist_wait(&typist, 3);
    ck_assert_int_eq(after.least.throttle, CONTROLS_FULL);
    ck_assert_int_eq(after.most.brake, 0);
}
END_TEST

START_TEST(braking_to_a_stop_ends_the_latch)
{
    Typist typist = accelerating(_i);
    typist_hold(&typist, ACTION_BRAKE, 6);
    ck_assert_int_eq(typist_wait(&typist, 3).most.throttle, 0);
    ck_assert_double_eq(body_speed(&typist.body), 0);
}
END_TEST

START_TEST(space_or_a_fresh_press_ends_the_latch)
{
    static const Action enders[] = {ACTION_COAST, ACTION_THROTTLE};
    for (int i = 0; i < COUNT_OF(enders); i++) {
        Typist typist = accelerating(_i);
        typist_hold(&typist, ACTION_LEFT, 0.1);
        typist_hold(&typist, enders[i], 0.1);
        typist_wait(&typist, enders[i] == ACTION_COAST ? 0 : 0.9);
        ck_assert_int_eq(typist_wait(&typist, 2).most.throttle, 0);
    }
}
END_TEST

START_TEST(a_tap_turns_under_twenty_degrees)
{
    for (int i = 0; vehicle_at(i) != NULL; i++) {
        for (int moving = 0; moving < 2 && !vehicle_at(i)->launched && !vehicle_at(i)->flies;
             moving++) {
            Typist typist = moving != 0 ? accelerating(_i) : variant(_i);
            typist.vehicle = vehicle_at(i);
            typist_hold(&typist, ACTION_RIGHT, 0.06);
            ck_assert_int_eq(typist_wait(&typist, 2).last.steer, 0);
            ck_assert_double_gt(typist.turned, 4);
            ck_assert_double_lt(typist.turned, 20);
        }
    }
}
END_TEST

START_TEST(held_steering_never_lapses_and_ends_soon_after_the_release)
{
    Typist typist = variant(_i);
    typist_set(&typist, ACTION_LEFT, true);
    typist_wait(&typist, 0.05);
    ck_assert_int_lt(typist_wait(&typist, 1).most.steer, 0);
    ck_assert_int_eq(typist_wait(&typist, 3).most.steer, -CONTROLS_FULL);
    typist_set(&typist, ACTION_LEFT, false);
    typist_wait(&typist, 2 * typist.keyboard.kind->interval + 0.12);
    ck_assert_int_eq(typist_wait(&typist, 1).least.steer, 0);
}
END_TEST

START_TEST(the_opposite_key_cancels)
{
    Typist typist = variant(_i);
    typist_hold(&typist, ACTION_LEFT, 1.5);
    typist_set(&typist, ACTION_RIGHT, true);
    ck_assert_int_eq(typist_wait(&typist, 0.05).last.steer, CONTROLS_FULL);
    ck_assert_int_ge(typist_wait(&typist, 2).least.steer, 0);
}
END_TEST

START_TEST(no_mashing_beats_a_true_hold)
{
    Rng rng = {(uint64_t)_i};
    Typist masher = variant(_i);
    Typist holder = typist_start(keyboard_kind(0), 0);
    const Action key = _i % 3 == 0 ? ACTION_THROTTLE : ACTION_RIGHT;
    const double start = masher.now;
    for (int i = 0; i < 40; i++) {
        typist_hold(&masher, key, rng_between(&rng, 0.01, 0.1));
        typist_wait(&masher, rng_between(&rng, 0.01, 0.1));
    }
    typist_hold(&holder, key, masher.now - start);
    ck_assert_double_gt(masher.turned + body_speed(&masher.body), 10);
    ck_assert_double_le(masher.turned, holder.turned + 1e-6);
    ck_assert_double_le(body_speed(&masher.body), body_speed(&holder.body) + 1e-6);
    typist_wait(&masher, 0.9);
    const Span after = typist_wait(&masher, 1);
    ck_assert_int_eq(after.most.steer + after.most.throttle, 0);
}
END_TEST

START_TEST(the_road_strengthens_only_the_pressed_direction)
{
    static const struct {
        double road_turn;
        bool assist;
        int least, most;
    } cases[] = {{30, true, 100, 100}, {5, true, 50, 50}, {-30, true, 0, 10}, {30, false, 1, 25}};
    Typist typist = typist_start(keyboard_named("GNOME"), 0);
    typist.pad.settings.assist = cases[_i].assist;
    typist.road = (Situation){.on_course = true, .road_turn = cases[_i].road_turn};
    ck_assert_int_eq(typist_wait(&typist, 1).most.steer, 0);
    typist_hold(&typist, ACTION_RIGHT, 0.15);
    const Span tail = typist_wait(&typist, 0.3);
    ck_assert_int_ge(tail.least.steer, cases[_i].least);
    ck_assert_int_le(tail.most.steer, cases[_i].most);
    typist_wait(&typist, 0.4);
    ck_assert_int_eq(typist_wait(&typist, 1).most.steer, 0);
}
END_TEST

START_TEST(a_key_held_through_the_brake_steers_the_next_bend_but_not_for_ever)
{
    Typist typist = accelerating(0);
    typist.road.on_course = true;
    typist_set(&typist, ACTION_RIGHT, true);
    typist_wait(&typist, 1);
    typist_hold(&typist, ACTION_BRAKE, 0.1);
    ck_assert_int_eq(typist_wait(&typist, 2).last.steer, 0);
    typist.road.road_turn = 15;
    ck_assert_int_eq(typist_wait(&typist, 2).least.steer, CONTROLS_FULL);
    typist.road.road_turn = 0;
    typist_wait(&typist, 5);
    typist.road.road_turn = 15;
    ck_assert_int_eq(typist_wait(&typist, 1).most.steer, 0);
}
END_TEST

START_TEST(a_tap_of_the_brake_lasts_while_the_road_needs_it_and_does_not_return)
{
    Typist typist = accelerating(0);
    typist.road = (Situation){.on_course = true, .overspeed = 5};
    typist_hold(&typist, ACTION_BRAKE, 0.1);
    ck_assert_int_eq(typist_wait(&typist, 0.25).least.brake, CONTROLS_FULL);
    typist.road.overspeed = -3;
    typist_wait(&typist, 0);
    typist.road.overspeed = 5;
    ck_assert_int_eq(typist_wait(&typist, 1).most.brake, 0);
}
END_TEST

RUNNER_SUITE(timers_suite)
{
    const int all = typist_plain_count() * VARIANTS;
    const RunnerTest tests[] = {
        {a_held_throttle_never_stutters, all},
        {letting_go_of_the_throttle_alone_coasts, all},
        {steering_never_cuts_the_throttle, all},
        {the_throttle_comes_back_after_a_dab_of_the_brake, all},
        {braking_to_a_stop_ends_the_latch, all},
        {space_or_a_fresh_press_ends_the_latch, all},
        {a_tap_turns_under_twenty_degrees, all},
        {held_steering_never_lapses_and_ends_soon_after_the_release, all},
        {the_opposite_key_cancels, all},
        {no_mashing_beats_a_true_hold, all},
        {the_road_strengthens_only_the_pressed_direction, 4},
        {a_key_held_through_the_brake_steers_the_next_bend_but_not_for_ever, 0},
        {a_tap_of_the_brake_lasts_while_the_road_needs_it_and_does_not_return, 0},
        {NULL, 0},
    };
    return runner_suite("timers", tests);
}
