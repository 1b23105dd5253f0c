/* A modelled driver who has learnt nothing: it holds the throttle and aims up the road. */
#ifndef HAIRPIN_TESTS_SUPPORT_MODEL_AIMER_H
#define HAIRPIN_TESTS_SUPPORT_MODEL_AIMER_H

#include "race/race.h"

/* Steers at once, and exactly, for the middle of the road `look` seconds ahead. */
Controls aimer_controls(const Race *race, int index, double look);

/* Its best lap in a trial, with whichever look suits the track best; 0 if it cannot get round. */
int aimer_best_lap(const Track *track, const Vehicle *vehicle);

#endif
