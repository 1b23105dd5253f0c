/* What is infinitely far off in each theme: the sky, the sun, clouds or stars, and the skyline. */
#ifndef HAIRPIN_VIEW_CHASE_SKY_H
#define HAIRPIN_VIEW_CHASE_SKY_H

#include "gfx/raster.h"
#include "track/plan.h"

/* The way to the sun. */
#define SKY_SUN ((Vec3){-0.36, -0.8, 0.48})

/* Draws over all of the backdrop that is above the horizon. On a slow link it draws less. */
void sky_draw(Raster *raster, Theme theme);

#endif
