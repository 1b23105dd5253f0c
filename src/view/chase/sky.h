/* What is infinitely far off: the sky, the sun, the clouds and the skyline. */
#ifndef HAIRPIN_VIEW_CHASE_SKY_H
#define HAIRPIN_VIEW_CHASE_SKY_H

#include "gfx/raster.h"
#include "view/chase/climate.h"

/* The way to the sun. */
#define SKY_SUN ((Vec3){-0.36, -0.8, 0.48})

/* Draws over all of the backdrop that is above the horizon. */
void sky_draw(Raster *raster, const Climate *climate);

#endif
