/* How much time a format with a clock gives, from laps that the autopilot drives. */
#ifndef HAIRPIN_WORKSHOP_ALLOWANCE_H
#define HAIRPIN_WORKSHOP_ALLOWANCE_H

#include "race/race_spec.h"

/* Milliseconds for each lap. */
int allowance_for(const Track *track, const Vehicle *vehicle, RaceFormat format,
                  Difficulty difficulty);

#endif
