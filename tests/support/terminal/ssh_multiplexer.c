#include "support/terminal/ssh_multiplexer.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/scratch.h"

/* The settings leave the game all 24 rows, and make screen pass on 256 colours. */
static const char *command_start(const SshMultiplexer *remote)
{
    if (remote->is_tmux)
        return scratch_format("exec tmux -u -S %s/tmux -f %s", remote->folder,
                              scratch_write("tmux.conf", "set -g status off\n"));
    return scratch_format("SCREENDIR=%s exec screen -U -c %s", remote->folder,
                          scratch_write("screenrc", "startup_message off\nterm screen-256color\n"));
}

static void connect_and_run(SshMultiplexer *remote, const char *arguments)
{
    remote->relay = relay_start(remote->sshd.port);
    Sshd through_relay = remote->sshd;
    through_relay.port = remote->relay.port;
    remote->pty = sshd_connect(&through_relay, (PtyHarnessSetup){0},
                               scratch_format("%s %s", command_start(remote), arguments));
}

void ssh_multiplexer_start(SshMultiplexer *remote, const char *program, const char *arguments)
{
    static int started;
    *remote = (SshMultiplexer){.is_tmux = strcmp(program, "tmux") == 0,
                               .folder = scratch_path(scratch_format("mux%d", ++started))};
    char *const game = realpath(child_hairpin(), NULL);
    scratch_require(game != NULL && mkdir(remote->folder, 0700) == 0, remote->folder);
    const char *const pane = scratch_write(
        "pane.sh", scratch_format("echo $$ >%s.pid\n"
                                  "(while kill -0 %ld; do sleep 1; done; kill $$) 2>/dev/null &\n"
                                  "exec '%s' %s\n",
                                  remote->folder, (long)getpid(), game, arguments));
    free(game);
    sshd_start(&remote->sshd);
    connect_and_run(remote, scratch_format("%ssh %s", remote->is_tmux ? "new " : "", pane));
}

void ssh_multiplexer_attach(SshMultiplexer *remote)
{
    connect_and_run(remote, remote->is_tmux ? "attach" : "-x");
}

pid_t ssh_multiplexer_game(const SshMultiplexer *remote)
{
    return (pid_t)strtol(scratch_read(scratch_format("%s.pid", remote->folder)), NULL, 10);
}

void ssh_multiplexer_stop(SshMultiplexer *remote)
{
    const pid_t game = ssh_multiplexer_game(remote);
    if (game > 0 && !remote->pty->ended)
        (void)kill(game, SIGKILL);
    pty_harness_close(remote->pty);
    relay_stop(&remote->relay);
    sshd_stop(&remote->sshd);
}
