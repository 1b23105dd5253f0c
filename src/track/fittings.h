/* Fitting a plan's short cuts, ramps and patches to a road that has been laid out. */
#ifndef HAIRPIN_TRACK_FITTINGS_H
#define HAIRPIN_TRACK_FITTINGS_H

#include "base/error.h"
#include "track/track.h"

/* Fails as layout_track does. A faulty one is left out if the plan keeps a list of faults. */
bool fittings_place(Track *track, const Plan *plan, int *line, Error *error);

#endif
