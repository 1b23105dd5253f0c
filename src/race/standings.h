/* Who is ahead of whom, and by how much. */
#ifndef HAIRPIN_RACE_STANDINGS_H
#define HAIRPIN_RACE_STANDINGS_H

#include "race/race.h"

/* The index of the racer in a place. */
int standings_at(const Race *race, int place);

/* How many milliseconds one racer trails another, as of the last gate that both have passed, or
 * at least how long ago the first passed the next. False before any gate, or when it is too long
 * ago. */
bool standings_gap(const Racer *ahead, const Racer *behind, int now, int *gap);

#endif
