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

static Rig *start_shell(RigSetup setup, const char *script)
{
    return rig_start(setup, WORDS("sh", "-c", scratch_format("%s%s", PRELUDE, script),
                                  child_hairpin(), scratch_path("jobs")));
}

static Rig *start_and_suspend(RigSetup setup, const char *script)
{
    Rig *const rig = start_shell(setup, script);
    AWAIT_TEXT(rig, IN_DRIVE);
    expect_protocol(rig);
    rig_tap(rig, WITH_CTRL + 'z');
    return rig;
}

static const EmulatorKind KINDS[] = {{0}, {.kitty = true}, {.win32 = true}};

START_TEST(ctrl_z_gives_the_terminal_back_and_fg_resumes_paused)
{
    Rig *const rig = start_and_suspend((RigSetup){.kind = KINDS[_i]},
                                       "\"$game\" drive; prompt 1; fg; prompt 2; fg");
    for (int round = 1; round <= 2; round++) {
        AWAIT_TEXT(rig, scratch_format("prompt %d", round));
        expect_restored(rig);
        rig_resize(rig, 80, 24 + round);
        rig_tap(rig, ENTER);
        AWAIT_TEXT(rig, IN_PAUSE);
        AWAIT(rig, strstr(grid_text(rig_grid(rig), 23 + round, 1, &rig->text), IN_DRIVE) != NULL);
        expect_protocol(rig);
        if (round == 1)
            rig_tap(rig, WITH_CTRL + 'z');
    }
    expect_quit(rig);
}
END_TEST

/* A shell that edits its command line keeps the terminal in modes of its own meanwhile. */
START_TEST(bg_waits_for_fg_and_never_takes_the_shells_modes)
{
    Rig *const rig = start_and_suspend(
        (RigSetup){0}, "\"$game\" drive; modes=$(stty -g); stty -icanon -echo\n"
                       "bg; until_job Stop; bg; until_job Stop; stty \"$modes\"; prompt 1; fg");
    AWAIT_TEXT(rig, "prompt 1");
    expect_restored(rig);
    rig_tap(rig, ENTER);
    AWAIT_TEXT(rig, IN_PAUSE);
    expect_quit(rig);
}
END_TEST

START_TEST(a_game_started_in_the_background_waits_for_fg)
{
    Rig *const rig = start_shell((RigSetup){0}, "\"$game\" drive & until_job Stop; prompt 1; fg");
    AWAIT_TEXT(rig, "prompt 1");
    expect_restored(rig);
    rig_tap(rig, ENTER);
    AWAIT_TEXT(rig, IN_DRIVE);
    expect_quit(rig);
}
END_TEST

START_TEST(a_stopped_game_can_be_killed)
{
    Rig *const rig = start_and_suspend(
        (RigSetup){0}, scratch_format("\"$game\" drive; %s kill %%1; bg; until_job Terminated",
                                      _i == 0 ? "" : "bg; until_job Stop;"));
    expect_end(rig, 0);
}
END_TEST

/* If the key's signal reached the script at once, the shell would take the terminal back while the
 * game still had answers to collect. */
START_TEST(ctrl_z_stops_a_script_only_once_the_terminal_is_restored)
{
    Rig *const rig = start_and_suspend((RigSetup){.kind = KINDS[_i], .round_trip = 0.05},
                                       "sh -c '\"$0\" drive; exit' \"$game\"; prompt 1; fg");
    AWAIT_TEXT(rig, "prompt 1");
    expect_restored(rig);
    rig_tap(rig, ENTER);
    AWAIT_TEXT(rig, IN_PAUSE);
    expect_quit(rig);
}
END_TEST

START_TEST(ctrl_c_ends_a_script_only_once_the_terminal_is_restored)
{
    Rig *const rig =
        start_shell((RigSetup){.kind = KINDS[_i], .round_trip = 0.05},
                    "trap : INT; sh -c '\"$0\" drive; echo carried on' \"$game\"; prompt $?");
    AWAIT_TEXT(rig, IN_DRIVE);
    expect_protocol(rig);
    rig_tap(rig, WITH_CTRL + 'c');
    AWAIT_TEXT(rig, "prompt ");
    expect_restored(rig);
    ck_assert(rig_shows(rig, "prompt 130") && !rig_shows(rig, "carried on"));
    rig_close(rig);
}
END_TEST

static bool is_cooked(const Rig *rig)
{
    struct termios modes;
    return tcgetattr(rig->slave, &modes) == 0 && (modes.c_lflag & ICANON) != 0;
}

START_TEST(a_game_whose_script_was_killed_restores_the_terminal_from_the_background)
{
    Rig *const rig = start_shell((RigSetup){.kind.mute = true},
                                 "sh -c '\"$0\" drive; exit' \"$game\"; prompt 1");
    AWAIT_TEXT(rig, IN_DRIVE);
    const pid_t job = tcgetpgrp(rig->master);
    ck_assert(job > 1 && job != rig->pid && kill(-job, SIGTERM) == 0);
    AWAIT(rig, is_cooked(rig) && emulator_leftover(&rig->emulator) == NULL);
    rig_close(rig);
}
END_TEST

/* As under 'ssh -t host hairpin', where no shell could ever continue it. */
START_TEST(ctrl_z_only_pauses_where_there_is_no_job_control)
{
    Rig *const rig = expect_drive((RigSetup){.kind = KINDS[_i]}, NULL);
    rig_tap(rig, WITH_CTRL + 'z');
    AWAIT_TEXT(rig, IN_PAUSE);
    expect_quit(rig);
}
END_TEST

/* Only the signal can pause it after the short stop, and the long one is worth 60 steps. */
START_TEST(an_uncatchable_stop_pauses_and_does_not_fast_forward)
{
    Rig *const rig = expect_drive((RigSetup){.kind.kitty = true}, NULL);
    int status = 0;
    ck_assert(kill(rig->pid, SIGSTOP) == 0 && waitpid(rig->pid, &status, WUNTRACED) == rig->pid);
    rig_run(_i == 0 ? 0.05 : 1);
    const int steps = trace_count();
    ck_assert_int_eq(kill(rig->pid, SIGCONT), 0);
    AWAIT_TEXT(rig, IN_PAUSE);
    ck_assert_int_lt(trace_count(), steps + 40);
    expect_quit(rig);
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
