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

static Rig *start_driving(EmulatorKind kind)
{
    Rig *const rig = expect_drive((RigSetup){.kind = kind}, NULL);
    AWAIT(rig, trace_count() > 0);
    ck_assert(rig->emulator.modes[MODE_ALTERNATE] && !rig->emulator.modes[MODE_CURSOR]);
    return rig;
}

START_TEST(q_asks_and_y_quits)
{
    Rig *const rig = start_driving(KINDS[_i]);
    rig_tap(rig, 'q');
    AWAIT_TEXT(rig, "Quit hairpin?");
    rig_tap(rig, 'n');
    AWAIT(rig, !rig_shows(rig, "Quit hairpin?"));
    expect_quit(rig);
    trace_expect_complete();
}
END_TEST

START_TEST(ctrl_c_ends_the_game_at_once)
{
    Rig *const rig = start_driving(KINDS[_i]);
    rig_tap(rig, WITH_CTRL + 'c');
    expect_end(rig, -SIGINT);
    trace_expect_complete();
}
END_TEST

START_TEST(a_signal_ends_the_game_and_is_passed_on)
{
    Rig *const rig = start_driving((EmulatorKind){.kitty = true});
    ck_assert_int_eq(kill(rig->pid, SIGNALS[_i]), 0);
    expect_end(rig, -SIGNALS[_i]);
    trace_expect_complete();
}
END_TEST

START_TEST(a_telemetry_file_is_whole_after_a_request_to_end)
{
    Rig *const rig = rig_start((RigSetup){0}, HAIRPIN("drive", "--telemetry", trace_file()));
    AWAIT_TEXT(rig, IN_DRIVE);
    ck_assert_int_eq(kill(rig->pid, SIGNALS[_i]), 0);
    expect_end(rig, -SIGNALS[_i]);
    trace_expect_complete();
}
END_TEST

START_TEST(what_the_shell_had_on_screen_comes_back)
{
    Rig *const rig = rig_start(
        (RigSetup){0}, WORDS("sh", "-c", "echo before; \"$0\" drive; echo after", child_hairpin()));
    AWAIT_TEXT(rig, IN_DRIVE);
    rig_send(rig, "qy");
    AWAIT_TEXT(rig, scratch_format("%-80s\n%-80s\n%-80s\n", "before", "after", ""));
    expect_end(rig, 0);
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
    Rig *const rig = rig_start(
        (RigSetup){0}, WORDS("sh", "-c", HANG_UPS[_i].script, child_hairpin(), trace_live()));
    AWAIT(rig, trace_count() > 0);
    if (HANG_UPS[_i].paused) {
        rig_tap(rig, 'p');
        AWAIT_TEXT(rig, IN_PAUSE);
    }
    rig_hang_up(rig);
    AWAIT(rig, rig->ended);
    ck_assert(rig->status == -SIGHUP || rig->status == 128 + SIGHUP);
    rig_close(rig);
    trace_expect_complete();
}
END_TEST

START_TEST(lost_telemetry_is_reported_on_the_restored_screen)
{
    const char *const path = scratch_path("pipe");
    ck_assert_int_eq(mkfifo(path, 0600), 0);
    const int reader = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    Rig *const rig =
        rig_start((RigSetup){0}, HAIRPIN("drive", "--auto-throttle", "--telemetry", path));
    AWAIT_TEXT(rig, IN_DRIVE);
    ck_assert_int_eq(close(reader), 0);
    const long edits = rig->emulator.display.edits;
    rig_run(0.1);
    AWAIT(rig, rig->emulator.display.edits > edits);
    rig_send(rig, "qy");
    AWAIT_TEXT(rig, scratch_format("hairpin: %s: Broken pipe", path));
    expect_end(rig, 1);
}
END_TEST

START_TEST(a_bad_telemetry_path_is_reported_before_the_screen_is_taken)
{
    Rig *const rig = rig_start((RigSetup){0}, HAIRPIN("drive", "--telemetry", "/nowhere/t.csv"));
    AWAIT_TEXT(rig, "hairpin: /nowhere/t.csv: No such file");
    ck_assert_ptr_null(memchr(rig->output.bytes, '\033', rig->output.size));
    expect_end(rig, 1);
}
END_TEST

/* Answers to the last frames, key releases and mouse moves are all on their way at the end. */
START_TEST(nothing_leaks_to_the_shell_over_a_long_link)
{
    const RigSetup setup = {.kind = KINDS[_i], .round_trip = 0.1};
    Rig *const rig = expect_drive(setup, "--auto-throttle");
    const int ending = _i == 0 ? 0 : WITH_CTRL + 'c';
    if (ending == 0)
        ck_assert_int_eq(kill(rig->pid, SIGSEGV), 0);
    else
        rig_press(rig, ending);
    while (rig->emulator.modes[MODE_MOUSE_MOVES] && !rig->ended) {
        rig_send(rig, "\033[<35;10;10M");
        rig_run(0.02);
        if (rig->repeating != 0)
            rig_release(rig, ending);
    }
    expect_end(rig, ending == 0 ? -SIGSEGV : -SIGINT);
}
END_TEST

START_TEST(nothing_leaks_from_a_quit_before_the_first_answer)
{
    Rig *const rig = rig_start((RigSetup){.kind.kitty = true, .round_trip = 0.1}, HAIRPIN("race"));
    AWAIT(rig, !rig_idle(rig));
    ck_assert_int_eq(kill(rig->pid, SIGTERM), 0);
    expect_end(rig, -SIGTERM);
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
