/* The samples, laid out in the scratch folder as a player's home and a host's. */
#ifndef HAIRPIN_TESTS_RELEASE_HOMES_H
#define HAIRPIN_TESTS_RELEASE_HOMES_H

#include "support/terminal/expect.h"

/* Lays them out, and makes the scratch folder the current one. */
void homes_lay_out(void);

/* Starts a command in a terminal, as "player" or "host". It may name the game as hairpin. */
PtyHarness *homes_start(const char *home, const char *command);

/* Runs such a command as the player, to its end and with no terminal. */
Outcome homes_run(const char *command);

/* Checks that each file and link that was laid out in a home is still there, and is the same. */
void homes_expect_unchanged(void);

#endif
