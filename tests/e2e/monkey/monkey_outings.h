/* Outings: a new game is led to one screen, gets random input from there on, and is quit. */
#ifndef HAIRPIN_TESTS_E2E_MONKEY_MONKEY_OUTINGS_H
#define HAIRPIN_TESTS_E2E_MONKEY_MONKEY_OUTINGS_H

#include "e2e/monkey/monkey_game.h"

/* How long the way to a screen takes: no time, one lap of a tiny track, or whole races. */
typedef enum { WAY_SHORT, WAY_LAP, WAY_LONG } Way;

/* Every game runs in the current folder, where a server has this socket, and a race is on in the
 * room "arena". */
#define MONKEY_SOCKET "--socket=socket"

/* Writes the files that the outings open. */
void monkey_outings_prepare(void);

/* Makes the next outing, and returns false if it was the last of a round. One whose way is not
 * short is only set off, unless that is longer than `longest`, and later calls lead it on. */
bool monkey_outings_next(Rng *seeds, Way longest, int bursts, Tally *tally);

/* Waits for those that are under way, and finishes them. */
void monkey_outings_gather(int bursts);

/* Whether only a longer way than this leads to a screen. */
bool monkey_outings_miss(Sight sight, Way longest);

#endif
