/* The editor in a real terminal: over a slow link, and when the game is cut off. */
#include <signal.h>

#include "base/trig.h"
#include "os/folder.h"
#include "support/terminal/expect.h"

enum { BY_SIGHUP, BY_HANG_UP, BY_KILL, WAYS_TO_END };

static PtyHarness *start_editor(PtyHarnessSetup setup)
{
    return pty_harness_start(setup, HAIRPIN("edit"));
}

static void send_mouse(PtyHarness *pty, int code, int x, int y, char final)
{
    pty_harness_send(pty, scratch_format("\033[<%d;%d;%d%c", code, x, y, final));
}

static void draw_loop(PtyHarness *pty)
{
    AWAIT_TEXT(pty, "draw a loop");
    for (int angle = 0; angle <= 360; angle += 6)
        send_mouse(pty, angle == 0 ? 0 : 32, round_int(40 + 30 * trig_direction(angle).x),
                   round_int(12 + 8 * trig_direction(angle).y), 'M');
    send_mouse(pty, 0, 70, 12, 'm');
    AWAIT_TEXT(pty, "Ready");
}

static bool has_draft(void)
{
    FolderList files;
    ck_assert(folder_list(&files, scratch_path("data/hairpin/drafts"), "*.track", &(Error){0}));
    const bool found = files.count > 0;
    folder_list_free(&files);
    return found;
}

START_TEST(a_loop_is_drawn_bent_and_saved_over_a_slow_link)
{
    PtyHarness *const pty = start_editor((PtyHarnessSetup){.kbit = 200, .round_trip = 0.2});
    draw_loop(pty);
    send_mouse(pty, 0, 40, 4, 'M');
    for (int y = 5; y <= 7; y++) {
        send_mouse(pty, 32, 40, y, 'M');
        pty_harness_run(0.02);
    }
    AWAIT_TEXT(pty, "Let go to drop it");
    send_mouse(pty, 0, 40, 7, 'm');
    AWAIT_TEXT(pty, "Enter change");
    pty_harness_send(pty, "sMine\r");
    AWAIT_TEXT(pty, "Saved Mine.track");
    pty_harness_send(pty, "q");
    expect_end(pty, 0);
    EXPECT_IN(expect_output(HAIRPIN("track", "show", "Mine"), ""), "Mine");
}
END_TEST

START_TEST(unsaved_work_outlasts_the_game)
{
    PtyHarness *pty = start_editor((PtyHarnessSetup){0});
    draw_loop(pty);
    if (_i == BY_KILL)
        AWAIT(pty, has_draft());
    if (_i == BY_HANG_UP)
        pty_harness_hang_up(pty);
    else
        ck_assert_int_eq(kill(pty->pid, _i == BY_KILL ? SIGKILL : SIGHUP), 0);
    AWAIT(pty, pty->ended);
    pty_harness_close(pty);

    pty = start_editor((PtyHarnessSetup){0});
    AWAIT_TEXT(pty, "You left Untitled unsaved");
    pty_harness_send(pty, "\r");
    AWAIT_TEXT(pty, "Ready");
    pty_harness_send(pty, "t");
    AWAIT_TEXT(pty, IN_RACE);
    pty_harness_close(pty);
}
END_TEST

RUNNER_SUITE(editing_suite)
{
    const RunnerTest tests[] = {{a_loop_is_drawn_bent_and_saved_over_a_slow_link, 0},
                                {unsaved_work_outlasts_the_game, WAYS_TO_END},
                                {NULL, 0}};
    return runner_suite("editing", tests);
}
