/* The faults of a track's ramps and gaps that do not stop it from loading. */
#ifndef HAIRPIN_WORKSHOP_RAMP_CHECKS_H
#define HAIRPIN_WORKSHOP_RAMP_CHECKS_H

#include "track/track.h"

void ramp_checks_run(Faults *faults, const Track *track);

#endif
