/* Item boxes, and the items that are in use, seen from above. */
#ifndef HAIRPIN_VIEW_OVERHEAD_ITEM_SPRITES_H
#define HAIRPIN_VIEW_OVERHEAD_ITEM_SPRITES_H

#include "view/camera.h"
#include "view/race_view.h"

/* What lies on the road or trails from a vehicle. */
void item_sprites_draw_under(Canvas *canvas, const Camera *camera, const RaceView *race_view);

/* What flies over the vehicles. */
void item_sprites_draw_over(Canvas *canvas, const Camera *camera, const RaceView *race_view);

#endif
