/* From keys and mouse to the controls that the physics got, as the telemetry records them. */
#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/trace.h"

/* Seconds. The game lets a repeat be this late, so only a longer hitch can excuse a stutter. */
static const double HITCH = 0.1;

enum { STEPS_TO_RECOVER = 3, REPEATING_STEPS_TO_JUDGE = 30 };

static void drive_for(PtyHarness *pty, double seconds)
{
    const double until = trace_last().time + seconds;
    AWAIT(pty, trace_last().time >= until);
}

static bool accelerating(TraceRow row)
{
    return row.throttle == 1;
}

static bool braking(TraceRow row)
{
    return row.brake > 0;
}

static bool turning_left(TraceRow row)
{
    return row.steer < 0;
}

static bool turning_right(TraceRow row)
{
    return row.steer > 0;
}

/* A tap may have come and gone between two looks at the newest row. */
static bool has_seen(bool (*state)(TraceRow row))
{
    for (int i = trace_count() - 1; i >= 0; i--)
        if (state(trace_row(i)))
            return true;
    return false;
}

/* How many times the throttle came off, after it first went on. */
static int count_lifts(void)
{
    int lifts = 0;
    for (int i = 1; i < trace_count(); i++)
        lifts += trace_row(i).throttle < trace_row(i - 1).throttle;
    return lifts;
}

static void expect_no_lift(int from, int to)
{
    for (int i = greater_int(from, 1); i < to; i++)
        ck_assert_msg(trace_row(i).throttle >= trace_row(i - 1).throttle,
                      "the throttle came off at step %d, with the keyboard on time", i + 1);
}

/* Holds Up until enough steps have been judged after its first repeat. A busy machine can hold up
 * this test's keyboard or the game, and either shows as a long wait for the next step. The steps
 * of such a hitch are passed over, and a lift in any other fails at once. */
static void hold_without_a_stutter(PtyHarness *pty)
{
    double heard_at = clock_now();
    const double repeats_at = heard_at + pty->setup.repeat_delay;
    int heard = trace_count(), excused = 0;
    pty_harness_press(pty, ARROW_UP);
    for (int judged = 0; judged < REPEATING_STEPS_TO_JUDGE;) {
        AWAIT(pty, trace_count() > heard);
        const double now = clock_now();
        const int count = trace_count();
        if (clock_now() - heard_at > HITCH)
            excused = count + STEPS_TO_RECOVER;
        const int from = greater_int(heard, excused);
        expect_no_lift(from, count);
        if (heard_at > repeats_at && accelerating(trace_row(count - 1)))
            judged += greater_int(0, count - from);
        ck_assert_msg(now < repeats_at + EXPECT_PATIENCE, "only %d steps had the throttle on",
                      judged);
        heard = count;
        heard_at = now;
    }
}

/* X11 has the longest delay, and macOS the slowest repeats. */
static const PtyHarnessSetup KEYBOARDS[] = {{.repeat_delay = 0.66, .repeat_interval = 0.04},
                                            {.repeat_delay = 0.5, .repeat_interval = 0.083}};

START_TEST(holding_up_never_stutters_and_letting_go_coasts)
{
    PtyHarness *const pty = expect_drive(KEYBOARDS[_i], NULL);
    hold_without_a_stutter(pty);
    pty_harness_release(pty, ARROW_UP);
    AWAIT(pty, trace_last().throttle == 0);
    ck_assert(!has_seen(braking));
    expect_quit(pty);
}
END_TEST

/* Up and Left arrive together, so the throttle is latched however slow the machine is. It must
 * then outlast the longest wait for a first repeat. */
START_TEST(steering_never_cuts_the_throttle_and_the_brake_only_suspends_it)
{
    PtyHarness *const pty = expect_drive((PtyHarnessSetup){0}, NULL);
    pty_harness_send(pty, "\033[A\033[D");
    AWAIT(pty, has_seen(accelerating) && has_seen(turning_left));
    pty_harness_tap(pty, 'd');
    AWAIT(pty, has_seen(turning_right));
    AWAIT(pty, trace_last().steer == 0);
    drive_for(pty, 0.4);
    ck_assert_int_eq(count_lifts(), 0);
    pty_harness_tap(pty, ARROW_DOWN);
    AWAIT(pty, has_seen(braking));
    AWAIT(pty, count_lifts() == 1 && trace_last().throttle == 1);
    pty_harness_tap(pty, ' ');
    AWAIT(pty, trace_last().throttle == 0);
    expect_quit(pty);
}
END_TEST

static const EmulatorKind WITH_RELEASES[] = {{.kitty = true}, {.win32 = true}};

/* Timers would let the silent Left lapse, and would keep the throttle latched. */
START_TEST(with_releases_a_key_is_down_exactly_until_it_is_let_go)
{
    PtyHarness *const pty =
        expect_drive((PtyHarnessSetup){.kind = WITH_RELEASES[_i], .repeat_delay = HUGE_VAL}, NULL);
    pty_harness_press(pty, ARROW_UP);
    pty_harness_press(pty, 'a');
    drive_for(pty, 0.5);
    AWAIT(pty, trace_last().throttle == 1 && trace_last().steer == -1);
    pty_harness_release(pty, ARROW_UP);
    AWAIT(pty, trace_last().throttle == 0);
    ck_assert_double_eq(trace_last().steer, -1);
    pty_harness_release(pty, 'a');
    AWAIT(pty, trace_last().steer == 0);
    expect_quit(pty);
}
END_TEST

