/* However the game ends, the terminal is put back and the telemetry is whole. */
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/trace.h"

static const EmulatorKind KINDS[] = {{0}, {.kitty = true}, {.win32 = true}};
static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGSEGV, SIGABRT};
enum { REQUESTS = 4 }; /* the rest are crashes */

static PtyHarness *start_driving(EmulatorKind kind)
{
    PtyHarness *const pty = expect_drive((PtyHarnessSetup){.kind = kind}, NULL);
    AWAIT(pty, trace_count() > 0);
    ck_assert(pty->emulator.modes[MODE_ALTERNATE] && !pty->emulator.modes[MODE_CURSOR]);
    return pty;
}

START_TEST(q_asks_and_y_quits)
{
    PtyHarness *const pty = start_driving(KINDS[_i]);
    pty_harness_tap(pty, 'q');
    AWAIT_TEXT(pty, "Quit hairpin?");
    pty_harness_tap(pty, 'n');
    AWAIT(pty, !pty_harness_shows(pty, "Quit hairpin?"));
    expect_quit(pty);
    trace_expect_complete();
}
END_TEST

START_TEST(ctrl_c_ends_the_game_at_once)
{
    PtyHarness *const pty = start_driving(KINDS[_i]);
    pty_harness_tap(pty, WITH_CTRL + 'c');
    expect_end(pty, -SIGINT);
    trace_expect_complete();
}
END_TEST

START_TEST(a_signal_ends_the_game_and_is_passed_on)
{
    PtyHarness *const pty = start_driving((EmulatorKind){.kitty = true});
    ck_assert_int_eq(kill(pty->pid, SIGNALS[_i]), 0);
    expect_end(pty, -SIGNALS[_i]);
    trace_expect_complete();
}
END_TEST

START_TEST(a_telemetry_file_is_whole_after_a_request_to_end)
{
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("drive", "--telemetry", trace_file()));
    AWAIT_TEXT(pty, IN_DRIVE);
    ck_assert_int_eq(kill(pty->pid, SIGNALS[_i]), 0);
    expect_end(pty, -SIGNALS[_i]);
    trace_expect_complete();
}
END_TEST

START_TEST(what_the_shell_had_on_screen_comes_back)
{
    PtyHarness *const pty = pty_harness_start(
        (PtyHarnessSetup){0},
        WORDS("sh", "-c", "echo before; \"$0\" drive; echo after", child_hairpin()));
    AWAIT_TEXT(pty, IN_DRIVE);
    pty_harness_send(pty, "qy");
    AWAIT_TEXT(pty, scratch_format("%-80s\n%-80s\n%-80s\n", "before", "after", ""));
    expect_end(pty, 0);
}
END_TEST

/* In the last two the shell leads the session and lives on, so the game gets no signal at all. */
static const struct {
    const char *script;
    bool paused;
} HANG_UPS[] = {
    {"exec \"$0\" drive --telemetry \"$1\"", false},
    {"trap '' HUP; exec \"$0\" drive --telemetry \"$1\"", false},
    {"trap '' HUP; \"$0\" drive --telemetry \"$1\"; exit", false},
    {"trap '' HUP; \"$0\" drive --telemetry \"$1\"; exit", true},
};

START_TEST(the_game_goes_when_its_terminal_does)
{
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){0},
                          WORDS("sh", "-c", HANG_UPS[_i].script, child_hairpin(), trace_live()));
    AWAIT(pty, trace_count() > 0);
    if (HANG_UPS[_i].paused) {
        pty_harness_tap(pty, 'p');
        AWAIT_TEXT(pty, IN_PAUSE);
    }
    pty_harness_hang_up(pty);
    AWAIT(pty, pty->ended);
    ck_assert(pty->status == -SIGHUP || pty->status == 128 + SIGHUP);
    pty_harness_close(pty);
    trace_expect_complete();
}
END_TEST

START_TEST(lost_telemetry_is_reported_on_the_restored_screen)
{
    const char *const path = scratch_path("pipe");
    ck_assert_int_eq(mkfifo(path, 0600), 0);
    const int reader = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    PtyHarness *const pty = pty_harness_start(
        (PtyHarnessSetup){0}, HAIRPIN("drive", "--auto-throttle", "--telemetry", path));
    AWAIT_TEXT(pty, IN_DRIVE);
    ck_assert_int_eq(close(reader), 0);
    const long edits = pty->emulator.display.edits;
    pty_harness_run(0.1);
    AWAIT(pty, pty->emulator.display.edits > edits);
    pty_harness_send(pty, "qy");
    AWAIT_TEXT(pty, scratch_format("hairpin: %s: Broken pipe", path));
    expect_end(pty, 1);
}
END_TEST

START_TEST(a_bad_telemetry_path_is_reported_before_the_screen_is_taken)
{
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("drive", "--telemetry", "/nowhere/t.csv"));
    AWAIT_TEXT(pty, "hairpin: /nowhere/t.csv: No such file");
    ck_assert_ptr_null(memchr(pty->output.bytes, '\033', pty->output.size));
    expect_end(pty, 1);
}
END_TEST

/* Answers to the last frames, key releases and mouse moves are all on their way at the end. */
START_TEST(nothing_leaks_to_the_shell_over_a_long_link)
{
    const PtyHarnessSetup setup = {.kind = KINDS[_i], .round_trip = 0.1};
    PtyHarness *const pty = expect_drive(setup, "--auto-throttle");
    const int ending = _i == 0 ? 0 : WITH_CTRL + 'c';
    if (ending == 0)
        ck_assert_int_eq(kill(pty->pid, SIGSEGV), 0);
    else
        pty_harness_press(pty, ending);
    while (pty->emulator.modes[MODE_MOUSE_MOVES] && !pty->ended) {
        pty_harness_send(pty, "\033[<35;10;10M");
        pty_harness_run(0.02);
        if (pty->repeating != 0)
            pty_harness_release(pty, ending);
    }
    expect_end(pty, ending == 0 ? -SIGSEGV : -SIGINT);
}
END_TEST

START_TEST(nothing_leaks_from_a_quit_before_the_first_answer)
{
    PtyHarness *const pty = pty_harness_start(
        (PtyHarnessSetup){.kind.kitty = true, .round_trip = 0.1}, HAIRPIN("race"));
    AWAIT(pty, !pty_harness_idle(pty));
    ck_assert_int_eq(kill(pty->pid, SIGTERM), 0);
    expect_end(pty, -SIGTERM);
}
END_TEST

RUNNER_SUITE(exits_suite)
{
    return runner_suite(
        "exits",
        (const RunnerTest[]){{q_asks_and_y_quits, COUNT_OF(KINDS)},
                             {ctrl_c_ends_the_game_at_once, COUNT_OF(KINDS)},
                             {a_signal_ends_the_game_and_is_passed_on, COUNT_OF(SIGNALS)},
                             {a_telemetry_file_is_whole_after_a_request_to_end, REQUESTS},
                             {what_the_shell_had_on_screen_comes_back, 1},
                             {the_game_goes_when_its_terminal_does, COUNT_OF(HANG_UPS)},
                             {lost_telemetry_is_reported_on_the_restored_screen, 1},
                             {a_bad_telemetry_path_is_reported_before_the_screen_is_taken, 1},
                             {nothing_leaks_to_the_shell_over_a_long_link, COUNT_OF(KINDS)},
                             {nothing_leaks_from_a_quit_before_the_first_answer, 1},
                             {NULL, 0}});
}
