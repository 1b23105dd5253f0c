/* Laying a plan out as a track. */
#ifndef HAIRPIN_TRACK_LAYOUT_H
#define HAIRPIN_TRACK_LAYOUT_H

#include "base/error.h"
#include "track/track.h"

enum { LAYOUT_LENGTH_MIN = 120, LAYOUT_LENGTH_MAX = 50000 };

/* On failure `line` is that of the point at fault, or 0, and there is nothing to free. */
bool layout_track(Track *track, const Plan *plan, int *line, Error *error);

/* Gives a track whose length is set its evenly spaced stations, zeroed. */
void layout_make_stations(Track *track);

#endif
