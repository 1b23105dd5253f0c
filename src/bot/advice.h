/* The turn and the speed that the road ahead calls for. The hold timers use them to guess whether a
 * key that has stopped sending is still down. */
#ifndef HAIRPIN_BOT_ADVICE_H
#define HAIRPIN_BOT_ADVICE_H

#include "bot/line.h"
#include "physics/situation.h"
#include "race/race.h"

Situation advice_situation(const Race *race, int index, const Line *line);

#endif
