/* Keeping vehicles out of a track's walls and rocks. */
#ifndef HAIRPIN_RACE_BARRIERS_H
#define HAIRPIN_RACE_BARRIERS_H

#include "race/track.h"

/* Returns the closing speed of any hit, or 0. `near` is the body's foot on some stretch. */
double barriers_collide(const Track *track, Body *body, Foot near);

#endif
