/* A whole track, at a scale where its true road would be too thin to see: the road is widened, over
 * the bare land. */
#ifndef HAIRPIN_VIEW_SCENES_TRACK_SKETCH_H
#define HAIRPIN_VIEW_SCENES_TRACK_SKETCH_H

#include "track/track.h"
#include "view/camera.h"

/* Fills a camera's area, with the lie of the land, the road's surfaces, and its ramps. */
void track_sketch_draw(Canvas *canvas, const Camera *camera, const Track *track);

/* Fills a small area, stretching the track if need be. It is in few colours, to take few bytes. */
void track_sketch_thumbnail(Canvas *canvas, Rect area, const Track *track);

#endif
