/* Suspending and resuming under the job control of a real shell. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/trace.h"

/* `prompt` waits for Enter, and `until_job` until the shell's list of jobs has a word in it. */
static const char PRELUDE[] =
    "set -m; list=$1; game=$0\n"
    "prompt() { echo \"prompt $1\"; read -r line; }\n"
    "until_job() { until jobs >\"$list\"; grep -q \"$1\" \"$list\"; do sleep 0.02; done; }\n";

static PtyHarness *start_shell(PtyHarnessSetup setup, const char *script)
{
    return pty_harness_start(setup, WORDS("sh", "-c", scratch_format("%s%s", PRELUDE, script),
                                          child_hairpin(), scratch_path("jobs")));
}

static PtyHarness *start_and_suspend(PtyHarnessSetup setup, const char *script)
{
    PtyHarness *const pty = start_shell(setup, script);
    AWAIT_TEXT(pty, IN_DRIVE);
    expect_protocol(pty);
    pty_harness_tap(pty, WITH_CTRL + 'z');
    return pty;
}

static const EmulatorKind KINDS[] = {{0}, {.kitty = true}, {.win32 = true}};

START_TEST(ctrl_z_gives_the_terminal_back_and_fg_resumes_paused)
{
    PtyHarness *const pty = start_and_suspend((PtyHarnessSetup){.kind = KINDS[_i]},
                                              "\"$game\" drive; prompt 1; fg; prompt 2; fg");
    for (int round = 1; round <= 2; round++) {
        AWAIT_TEXT(pty, scratch_format("prompt %d", round));
        expect_restored(pty);
        pty_harness_resize(pty, 80, 24 + round);
        pty_harness_tap(pty, ENTER);
        AWAIT_TEXT(pty, IN_PAUSE);
        AWAIT(pty, strstr(grid_text(pty_harness_grid(pty), 23 + round, 1, &pty->text), IN_DRIVE) !=
                       NULL);
        expect_protocol(pty);
        if (round == 1)
            pty_harness_tap(pty, WITH_CTRL + 'z');
    }
    expect_quit(pty);
}
END_TEST

/* A shell that edits its command line keeps the terminal in modes of its own meanwhile. */
START_TEST(bg_waits_for_fg_and_never_takes_the_shells_modes)
{
    PtyHarness *const pty =
        start_and_suspend((PtyHarnessSetup){0},
                          "\"$game\" drive; modes=$(stty -g); stty -icanon -echo\n"
                          "bg; until_job Stop; bg; until_job Stop; stty \"$modes\"; prompt 1; fg");
    AWAIT_TEXT(pty, "prompt 1");
    expect_restored(pty);
    pty_harness_tap(pty, ENTER);
    AWAIT_TEXT(pty, IN_PAUSE);
    expect_quit(pty);
}
END_TEST

START_TEST(a_game_started_in_the_background_waits_for_fg)
{
    PtyHarness *const pty =
        start_shell((PtyHarnessSetup){0}, "\"$game\" drive & until_job Stop; prompt 1; fg");
    AWAIT_TEXT(pty, "prompt 1");
    expect_restored(pty);
    pty_harness_tap(pty, ENTER);
    AWAIT_TEXT(pty, IN_DRIVE);
    expect_quit(pty);
}
END_TEST

START_TEST(a_stopped_game_can_be_killed)
{
    PtyHarness *const pty =
        start_and_suspend((PtyHarnessSetup){0},
                          scratch_format("\"$game\" drive; %s kill %%1; bg; until_job Terminated",
                                         _i == 0 ? "" : "bg; until_job Stop;"));
    expect_end(pty, 0);
}
END_TEST

/* If the key's signal reached the script at once, the shell would take the terminal back while the
 * game still had answers to collect. */
START_TEST(ctrl_z_stops_a_script_only_once_the_terminal_is_restored)
{
    PtyHarness *const pty =
        start_and_suspend((PtyHarnessSetup){.kind = KINDS[_i], .round_trip = 0.05},
                          "sh -c '\"$0\" drive; exit' \"$game\"; prompt 1; fg");
    AWAIT_TEXT(pty, "prompt 1");
    expect_restored(pty);
    pty_harness_tap(pty, ENTER);
    AWAIT_TEXT(pty, IN_PAUSE);
    expect_quit(pty);
}
END_TEST

