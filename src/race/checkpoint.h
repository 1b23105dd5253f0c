/* The checkpoint race: each racer has a countdown, which is topped up at a few gates of every lap,
 * and is out if it reaches zero. The score is a point a metre, and a bonus for time in hand at the
 * flag. Checkpoints are numbered on through the laps, and 0 is the start line. */
#ifndef HAIRPIN_RACE_CHECKPOINT_H
#define HAIRPIN_RACE_CHECKPOINT_H

#include "race/state.h"

enum { CHECKPOINT_POINTS_PER_SECOND = 100 };

/* The last of each lap's is the finish line. */
int checkpoint_count_per_lap(const Track *track);

/* How far a checkpoint is from the start. */
double checkpoint_distance(const Track *track, int checkpoint);

/* The one that a racer must reach next, from 1; after the flag, the last. */
int checkpoint_next(const Race *race, const Racer *racer);

/* The time on the race's clock by which a checkpoint must be reached. */
int checkpoint_deadline(const Race *race, int checkpoint);

/* Milliseconds on a racer's countdown at a time. It stops with the racer. */
int checkpoint_time_left(const Race *race, const Racer *racer, int now);

/* The milliseconds that a racer will have in hand at its next checkpoint, if it gets there at the
 * pace that the clock allows. Below 0 it has to go faster than that. */
int checkpoint_margin(const Race *race, const Racer *racer, int now);

void checkpoint_judge(Race *race, int now, const RaceEvents *events);

#endif
