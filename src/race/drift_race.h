/* The drift race: the highest score over the laps wins. A drift pays only on the road, in a bend
 * that goes its way, and over new ground. Each bend raises the chain's multiplier, and a boost
 * keeps the chain open. The line banks it; a crash, a spin or a rescue loses it. Racers pass
 * through each other, so nobody loses a chain by another's fault. */
#ifndef HAIRPIN_RACE_DRIFT_RACE_H
#define HAIRPIN_RACE_DRIFT_RACE_H

#include "race/state.h"

/* What a racer's chain would bank now. */
int drift_race_at_stake(const Racer *racer);

/* Milliseconds until everyone who has not finished is stopped. */
int drift_race_time_left(const Race *race, int now);

void drift_race_judge(Race *race, int now, const RaceEvents *events);

/* A racer's score, with its chain. */
int drift_race_merit(const Racer *racer);

#endif
