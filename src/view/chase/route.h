/* The way ahead of a racer, unrolled through the seams. Roads and vehicles that are off it are
 * drawn more plainly, or a small world would be a thicket of its own copies. */
#ifndef HAIRPIN_VIEW_CHASE_ROUTE_H
#define HAIRPIN_VIEW_CHASE_ROUTE_H

#include "track/track.h"

typedef struct {
    const Track *track;
    Vec3 at;         /* of the racer */
    double distance; /* round the lap */
} Route;

/* Whether the copy of a place that is at `at` is the one that the racer is coming to, or has just
 * passed. `distance` is the place's round the lap. */
bool route_has(const Route *route, double distance, Vec at);

/* The depth within which what is off the route is drawn in full. */
double route_margin(const Route *route);

#endif
