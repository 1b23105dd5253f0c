/* Where a road passes over another: finding the bridges, and checking that there is room under
 * them. */
#ifndef HAIRPIN_TRACK_BRIDGES_H
#define HAIRPIN_TRACK_BRIDGES_H

#include "track/curve.h"
#include "track/track.h"

/* Marks the stations that are on a bridge. Fails, as curve_fit does, where two roads share ground
 * and neither meet nor clear each other. */
bool bridges_find(Track *track, const Curve *curve, int *line, Error *error);

#endif
