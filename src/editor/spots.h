/* The road of a plan that is being edited, and may have faults: finding places on it, and keeping
 * its corners and what lies on it right as its points move. */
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

/* The radius that a corner is rounded to: 0 where the road is straight, and -1 where it is faulty.
 */
double spots_radius(const Plan *plan, int point);

/* The metres by which the road passes a point, inside its corner. */
double spots_miss(const Plan *plan, int point);

/* Whether a corner is so sharp that at any radius the road would stop well short of its point, and
 * by more than `forgiven` metres. */
bool spots_is_spike(const Plan *plan, int point, double forgiven);

/* Gives a corner a radius that keeps its point on the road, and leaves straights beside it. */
void spots_moderate(Plan *plan, int point);

/* Tightens each corner whose point is off the road, and further off than it was in an old plan. */
void spots_keep_to_points(Plan *plan, const Plan *old);

/* Makes the given radii round a point smaller, if that lets their corners fit. */
void spots_ease_radii(Plan *plan, int point);

/* Moves the ramps, patches and short cuts that lay on an old plan's road to where that road is now.
 * `track` is the old plan, laid out. Both plans have the same ramps, patches and short cuts. */
void spots_carry(Plan *plan, const Plan *old, const Track *track);

#endif
