/* Item boxes, and the items that are in use, in perspective. */
#ifndef HAIRPIN_VIEW_CHASE_ITEM_MODELS_H
#define HAIRPIN_VIEW_CHASE_ITEM_MODELS_H

#include "gfx/raster.h"
#include "view/chase/route.h"
#include "view/race_view.h"

void item_models_draw(Raster *raster, const Route *route, const RaceView *race_view);

#endif
