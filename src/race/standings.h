/* Who is ahead of whom, and by how much. */
#ifndef HAIRPIN_RACE_STANDINGS_H
#define HAIRPIN_RACE_STANDINGS_H

#include "race/state.h"

/* The index of the racer in a place. */
int standings_at(const Race *race, int place);

/* How many milliseconds `behind` trails `ahead` at the last gate that both have passed or, if that
 * is more, the time since `ahead` passed the next gate. False before any gate, or if that gate's
 * time is no longer kept. */
bool standings_gap(const Racer *ahead, const Racer *behind, int now, int *gap);

#endif
