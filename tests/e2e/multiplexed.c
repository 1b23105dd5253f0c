/* The link behind a real tmux or screen, reached through a real sshd. */
#include "support/terminal/expect.h"
#include "support/terminal/ssh_multiplexer.h"
#include "term/multiplexer.h"

static const char *const PROGRAMS[] = {"tmux", "screen"};

static bool start(SshMultiplexer *remote, const char *program, const char *arguments)
{
    if (!expect_tool(program) || !expect_sshd() || !expect_send_queues())
        return false;
    ssh_multiplexer_start(remote, program, arguments);
    AWAIT_TEXT(remote->pty, IN_RACE);
    return true;
}

/* Empty while no client is attached. */
static SshConnection player_connection(const SshMultiplexer *remote)
{
    SshConnection connection;
    return multiplexer_find_connection(ssh_multiplexer_game(remote), &connection)
               ? connection
               : (SshConnection){0};
}

START_TEST(the_player_is_the_client_that_came_last)
{
    SshMultiplexer remote;
    if (!start(&remote, PROGRAMS[_i], "race"))
        return;
    const SshConnection first = player_connection(&remote);
    EXPECT_IN(first.ends, scratch_format(" 127.0.0.1 %d", remote.sshd.port));
    const SshMultiplexer before = remote;
    ssh_multiplexer_attach(&remote);
    AWAIT_TEXT(remote.pty, IN_RACE);
    const SshConnection second = player_connection(&remote);
    EXPECT_IN(second.ends, scratch_format(" 127.0.0.1 %d", remote.sshd.port));
    ck_assert_str_ne(second.ends, first.ends);

    pty_harness_close(remote.pty);
    relay_stop(&remote.relay);
    remote = before;
    AWAIT(remote.pty, strcmp(player_connection(&remote).ends, first.ends) == 0);
    ssh_multiplexer_stop(&remote);
}
END_TEST

/* The game's own SSH_CONNECTION then names a connection that has closed. */
START_TEST(a_slow_link_is_noticed_after_a_reattach)
{
    SshMultiplexer remote;
    if (!expect_time_for("a race behind a slow link") ||
        !start(&remote, PROGRAMS[_i], "race --autopilot --rivals 7 --laps 9"))
        return;
    pty_harness_close(remote.pty);
    relay_stop(&remote.relay);
    ssh_multiplexer_attach(&remote);
    AWAIT(remote.pty,
          pty_harness_shows(remote.pty, IN_RACE) && !pty_harness_shows(remote.pty, "slow link"));
    relay_set(&remote.relay, 64, 0.05);
    AWAIT_TEXT(remote.pty, "slow link");
    ssh_multiplexer_stop(&remote);
}
END_TEST

RUNNER_SUITE(multiplexed_suite)
{
    const RunnerTest tests[] = {
        {the_player_is_the_client_that_came_last, COUNT_OF(PROGRAMS)},
        {a_slow_link_is_noticed_after_a_reattach, COUNT_OF(PROGRAMS)},
        {NULL, 0},
    };
    return runner_suite("multiplexed", tests);
}
