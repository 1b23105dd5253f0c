/* The flat ground of an air course: its fields, its plants and its runway. */
#ifndef HAIRPIN_VIEW_FLIGHT_LOWLAND_H
#define HAIRPIN_VIEW_FLIGHT_LOWLAND_H

#include "gfx/raster.h"
#include "track/track.h"
#include "view/flight/climate.h"

/* Draws over a background of haze. The fields and the plants wrap with the world. */
void lowland_draw(Raster *raster, const Climate *climate, const Track *track);

#endif
