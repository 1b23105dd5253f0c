#include "support/terminal/tmux.h"

#include "support/scratch.h"

enum { WORDS_MAX = 32 };

static int started;

static const char *socket_path(void)
{
    return scratch_path(scratch_format("tmux-%d", started));
}

PtyHarness *tmux_start(PtyHarnessSetup setup, Words command)
{
    const char *const settings = scratch_write("tmux.conf", "set -g destroy-unattached on\n");
    started++;
    const char *words[WORDS_MAX] = {"tmux", "-u", "-S", socket_path(), "-f", settings, "new"};
    int count = 0;
    while (words[count] != NULL)
        count++;
    while (*command != NULL && count < WORDS_MAX - 1)
        words[count++] = *command++;
    return pty_harness_start(setup, words);
}
