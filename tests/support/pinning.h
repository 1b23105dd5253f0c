/* What the pins of the rules and of the bots share: a track, and a hash of every bit of a race. */
#ifndef HAIRPIN_TESTS_SUPPORT_PINNING_H
#define HAIRPIN_TESTS_SUPPORT_PINNING_H

#include "race/race.h"

/* It wraps, and has ice, gravel, boost and oil. It lists the car, the power car and the ship. */
Track pinning_track(void);

uint64_t pinning_mix_body(uint64_t hash, const Body *body);

/* Mixes in each racer's body and last lap. */
uint64_t pinning_mix_race(uint64_t hash, const Race *race);

#endif
