/* The game in a real tmux or screen, reached through a real sshd and a relay that can be slowed.
 * The game and its multiplexer end soon after this process does, however that ends. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_SSH_MULTIPLEXER_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_SSH_MULTIPLEXER_H

#include "support/terminal/relay.h"
#include "support/terminal/sshd.h"

typedef struct {
    bool is_tmux;
    const char *folder; /* of the multiplexer's socket and the game's pid */
    Sshd sshd;
    Relay relay;     /* of the newest connection */
    PtyHarness *pty; /* the same */
} SshMultiplexer;

/* `program` is "tmux" or "screen". The game's arguments are a line of shell. */
void ssh_multiplexer_start(SshMultiplexer *remote, const char *program, const char *arguments);

/* Attaches through a new connection and relay. The old ones are left open for the caller to end. */
void ssh_multiplexer_attach(SshMultiplexer *remote);

/* 0 until it has started. */
pid_t ssh_multiplexer_game(const SshMultiplexer *remote);

void ssh_multiplexer_stop(SshMultiplexer *remote);

#endif
