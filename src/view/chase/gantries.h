/* The gates and the traffic of a checkpoint race, in perspective. */
#ifndef HAIRPIN_VIEW_CHASE_GANTRIES_H
#define HAIRPIN_VIEW_CHASE_GANTRIES_H

#include "gfx/raster.h"
#include "race/race.h"
#include "view/chase/route.h"

/* The next gate on a racer's route, and the vans. Draws nothing in another format. */
void gantries_draw(Raster *raster, const Route *route, const Race *race, const Racer *racer);

#endif
