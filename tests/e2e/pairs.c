/* Two players on the real binary, which has to find out what its terminal can do. */
#include "support/runner.h"
#include "support/terminal/expect.h"

static bool has_sent(const PtyHarness *pty, const char *text)
{
    for (size_t at = 0; at + strlen(text) <= pty->output.size; at++)
        if (memcmp(pty->output.bytes + at, text, strlen(text)) == 0)
            return true;
    return false;
}

START_TEST(two_share_the_keys_of_a_terminal_that_is_slow_to_say_it_has_releases)
{
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){.kind.kitty = true, .round_trip = 0.4},
                          HAIRPIN("race", "--players", "2", "--color", "never"));
    AWAIT_TEXT(pty, "w when ready");
    ck_assert(has_sent(pty, "Asking") && !has_sent(pty, "Click"));
    pty_harness_press(pty, 'w');
    pty_harness_press(pty, ARROW_UP);
    AWAIT_TEXT(pty, "Tap Comma on GO");
    expect_quit(pty);
}
END_TEST

START_TEST(a_mouse_that_was_off_is_turned_on_for_the_second_player)
{
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("race", "--players", "2", "--no-mouse"));
    AWAIT_TEXT(pty, "use the mouse");
    ck_assert(!has_sent(pty, "\033[?1003h"));
    pty_harness_send(pty, "\r");
    AWAIT_TEXT(pty, "Click when ready");
    ck_assert(has_sent(pty, "\033[?1003h"));
    pty_harness_send(pty, "w\033[<0;60;12M");
    AWAIT_TEXT(pty, "Tap wheel up on GO");
    expect_quit(pty);
}
END_TEST

START_TEST(too_many_for_the_terminal_or_the_grid_is_a_usage_error)
{
    const char *const command = _i == 0 ? "race" : "cup";
    const Outcome three = child_run(HAIRPIN(command, "--players", "3"), "");
    ck_assert_int_eq(three.status, 2);
    EXPECT_IN(three.err, "at most 2 can race at one terminal");
    const Outcome full = child_run(HAIRPIN(command, "--players", "2", "--rivals", "7"), "");
    ck_assert_int_eq(full.status, 2);
    EXPECT_IN(full.err, "at most 6 rivals");
}
END_TEST

RUNNER_SUITE(pairs_suite)
{
    const RunnerTest tests[] = {
        {two_share_the_keys_of_a_terminal_that_is_slow_to_say_it_has_releases, 1},
        {a_mouse_that_was_off_is_turned_on_for_the_second_player, 1},
        {too_many_for_the_terminal_or_the_grid_is_a_usage_error, 2},
        {NULL, 0},
    };
    return runner_suite("pairs", tests);
}
