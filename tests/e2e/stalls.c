/* Terminals that do not answer, do not read, or are told to stop: none hangs the game. */
#include <signal.h>

#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/trace.h"

START_TEST(a_terminal_that_never_answers_is_played_on)
{
    Rig *const rig = expect_drive((RigSetup){.kind.mute = true}, "--auto-throttle");
    /* By then the game has given up asking. */
    AWAIT(rig, trace_last().time > 1.7);
    const long edits = rig->emulator.display.edits;
    AWAIT(rig, rig->emulator.display.edits > edits);
    ck_assert(!rig_shows(rig, IN_PAUSE));
    expect_quit(rig);
}
END_TEST

START_TEST(ctrl_s_does_not_freeze_the_picture)
{
    Rig *const rig = expect_drive((RigSetup){0}, NULL);
    rig_tap(rig, WITH_CTRL + 's');
    rig_tap(rig, 'p');
    AWAIT_TEXT(rig, IN_PAUSE);
    expect_quit(rig);
}
END_TEST

static Rig *start_and_stop_reading(RigSetup setup, Words command)
{
    Rig *const rig = rig_start(setup, command);
    AWAIT_TEXT(rig, IN_RACE);
    rig_run(0.1);
    rig->deaf = true;
    return rig;
}

/* Four games share the wait. With no answers to pace by, the mute ones fill the terminal's buffer.
 */
START_TEST(a_terminal_that_stops_reading_for_ten_seconds_hangs_nothing)
{
    if (!expect_time_for("a terminal that stops reading"))
        return;
    const RigSetup mute = {.kind.mute = true, .columns = 200, .rows = 50};
    Rig *const by_hand = start_and_stop_reading((RigSetup){0}, HAIRPIN("race", "--auto-throttle"));
    Rig *const paced = start_and_stop_reading((RigSetup){0}, HAIRPIN("race", "--autopilot"));
    Rig *const full =
        start_and_stop_reading(mute, HAIRPIN("race", "--autopilot", "--telemetry", trace_live()));
    Rig *const killed = start_and_stop_reading(mute, HAIRPIN("race", "--autopilot"));
    const double stopped_at = clock_now();
    AWAIT(full, clock_now() > stopped_at + 8);
    ck_assert_int_eq(kill(killed->pid, SIGTERM), 0);
    AWAIT(killed, killed->ended);
    AWAIT(full, clock_now() > stopped_at + 10 && trace_last().time > 6);

    by_hand->deaf = paced->deaf = full->deaf = killed->deaf = false;
    AWAIT_TEXT(by_hand, IN_PAUSE);
    expect_quit(by_hand);
    expect_quit(paced);
    rig_tap(full, 'p');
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
