/* Signs in the world that show the player the way: gates, their own vehicle in a crowd, and where
 * it will come back after it leaves by an edge. */
#ifndef HAIRPIN_VIEW_OVERHEAD_POINTERS_H
#define HAIRPIN_VIEW_OVERHEAD_POINTERS_H

#include "race/race.h"
#include "view/camera.h"
#include "view/palette.h"

/* The next few gates of a gate course, of which the first is lit. So is `also_next`, for a second
 * player in the same picture. */
void pointers_draw_gates(Canvas *canvas, const Camera *camera, const Track *track, int next,
                         int also_next);

/* One gate of a checkpoint race, as a broad band across the road. */
void pointers_draw_checkpoint(Canvas *canvas, const Camera *camera, const Station *station,
                              bool next);

/* Does nothing unless the camera shows a whole torus, and the body will cross an edge of it soon.
 * `travel` is how far it goes in a second, and `length` is its own. */
void pointers_draw_return(Canvas *canvas, const Camera *camera, Vec position, Vec travel,
                          double length, Ink ink);

/* The same for a racer, who is expected to follow the road. */
void pointers_draw_road_return(Canvas *canvas, const Camera *camera, const Track *track,
                               const Racer *racer, Ink ink);

/* Whether others are so near a racer that it could be taken for one of them. */
bool pointers_crowded(const Race *race, int player);

/* Whether another vehicle is all but touching a racer's. */
bool pointers_jostled(const Race *race, int racer);

/* An arrowhead over the player's vehicle or under it, while others are near. A small vehicle
 * carries a mark of its own instead. */
void pointers_draw_own(Canvas *canvas, const Camera *camera, const Race *race, int player,
                       const Livery *livery);

#endif
