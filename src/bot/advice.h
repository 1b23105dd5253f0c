/* What the road ahead asks of a racer. The hold timers use it to settle what the keyboard leaves
 * open: whether a key that has gone silent is still down. */
#ifndef HAIRPIN_BOT_ADVICE_H
#define HAIRPIN_BOT_ADVICE_H

#include "bot/line.h"
#include "physics/situation.h"
#include "race/race.h"

Situation advice_situation(const Race *race, int index, const Line *line);

#endif
