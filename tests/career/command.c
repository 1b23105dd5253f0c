/* hairpin career, through the real binary. */
#include "career/events.h"
#include "support/runner.h"
#include "support/scratch.h"
#include "support/terminal/expect.h"
#include "support/terminal/samples.h"

#define IN_HOME "export XDG_DATA_HOME=$PWD/own; "

static void lay_out(void)
{
    samples_enter();
    samples_run("mkdir -p own/hairpin/career && "
                "cp \"$HAIRPIN_SOURCE\"/tests/data/format-1.career own/hairpin/career/progress");
}

START_TEST(piped_it_lists_every_event_or_one)
{
    lay_out();
    const char *const csv = samples_run(IN_HOME "hairpin career").out;
    EXPECT_IN(csv, "event,tier,track,format,vehicle,stars\nsteering,1,steering,circuit,kart,3\n");
    EXPECT_IN(csv, "\nwings,2,valley,trial,plane,0\n");
    EXPECT_IN(samples_run(IN_HOME "hairpin career | wc -l").out,
              scratch_format("%d", EVENTS_COUNT + 1));
    ck_assert_str_eq(samples_run(IN_HOME "hairpin career braking | sed 1d").out,
                     "braking,1,braking,circuit,car,2\n");
    EXPECT_IN(samples_run("hairpin career nowhere 2>&1 || [ $? = 2 ]").out,
              "unknown event 'nowhere'");
}
END_TEST

START_TEST(the_autopilot_runs_a_locked_event_and_earns_nothing)
{
    lay_out();
    const char *const csv =
        samples_run(
            IN_HOME
            "hairpin career viper --autopilot --headless --record duel.replay && "
            "hairpin replay duel.replay --verify && "
            "cmp \"$HAIRPIN_SOURCE\"/tests/data/format-1.career own/hairpin/career/progress")
            .out;
    EXPECT_IN(csv, ",Viper,car,4,");
    EXPECT_IN(csv, ",You,car,4,");
}
END_TEST

START_TEST(on_a_terminal_a_locked_event_says_what_opens_it)
{
    PtyHarness *const pty = pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("career", "finch"));
    AWAIT_TEXT(pty, "finch is in the Village League, which opens on Graduation");
    pty_harness_close(pty);
}
END_TEST

RUNNER_SUITE(career_command_suite)
{
    return runner_suite(
        "career-command",
        (const RunnerTest[]){{piped_it_lists_every_event_or_one, 0},
                             {the_autopilot_runs_a_locked_event_and_earns_nothing, 0},
                             {on_a_terminal_a_locked_event_says_what_opens_it, 0},
                             {NULL, 0}});
}
