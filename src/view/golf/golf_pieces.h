/* All that stands or moves on a hole of golf: the cup and its flag, the pucks, the line of aim,
 * the trail, and what marks the end of a shot. */
#ifndef HAIRPIN_VIEW_GOLF_GOLF_PIECES_H
#define HAIRPIN_VIEW_GOLF_GOLF_PIECES_H

#include "view/camera.h"
#include "view/golf/golf_view.h"

/* Draws over the ground. Clip the canvas to the camera's area first. */
void golf_pieces_draw(Canvas *canvas, const Camera *camera, const GolfView *view);

#endif
