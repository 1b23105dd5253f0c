/* The road's height along the lap: a smooth line through the points that are given one. */
#ifndef HAIRPIN_TRACK_HILLS_H
#define HAIRPIN_TRACK_HILLS_H

#include "track/curve.h"
#include "track/track.h"

/* Sets each station's height and slope. Fails, as curve_fit does, where the road is too steep. */
bool hills_lay(Track *track, const Curve *curve, int *line, Error *error);

#endif
