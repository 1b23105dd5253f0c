/* What stands beyond the walls. It is worked out from the place alone, and wraps with the world. */
#ifndef HAIRPIN_VIEW_OVERHEAD_SCENERY_H
#define HAIRPIN_VIEW_OVERHEAD_SCENERY_H

#include "base/rng.h"
#include "track/ground.h"
#include "view/palette.h"

/* One square of a grid laid over the world. */
typedef struct {
    int x, y;
    Vec offset; /* from its centre to the place asked about */
    Rng rng;    /* the same for every place in it */
} Plot;

Plot scenery_plot(Torus world, Vec at, double size);

/* The bare land, without what stands on it. */
Ink scenery_land(const Track *track, Vec at);

/* The land and what stands on it. `pixel` is a pixel's size in metres. */
Ink scenery_ink(const Track *track, Vec at, const Ground *ground, Vec pixel);

/* What stands on the land as a sketch in ASCII, or 0 where nothing does. `cell` is in metres. */
char scenery_sketch(const Track *track, Vec at, Vec cell);

#endif
