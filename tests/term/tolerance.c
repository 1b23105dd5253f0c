/* When a picture counts as still, in simulated time. tests/term/pace.c has the moving picture. */
#include "term/tolerance.h"

#include <math.h>

#include "gfx/look.h"
#include "support/runner.h"

/* The rate is high enough to start sharp, and the cap lets a frame take ALLOWANCE bytes. */
enum { ALLOWANCE = 2000 };
static const FrameLimits LIMITS = {30 * ALLOWANCE, 30, 80 * 24};

/* Sends frames of one size at 30 a second, and returns the time of the last. */
static double send_frames(Tolerance *tolerance, double now, int count, double bytes)
{
    for (int i = 0; i < count; i++) {
        now += 1.0 / 30;
        tolerance_frame(tolerance, tolerance_now(tolerance, now), bytes, LIMITS, now);
    }
    return now;
}

START_TEST(a_still_picture_is_sharpened_once_and_the_level_is_kept)
{
    Tolerance tolerance = {0};
    const double stopped_at = send_frames(&tolerance, 1, 90, 2 * ALLOWANCE);
    const int moving = tolerance_now(&tolerance, stopped_at);
    ck_assert_int_gt(moving, 0);
    const double due = tolerance_sharpen_at(&tolerance);
    ck_assert_double_le(due, stopped_at + 0.5);
    ck_assert_int_eq(tolerance_now(&tolerance, due), 0);
    tolerance_frame(&tolerance, 0, 10 * ALLOWANCE, LIMITS, due);
    ck_assert(isinf(tolerance_sharpen_at(&tolerance)));

    /* Small changes, as in a menu, leave it sharp. A large one brings the level back. */
    double now = send_frames(&tolerance, due, 5, 0.2 * ALLOWANCE);
    ck_assert_int_eq(tolerance_now(&tolerance, now), 0);
    now = send_frames(&tolerance, now, 1, 2 * ALLOWANCE);
    ck_assert_int_ge(tolerance_now(&tolerance, now), moving);
}
END_TEST

START_TEST(frames_that_change_nothing_leave_the_picture_still)
{
    Tolerance tolerance = {0};
    const double now =
        send_frames(&tolerance, send_frames(&tolerance, 1, 90, 2 * ALLOWANCE), 15, 0);
    ck_assert_int_gt(tolerance.moving, 0);
    ck_assert_int_eq(tolerance_now(&tolerance, now), 0);
    ck_assert(isinf(tolerance_sharpen_at(&tolerance)));
}
END_TEST

START_TEST(a_picture_that_waits_for_the_link_is_not_still)
{
    Tolerance tolerance = {0};
    const double now = send_frames(&tolerance, 1, 90, 2 * ALLOWANCE);
    for (int step = 1; step <= 60; step++)
        tolerance_frame_waits(&tolerance, now + step / 60.0);
    ck_assert_int_gt(tolerance_now(&tolerance, now + 1), 0);
}
END_TEST

START_TEST(one_repaint_does_not_coarsen_the_picture)
{
    Tolerance tolerance = {0};
    double now = send_frames(&tolerance, 1, 60, 0.7 * ALLOWANCE);
    now = send_frames(&tolerance, now, 1, 20 * ALLOWANCE);
    for (int i = 0; i < 30; i++) {
        now = send_frames(&tolerance, now, 1, 0.7 * ALLOWANCE);
        ck_assert_int_eq(tolerance_now(&tolerance, now), 0);
    }
}
END_TEST

START_TEST(a_sudden_fall_of_the_rate_coarsens_at_once)
{
    Tolerance tolerance = {0};
    const double now = send_frames(&tolerance, 1, 30, 500) + 0.02;
    ck_assert_int_eq(tolerance_now(&tolerance, now), 0);
    tolerance_frame(&tolerance, 0, 900, (FrameLimits){16000, 60, 80 * 24}, now);
    ck_assert_int_gt(tolerance_now(&tolerance, now), 50);
}
END_TEST

static Look look_now(const Tolerance *tolerance, double now)
{
    return (Look){.tolerance = tolerance_now(tolerance, now),
                  .recent_tolerance = tolerance_recent(tolerance, now)};
}

/* Sends dear frames or cheap ones until the tolerance has passed a goal. Returns how often a choice
 * that goes by the look changed on the way. */
static int changes_until(Tolerance *tolerance, double *now, int goal, bool (*choice)(Look))
{
    const bool rising = tolerance_now(tolerance, *now) < goal;
    int changes = 0;
    while ((tolerance_now(tolerance, *now) < goal) == rising) {
        const bool before = choice(look_now(tolerance, *now));
        *now = send_frames(tolerance, *now, 1, (rising ? 2 : 0.5) * ALLOWANCE);
        changes += choice(look_now(tolerance, *now)) != before;
    }
    return changes;
}

START_TEST(a_wandering_tolerance_makes_nothing_flicker)
{
    static const struct {
        bool (*choice)(Look);
        int low, high;
    } cases[] = {{look_is_coarse, 70, 220}, {look_is_terse, 160, 300}};
    Tolerance tolerance = {0};
    double now = send_frames(&tolerance, 1, 1, 2 * ALLOWANCE);
    ck_assert_int_eq(changes_until(&tolerance, &now, cases[_i].high, cases[_i].choice), 1);
    for (int i = 0; i < 3; i++) {
        ck_assert_int_eq(changes_until(&tolerance, &now, cases[_i].low, cases[_i].choice), 0);
        ck_assert_int_eq(changes_until(&tolerance, &now, cases[_i].high, cases[_i].choice), 0);
    }
    ck_assert(!cases[_i].choice(look_now(&tolerance, tolerance_sharpen_at(&tolerance))));
    ck_assert_int_eq(changes_until(&tolerance, &now, 40, cases[_i].choice), 1);
}
END_TEST

RUNNER_SUITE(tolerance_suite)
{
    const RunnerTest tests[] = {
        {a_still_picture_is_sharpened_once_and_the_level_is_kept, 1},
        {frames_that_change_nothing_leave_the_picture_still, 1},
        {a_picture_that_waits_for_the_link_is_not_still, 1},
        {one_repaint_does_not_coarsen_the_picture, 1},
        {a_sudden_fall_of_the_rate_coarsens_at_once, 1},
        {a_wandering_tolerance_makes_nothing_flicker, 2},
        {NULL, 0},
    };
    return runner_suite("tolerance", tests);
}
