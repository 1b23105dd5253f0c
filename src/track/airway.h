/* Lays an air course out: a smooth way through its rings, with a gate at each. */
#ifndef HAIRPIN_TRACK_AIRWAY_H
#define HAIRPIN_TRACK_AIRWAY_H

#include "base/error.h"
#include "track/track.h"

/* Fails as layout_track does. */
bool airway_layout(Track *track, const Plan *plan, int *line, Error *error);

#endif
