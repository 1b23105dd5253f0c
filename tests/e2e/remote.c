/* Playing through the real programs that come between a player and the game: tmux and OpenSSH. */
#include <signal.h>
#include <stdlib.h>

#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/sshd.h"
#include "support/terminal/tmux.h"
#include "support/terminal/trace.h"

/* A line of shell that fails unless whatever the game saves would go to the scratch folder. */
static const char *homes_line(void)
{
    const char *line = "true";
    for (Words home = child_homes(); *home != NULL; home++)
        line = scratch_format("%s && env | grep -qxF '%s'", line, *home);
    return line;
}

/* A line of shell that starts free drive from any folder, and writes its status to a file. */
static const char *drive_line(const char *status_path)
{
    char *const game = realpath(child_hairpin(), NULL);
    ck_assert_ptr_nonnull(game);
    const char *const line = scratch_format("%s && '%s' drive --telemetry %s; echo $? >%s",
                                            homes_line(), game, trace_live(), status_path);
    free(game);
    return line;
}

static void drive_and_resize(PtyHarness *pty)
{
    AWAIT_TEXT(pty, IN_DRIVE);
    pty_harness_press(pty, ARROW_UP);
    AWAIT(pty, trace_last().throttle == 1 && !pty_harness_shows(pty, IN_DRIVE "  0.0"));
    pty_harness_press(pty, ARROW_RIGHT);
    AWAIT(pty, trace_last().throttle == 1 && trace_last().steer > 0);
    pty_harness_release(pty, ARROW_RIGHT);
    pty_harness_release(pty, ARROW_UP);
    pty_harness_resize(pty, 30, 10);
    AWAIT_TEXT(pty, "Need 40x12");
    pty_harness_resize(pty, 100, 30);
    AWAIT(pty, strstr(grid_text(pty_harness_grid(pty), 28, 2, &pty->text), IN_DRIVE) != NULL);
}

START_TEST(the_game_plays_inside_tmux)
{
    if (!expect_tool("tmux"))
        return;
    const char *const status = scratch_path("status");
    PtyHarness *const pty = tmux_start((PtyHarnessSetup){0}, WORDS("sh", "-c", drive_line(status)));
    drive_and_resize(pty);
    expect_quit(pty);
    ck_assert_str_eq(scratch_read(status), "0\n");
    trace_expect_complete();
}
END_TEST

/* The client's TERM and locale are ones that the host lacks, as they often are. */
START_TEST(the_game_plays_over_ssh)
{
    if (!expect_sshd())
        return;
    Sshd sshd;
    sshd_start(&sshd);
    const char *const status = scratch_path("status");
    const PtyHarnessSetup setup = {.kind.kitty = true,
                                   .round_trip = 0.04,
                                   .environment =
                                       WORDS("TERM=xterm-unheard-of", "LANG=xx_XX.UTF-8")};
    PtyHarness *const pty = sshd_connect(&sshd, setup, drive_line(status));
    drive_and_resize(pty);
    AWAIT(pty, trace_last().throttle == 0);
    AWAIT_TEXT(pty, "▲");
    expect_quit(pty);
    ck_assert_str_eq(scratch_read(status), "0\n");
    trace_expect_complete();
    sshd_stop(&sshd);
}
END_TEST

START_TEST(a_dropped_connection_ends_the_game)
{
    if (!expect_sshd())
        return;
    Sshd sshd;
    sshd_start(&sshd);
    const char *const status = scratch_path("status");
    PtyHarness *const pty = sshd_connect(&sshd, (PtyHarnessSetup){0},
                                         scratch_format("trap : HUP; %s", drive_line(status)));
    AWAIT(pty, trace_count() > 0);
    ck_assert_int_eq(kill(pty->pid, SIGKILL), 0);
    AWAIT(pty, strtol(scratch_read(status), NULL, 10) == 128 + SIGHUP);
    pty_harness_close(pty);
    trace_expect_complete();
    sshd_stop(&sshd);
}
END_TEST

RUNNER_SUITE(remote_suite)
{
    return runner_suite("remote", (const RunnerTest[]){{the_game_plays_inside_tmux, 1},
                                                       {the_game_plays_over_ssh, 1},
                                                       {a_dropped_connection_ends_the_game, 1},
                                                       {NULL, 0}});
}
