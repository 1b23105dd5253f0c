/* Keeping vehicles out of a track's walls and rocks. */
#ifndef HAIRPIN_RACE_BARRIERS_H
#define HAIRPIN_RACE_BARRIERS_H

#include "track/track.h"

/* Ends a body's move from a place, whose TrackPos on some stretch is `near`. Returns the closing
 * speed of any hit, or 0. */
double barriers_collide(const Track *track, Body *body, Vec from, TrackPos near);

/* Whether a place is in a rock, or within `margin` of one. */
bool barriers_rock_near(const Track *track, Vec at, double margin);

#endif
