/* A label that leads the player to a place: over it, or at the edge on the side where it is. */
#ifndef HAIRPIN_VIEW_CHASE_SIGNPOST_H
#define HAIRPIN_VIEW_CHASE_SIGNPOST_H

#include "gfx/raster.h"

/* Call once the raster is drawn. The thing has a radius, and is `distance` metres from the player.
 * `name` goes before that distance.
 * Nothing is written when it is near enough to be obvious. */
void signpost_draw(const Raster *raster, Canvas *canvas, const char *name, Vec3 at, double radius,
                   double distance);

#endif
