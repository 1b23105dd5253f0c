/* The hills and pylons of an air course, in the shapes that a plane can hit. */
#ifndef HAIRPIN_VIEW_FLIGHT_LANDMARKS_H
#define HAIRPIN_VIEW_FLIGHT_LANDMARKS_H

#include "gfx/raster.h"
#include "track/plan.h"
#include "view/flight/climate.h"

void landmarks_draw(Raster *raster, const Climate *climate, const TrackInfo *info);

#endif
