/* The gates and the traffic of a checkpoint race, from above. */
#ifndef HAIRPIN_VIEW_OVERHEAD_CHECKPOINTS_H
#define HAIRPIN_VIEW_OVERHEAD_CHECKPOINTS_H

#include "race/vans.h"
#include "view/overhead/sprite.h"

/* Every gate, of which the next is lit for each of two racers, who may be the same. Draws nothing
 * in another format. */
void checkpoints_draw(Canvas *canvas, const Camera *camera, const Race *race, const Racer *racer,
                      const Racer *other);

/* Fills in a sprite for each van that may be in view of a camera on a racer, and returns how many.
 * They point into `vans`. */
int checkpoints_van_sprites(const Camera *camera, const Race *race, const Racer *racer,
                            Van vans[VANS_MAX], Sprite sprites[]);

#endif
