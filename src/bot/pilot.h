/* The autopilot in the air. */
#ifndef HAIRPIN_BOT_PILOT_H
#define HAIRPIN_BOT_PILOT_H

#include "physics/situation.h"
#include "race/race.h"

/* The turn and the pitch that lead a plane through its next ring. */
Bearing pilot_bearing(const Race *race, int index);

Controls pilot_controls(const Race *race, int index);

#endif
