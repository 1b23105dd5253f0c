/* What a slow link and the settings for one do to the real game's picture. */
#include "os/folder.h"
#include "support/terminal/expect.h"

static void write_settings(const char *text)
{
    ck_assert(folder_make(scratch_path("config/hairpin"), &(Error){0}));
    (void)scratch_write("config/hairpin/settings", text);
}

static PtyHarness *start_slow_race(void)
{
    return pty_harness_start((PtyHarnessSetup){0},
                             HAIRPIN("race", "--autopilot", "--rivals", "7", "--kbit", "64"));
}

START_TEST(the_picture_is_coarse_while_it_moves_and_sharp_in_a_pause)
{
    PtyHarness *const pty = start_slow_race();
    AWAIT(pty, pty_harness_shows(pty, "slow link") && pty_harness_shows(pty, "0:01."));
    pty_harness_tap(pty, 'p');
    AWAIT(pty, pty_harness_shows(pty, IN_PAUSE) && !pty_harness_shows(pty, "slow link"));
    pty_harness_tap(pty, 'p');
    AWAIT(pty, !pty_harness_shows(pty, IN_PAUSE) && pty_harness_shows(pty, "slow link"));
    expect_quit(pty);
}
END_TEST

START_TEST(full_detail_keeps_it_sharp)
{
    write_settings("detail = full\n");
    PtyHarness *const pty = start_slow_race();
    AWAIT(pty, pty_harness_shows(pty, "0:01.") || pty_harness_shows(pty, "0:02."));
    ck_assert(!pty_harness_shows(pty, "slow link"));
    expect_quit(pty);
}
END_TEST

START_TEST(a_setting_changes_the_budget_of_a_link_that_cannot_be_measured)
{
    write_settings(_i == 0 ? "" : "link-budget = 300\n");
    const PtyHarnessSetup setup = {.kind.mute = true, .environment = WORDS("SSH_TTY=/dev/pts/0")};
    PtyHarness *const pty = pty_harness_start(setup, HAIRPIN("keys"));
    AWAIT_TEXT(pty, _i == 0 ? "budget 2000 kbit/s" : "budget 300 kbit/s");
    pty_harness_close(pty);
}
END_TEST

RUNNER_SUITE(slow_link_suite)
{
    const RunnerTest tests[] = {
        {the_picture_is_coarse_while_it_moves_and_sharp_in_a_pause, 1},
        {full_detail_keeps_it_sharp, 1},
        {a_setting_changes_the_budget_of_a_link_that_cannot_be_measured, 2},
        {NULL, 0},
    };
    return runner_suite("slow-link", tests);
}
