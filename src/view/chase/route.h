/* The way ahead of a racer, unrolled through the seams. Roads and vehicles that are off it are
 * drawn more plainly, or a small world would be a thicket of its own copies. */
#ifndef HAIRPIN_VIEW_CHASE_ROUTE_H
#define HAIRPIN_VIEW_CHASE_ROUTE_H

#include "gfx/raster.h"
#include "track/track.h"

#define ROUTE_NEAREST 7.5 /* metres of depth, within which a vehicle would fill the picture */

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

/* Whether a copy of a vehicle or an item is worth drawing: it is on the route or within its margin,
 * and is not too near. */
bool route_shows(const Route *route, const Raster *raster, double distance, Vec3 at);

#endif
