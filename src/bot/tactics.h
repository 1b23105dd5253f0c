/* How a rival changes its driving to suit the format. */
#ifndef HAIRPIN_BOT_TACTICS_H
#define HAIRPIN_BOT_TACTICS_H

#include "bot/rivals.h"
#include "race/race.h"

/* The skill that a racer drives with now, given its usual one. One that is about to go out drives
 * harder and makes more mistakes, and the one just ahead of it blocks. For a score, it drifts more
 * bends, and takes care of a large chain. */
Skill tactics_skill(Skill usual, const Race *race, const Racer *racer);

#endif
