/* One process of the game in a monkey's hands. Each call fails the test if the game crashes or
 * hangs. */
#ifndef HAIRPIN_TESTS_E2E_MONKEY_MONKEY_GAME_H
#define HAIRPIN_TESTS_E2E_MONKEY_MONKEY_GAME_H

#include "e2e/monkey/monkey_events.h"
#include "e2e/monkey/monkey_sights.h"

/* The data folder of a game that begins in the editor. */
#define MONKEY_EDITING "editing"

typedef struct {
    long events, games;
    long events_at[SIGHT_COUNT]; /* those sent straight after that screen was seen */
} Tally;

typedef struct {
    PtyHarness *pty;
    Rng rng;
    Tally *tally;
    const char *name; /* for failures */
    const char *home; /* of its settings; games share their records, unless they are a guest's */
    bool joined;      /* it was started on a server, and so has no solo race */
    Buffer last_look;
} MonkeyGame;

/* `words` follow the game's name. */
MonkeyGame monkey_start(const char *name, Words words, uint64_t seed, Tally *tally);

/* Presses each of these keys, so that none is taken for a repeat. */
void monkey_type(MonkeyGame *game, const char *keys);

/* Sends a few random events, and waits until the game has read them or has ended. */
void monkey_burst(MonkeyGame *game, Sight at, Temper temper);

/* Has the game draw a whole new picture, in a window of this size. */
void monkey_redraw(MonkeyGame *game, int columns, int rows);

/* What the game shows now. */
Sight monkey_sight(const MonkeyGame *game);

/* Redraws at 80x24, and says what that shows. */
Sight monkey_look(MonkeyGame *game);

/* Fails the test, with the screen and what the game wrote on standard error. */
void monkey_fail(MonkeyGame *game, const char *what);

/* Quits by the keys, whichever those now are, so that the game gets as far as its leak check. */
void monkey_quit(MonkeyGame *game);

/* Waits for the end, checks the status, the terminal and standard error, and closes the pty. */
void monkey_finish(MonkeyGame *game);

#endif