START_TEST(ctrl_c_ends_a_script_only_once_the_terminal_is_restored)
{
    PtyHarness *const pty =
        start_shell((PtyHarnessSetup){.kind = KINDS[_i], .round_trip = 0.05},
                    "trap : INT; sh -c '\"$0\" drive; echo carried on' \"$game\"; prompt $?");
    AWAIT_TEXT(pty, IN_DRIVE);
    expect_protocol(pty);
    pty_harness_tap(pty, WITH_CTRL + 'c');
    AWAIT_TEXT(pty, "prompt ");
    expect_restored(pty);
    ck_assert(pty_harness_shows(pty, "prompt 130") && !pty_harness_shows(pty, "carried on"));
    pty_harness_close(pty);
}
END_TEST

static bool is_cooked(const PtyHarness *pty)
{
    struct termios modes;
    return tcgetattr(pty->slave, &modes) == 0 && (modes.c_lflag & ICANON) != 0;
}

START_TEST(a_game_whose_script_was_killed_restores_the_terminal_from_the_background)
{
    PtyHarness *const pty = start_shell((PtyHarnessSetup){.kind.mute = true},
                                        "sh -c '\"$0\" drive; exit' \"$game\"; prompt 1");
    AWAIT_TEXT(pty, IN_DRIVE);
    const pid_t job = tcgetpgrp(pty->master);
    ck_assert(job > 1 && job != pty->pid && kill(-job, SIGTERM) == 0);
    AWAIT(pty, is_cooked(pty) && emulator_leftover(&pty->emulator) == NULL);
    pty_harness_close(pty);
}
END_TEST

/* As under 'ssh -t host hairpin', where no shell could ever continue it. */
START_TEST(ctrl_z_only_pauses_where_there_is_no_job_control)
{
    PtyHarness *const pty = expect_drive((PtyHarnessSetup){.kind = KINDS[_i]}, NULL);
    pty_harness_tap(pty, WITH_CTRL + 'z');
    AWAIT_TEXT(pty, IN_PAUSE);
    expect_quit(pty);
}
END_TEST

/* Only the signal can pause it after the short stop, and the long one is worth 60 steps. */
START_TEST(an_uncatchable_stop_pauses_and_does_not_fast_forward)
{
    PtyHarness *const pty = expect_drive((PtyHarnessSetup){.kind.kitty = true}, NULL);
    int status = 0;
    ck_assert(kill(pty->pid, SIGSTOP) == 0 && waitpid(pty->pid, &status, WUNTRACED) == pty->pid);
    pty_harness_run(_i == 0 ? 0.05 : 1);
    const int steps = trace_count();
    ck_assert_int_eq(kill(pty->pid, SIGCONT), 0);
    AWAIT_TEXT(pty, IN_PAUSE);
    ck_assert_int_lt(trace_count(), steps + 40);
    expect_quit(pty);
}
END_TEST

RUNNER_SUITE(jobs_suite)
{
    return runner_suite(
        "jobs", (const RunnerTest[]){
                    {ctrl_z_gives_the_terminal_back_and_fg_resumes_paused, COUNT_OF(KINDS)},
                    {bg_waits_for_fg_and_never_takes_the_shells_modes, 1},
                    {a_game_started_in_the_background_waits_for_fg, 1},
                    {a_stopped_game_can_be_killed, 2},
                    {ctrl_z_stops_a_script_only_once_the_terminal_is_restored, 2},
                    {ctrl_c_ends_a_script_only_once_the_terminal_is_restored, 2},
                    {a_game_whose_script_was_killed_restores_the_terminal_from_the_background, 1},
                    {ctrl_z_only_pauses_where_there_is_no_job_control, 2},
                    {an_uncatchable_stop_pauses_and_does_not_fast_forward, 2},
                    {NULL, 0}});
}
