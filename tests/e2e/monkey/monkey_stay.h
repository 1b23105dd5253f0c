/* The long stay: one game that is taken from screen to screen, in and out, and never quit, so that
 * memory which it keeps adds up. */
#ifndef HAIRPIN_TESTS_E2E_MONKEY_MONKEY_STAY_H
#define HAIRPIN_TESTS_E2E_MONKEY_MONKEY_STAY_H

#include "e2e/monkey/monkey_game.h"

/* It is a kiosk's, since that menu leads to the lobby as well as to every solo mode. */
MonkeyGame monkey_stay_start(uint64_t seed, Tally *tally);

/* Goes from the menu into one of its items, wanders there, and comes back. */
void monkey_stay_wander(MonkeyGame *game);

#endif
