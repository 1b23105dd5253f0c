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

static void drive_and_resize(Rig *rig)
{
    AWAIT_TEXT(rig, IN_DRIVE);
    rig_press(rig, ARROW_UP);
    AWAIT(rig, trace_last().throttle == 1 && !rig_shows(rig, IN_DRIVE "  0.0"));
    rig_press(rig, ARROW_RIGHT);
    AWAIT(rig, trace_last().throttle == 1 && trace_last().steer > 0);
    rig_release(rig, ARROW_RIGHT);
    rig_release(rig, ARROW_UP);
    rig_resize(rig, 30, 10);
    AWAIT_TEXT(rig, "Need 40x12");
    rig_resize(rig, 100, 30);
    AWAIT(rig, strstr(grid_text(rig_grid(rig), 28, 2, &rig->text), IN_DRIVE) != NULL);
}

START_TEST(the_game_plays_inside_tmux)
{
    if (!expect_tool("tmux"))
        return;
    const char *const status = scratch_path("status");
    Rig *const rig = tmux_start((RigSetup){0}, WORDS("sh", "-c", drive_line(status)));
    drive_and_resize(rig);
    expect_quit(rig);
    ck_assert_str_eq(scratch_read(status), "0\n");
    trace_expect_complete();
}
END_TEST

/* The client's TERM and locale are ones that the host lacks, as they often are. */
START_TEST(the_game_plays_over_ssh)
{
    Sshd sshd;
    if (!sshd_start(&sshd))
        return;
    const char *const status = scratch_path("status");
    const RigSetup setup = {.kind.kitty = true,
                            .round_trip = 0.04,
                            .environment = WORDS("TERM=xterm-unheard-of", "LANG=xx_XX.UTF-8")};
    Rig *const rig = sshd_connect(&sshd, setup, drive_line(status));
    drive_and_resize(rig);
    AWAIT(rig, trace_last().throttle == 0);
    AWAIT_TEXT(rig, "▲");
    expect_quit(rig);
    ck_assert_str_eq(scratch_read(status), "0\n");
    trace_expect_complete();
    sshd_stop(&sshd);
}
END_TEST

START_TEST(a_dropped_connection_ends_the_game)
{
    Sshd sshd;
    if (!sshd_start(&sshd))
        return;
    const char *const status = scratch_path("status");
    Rig *const rig =
        sshd_connect(&sshd, (RigSetup){0}, scratch_format("trap : HUP; %s", drive_line(status)));
    AWAIT(rig, trace_count() > 0);
    ck_assert_int_eq(kill(rig->pid, SIGKILL), 0);
    AWAIT(rig, strtol(scratch_read(status), NULL, 10) == 128 + SIGHUP);
    rig_close(rig);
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
