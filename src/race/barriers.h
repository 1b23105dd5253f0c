/* Keeping vehicles out of a track's walls and rocks. */
#ifndef HAIRPIN_RACE_BARRIERS_H
#define HAIRPIN_RACE_BARRIERS_H

#include "physics/collide.h"
#include "track/track.h"

/* Collides a body that has just moved from `from` with the walls and rocks of one level. `near` is
 * its position on any stretch of road. It can jump a rock, but no wall. Returns the closing speed
 * of any hit, or 0. */
double barriers_collide(const Track *track, Body *body, Vec from, TrackPos near, double level,
                        WallKind kind);

/* Whether a place is in a rock, or within `margin` of one. */
bool barriers_rock_near(const Track *track, Vec at, double margin);

#endif
