/* The ground in colour: the road, its verges and walls, and the land beyond. */
#ifndef HAIRPIN_VIEW_OVERHEAD_TERRAIN_H
#define HAIRPIN_VIEW_OVERHEAD_TERRAIN_H

#include "gfx/canvas.h"
#include "view/overhead/scenery.h"

/* The cell that is centred on a place. It depends on nothing else that changes, so the ground
 * cannot shimmer as a camera moves over it by whole cells. */
Cell terrain_cell(Land *land, Look look, Vec at);

#endif
