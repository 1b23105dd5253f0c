#include "support/model/typist.h"
#include "support/runner.h"

/* Types one key `count` times, `gap` apart, and moves the time on. */
static void type(Cadence *cadence, double *now, int count, double gap)
{
    for (int i = 0; i < count; i++) {
        *now += gap;
        cadence_key(cadence, 'w', *now);
    }
}

static void hold(Cadence *cadence, double *now, double delay, double interval)
{
    type(cadence, now, 1, 3);
    type(cadence, now, 1, delay);
    type(cadence, now, 20, interval);
}

START_TEST(it_learns_each_keyboard_through_jitter)
{
    const KeyboardKind *const kind = typist_plain_keyboard(_i);
    Typist typist = typist_start(kind, 0.03);
    for (int i = 0; i < 5; i++) {
        typist_hold(&typist, i % 2 == 0 ? ACTION_LEFT : ACTION_THROTTLE, 2);
        typist_wait(&typist, 0.3);
    }
    const Cadence *const cadence = &typist.pad.timers.cadence;
    ck_assert(cadence->learnt);
    ck_assert_double_eq_tol(cadence->delay, kind->delay, 0.025);
    ck_assert_double_eq_tol(cadence->interval, kind->interval, 0.008);
    ck_assert_double_gt(cadence->jitter, 0.008);
}
END_TEST

START_TEST(taps_and_bunches_teach_nothing)
{
    static const double gaps[] = {0, 0.001, 0.14, 0.3};
    Cadence cadence = cadence_start();
    double now = 1;
    for (int i = 0; i < 10; i++)
        hold(&cadence, &now, 0.4, gaps[_i]);
    ck_assert(!cadence.learnt);
    ck_assert_double_eq(cadence.delay, cadence_start().delay);
}
END_TEST

START_TEST(a_stalled_link_does_not_pass_for_a_new_delay)
{
    Cadence cadence = cadence_start();
    double now = 1;
    hold(&cadence, &now, 0.5, 0.03);
    for (int i = 0; i < 10; i++) {
        type(&cadence, &now, 1, 0.24);
        type(&cadence, &now, 7, 0);
        type(&cadence, &now, 20, 0.03);
    }
    ck_assert_double_eq_tol(cadence.delay, 0.5, 1e-6);
    ck_assert_double_eq_tol(cadence.interval, 0.03, 1e-6);
}
END_TEST

START_TEST(it_follows_a_change_of_keyboard)
{
    Cadence cadence = cadence_start();
    double now = 1;
    for (int i = 0; i < 10; i++)
        hold(&cadence, &now, 0.25, 0.02);
    for (int i = 0; i < 4; i++)
        hold(&cadence, &now, 0.9, 0.1);
    ck_assert_double_eq_tol(cadence.delay, 0.9, 1e-6);
    ck_assert_double_eq_tol(cadence.interval, 0.1, 1e-6);
}
END_TEST

RUNNER_SUITE(cadence_suite)
{
    const RunnerTest tests[] = {
        {it_learns_each_keyboard_through_jitter, typist_plain_count()},
        {taps_and_bunches_teach_nothing, 4},
        {a_stalled_link_does_not_pass_for_a_new_delay, 0},
        {it_follows_a_change_of_keyboard, 0},
        {NULL, 0},
    };
    return runner_suite("cadence", tests);
}
