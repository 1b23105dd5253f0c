/* Finds the ssh connection by which the player reaches the tmux or screen that the game runs in.
 * The game's own SSH_CONNECTION is out of date after a reattach, so this follows the processes to
 * the client that is attached now, through nested multiplexers too. It only reads /proc, and runs
 * no program. */
#ifndef HAIRPIN_TERM_MULTIPLEXER_H
#define HAIRPIN_TERM_MULTIPLEXER_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    char ends[160]; /* as SSH_CONNECTION has them; empty if the player does not come by ssh */
} SshConnection;

/* Of several clients, the player's is the one that was typed on last. False if none is attached to
 * the multiplexer above `pid`, or /proc cannot tell. It can take milliseconds on a busy host. */
bool multiplexer_find_connection(pid_t pid, SshConnection *connection);

#endif