START_TEST(options_leave_the_keyboard_and_the_mouse_alone)
{
    PtyHarness *const pty = pty_harness_start((PtyHarnessSetup){.kind = WITH_RELEASES[_i]},
                                              HAIRPIN("keys", "--input=timers", "--no-mouse"));
    AWAIT_TEXT(pty, "round trip");
    pty_harness_tap(pty, ARROW_UP);
    AWAIT_TEXT(pty, "typed");
    const Emulator *const emulator = &pty->emulator;
    ck_assert(emulator_kitty_flags(emulator) == 0 && !emulator->modes[MODE_WIN32]);
    ck_assert(!emulator->modes[MODE_MOUSE_MOVES]);
    pty_harness_tap(pty, 'q');
    expect_end(pty, 0);
}
END_TEST

/* The terminal is mute, so that no answer of its own comes between the two halves. */
START_TEST(a_sequence_split_between_reads_is_one_key)
{
    PtyHarness *const pty = expect_drive((PtyHarnessSetup){.kind.mute = true}, NULL);
    pty_harness_send(pty, _i == 0 ? "\033[" : "\033O");
    drive_for(pty, 0.05);
    pty_harness_send(pty, "A");
    AWAIT(pty, has_seen(accelerating));
    ck_assert(!has_seen(turning_left));
    expect_quit(pty);
}
END_TEST

/* The car starts in the middle of the screen, and these are above and below on its right. */
START_TEST(the_mouse_steers_and_its_buttons_drive)
{
    const int row = _i == 0 ? 3 : 22;
    PtyHarness *const pty = expect_drive((PtyHarnessSetup){0}, NULL);
    ck_assert(pty->emulator.modes[MODE_MOUSE_MOVES] && pty->emulator.modes[MODE_MOUSE_SGR]);
    AWAIT(pty, trace_count() > 0);
    const int before = trace_count();
    pty_harness_send(pty, scratch_format("\033[<0;45;%dM", row));
    AWAIT(pty, trace_last().throttle == 1 && trace_last().speed > 1);
    int first = before;
    while (trace_row(first).throttle == 0)
        first++;
    ck_assert_double_gt(trace_row(first).steer * (_i == 0 ? -1 : 1), 0);
    pty_harness_send(pty, scratch_format("\033[<0;45;%dm\033[<2;45;%dM", row, row));
    AWAIT(pty, trace_last().throttle == 0 && trace_last().brake == 1);
    pty_harness_send(pty, scratch_format("\033[<2;45;%dm", row));
    AWAIT(pty, trace_last().brake == 0);
    expect_quit(pty);
}
END_TEST

START_TEST(auto_throttle_drives_unless_braking)
{
    PtyHarness *const pty = expect_drive((PtyHarnessSetup){.kind.kitty = true}, "--auto-throttle");
    AWAIT(pty, trace_last().throttle == 1 && trace_last().speed > 0);
    pty_harness_press(pty, ARROW_DOWN);
    AWAIT(pty, trace_last().throttle == 0 && trace_last().brake == 1);
    pty_harness_release(pty, ARROW_DOWN);
    AWAIT(pty, trace_last().throttle == 1);
    expect_quit(pty);
}
END_TEST

/* The release goes to whichever window has the focus by then. */
START_TEST(losing_focus_pauses_and_lets_go_of_everything)
{
    PtyHarness *const pty =
        expect_drive((PtyHarnessSetup){.kind.kitty = true, .repeat_delay = HUGE_VAL}, NULL);
    ck_assert(pty->emulator.modes[MODE_FOCUS]);
    pty_harness_press(pty, ARROW_UP);
    AWAIT(pty, trace_last().throttle == 1);
    pty_harness_send(pty, "\033[O");
    AWAIT_TEXT(pty, IN_PAUSE);
    const int steps = trace_count();
    pty_harness_send(pty, "\033[I");
    pty_harness_run(0.1);
    ck_assert_int_eq(trace_count(), steps);
    pty_harness_tap(pty, 'p');
    AWAIT(pty, trace_count() > steps);
    ck_assert_double_eq(trace_row(steps).throttle, 0);
    expect_quit(pty);
}
END_TEST

RUNNER_SUITE(driving_suite)
{
    return runner_suite(
        "driving",
        (const RunnerTest[]){
            {holding_up_never_stutters_and_letting_go_coasts, COUNT_OF(KEYBOARDS)},
            {steering_never_cuts_the_throttle_and_the_brake_only_suspends_it, 1},
            {with_releases_a_key_is_down_exactly_until_it_is_let_go, COUNT_OF(WITH_RELEASES)},
            {options_leave_the_keyboard_and_the_mouse_alone, COUNT_OF(WITH_RELEASES)},
            {a_sequence_split_between_reads_is_one_key, 2},
            {the_mouse_steers_and_its_buttons_drive, 2},
            {auto_throttle_drives_unless_braking, 1},
            {losing_focus_pauses_and_lets_go_of_everything, 1},
            {NULL, 0}});
}
