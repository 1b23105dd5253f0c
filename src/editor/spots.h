/* Places on a plan's road, given by the section that they are in. Such a place follows the road as
 * its points move, and can be found on a road that has faults. */
#ifndef HAIRPIN_EDITOR_SPOTS_H
#define HAIRPIN_EDITOR_SPOTS_H

#include "track/track.h"

typedef struct {
    int section;     /* the index of the point before it */
    Vec at, tangent; /* of the centre line */
    double distance; /* from the finish line */
} Spot;

/* The spot that is nearest to a place. The plan must have a point. */
Spot spots_nearest(const Plan *plan, Vec at);

/* The spot that is so far round the lap. */
Spot spots_along(const Plan *plan, double distance);

/* Moves the ramps, patches and short cuts that lay on an old plan's road to where that road is now.
 * `track` is the old plan, laid out. Both plans have the same ramps, patches and short cuts. */
void spots_carry(Plan *plan, const Plan *old, const Track *track);

#endif
