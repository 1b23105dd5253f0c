/* Terminals that do not answer, do not read, or are told to stop: none hangs the game. */
#include <signal.h>

#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/trace.h"

START_TEST(a_terminal_that_never_answers_is_played_on)
{
    PtyHarness *const pty = expect_drive((PtyHarnessSetup){.kind.mute = true}, "--auto-throttle");
    /* By then the game has given up asking. */
    AWAIT(pty, trace_last().time > 1.7);
    const long edits = pty->emulator.display.edits;
    AWAIT(pty, pty->emulator.display.edits > edits);
    ck_assert(!pty_harness_shows(pty, IN_PAUSE));
    expect_quit(pty);
}
END_TEST

START_TEST(ctrl_s_does_not_freeze_the_picture)
{
    PtyHarness *const pty = expect_drive((PtyHarnessSetup){0}, NULL);
    pty_harness_tap(pty, WITH_CTRL + 's');
    pty_harness_tap(pty, 'p');
    AWAIT_TEXT(pty, IN_PAUSE);
    expect_quit(pty);
}
END_TEST

static PtyHarness *start_and_stop_reading(PtyHarnessSetup setup, Words command)
{
    PtyHarness *const pty = pty_harness_start(setup, command);
    AWAIT_TEXT(pty, IN_RACE);
    pty_harness_run(0.1);
    pty->deaf = true;
    return pty;
}

/* Four games share the wait. With no answers to pace by, the mute ones fill the terminal's buffer.
 */
START_TEST(a_terminal_that_stops_reading_for_ten_seconds_hangs_nothing)
{
    if (!expect_time_for("a terminal that stops reading"))
        return;
    const PtyHarnessSetup mute = {.kind.mute = true, .columns = 200, .rows = 50};
    PtyHarness *const by_hand =
        start_and_stop_reading((PtyHarnessSetup){0}, HAIRPIN("race", "--auto-throttle"));
    PtyHarness *const paced =
        start_and_stop_reading((PtyHarnessSetup){0}, HAIRPIN("race", "--autopilot"));
    PtyHarness *const full =
        start_and_stop_reading(mute, HAIRPIN("race", "--autopilot", "--telemetry", trace_live()));
    PtyHarness *const killed = start_and_stop_reading(mute, HAIRPIN("race", "--autopilot"));
    const double stopped_at = clock_now();
    AWAIT(full, clock_now() > stopped_at + 8);
    ck_assert_int_eq(kill(killed->pid, SIGTERM), 0);
    AWAIT(killed, killed->ended);
    AWAIT(full, clock_now() > stopped_at + 10 && trace_last().time > 6);

    by_hand->deaf = paced->deaf = full->deaf = killed->deaf = false;
    AWAIT_TEXT(by_hand, IN_PAUSE);
    expect_quit(by_hand);
    expect_quit(paced);
    pty_harness_tap(full, 'p');
    AWAIT_TEXT(full, IN_PAUSE);
    expect_same_repaint(full);
    expect_quit(full);
    trace_expect_complete();
    expect_end(killed, -SIGTERM);
}
END_TEST

RUNNER_SUITE(stalls_suite)
{
    return runner_suite(
        "stalls",
        (const RunnerTest[]){{a_terminal_that_never_answers_is_played_on, 1},
                             {ctrl_s_does_not_freeze_the_picture, 1},
                             {a_terminal_that_stops_reading_for_ten_seconds_hangs_nothing, 1},
                             {NULL, 0}});
}
