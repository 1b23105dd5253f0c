/* The ground and the walls of a hole of golf. */
#ifndef HAIRPIN_VIEW_GOLF_GOLF_GROUND_H
#define HAIRPIN_VIEW_GOLF_GOLF_GROUND_H

#include "golf/golf_course.h"
#include "view/camera.h"

/* Fills a canvas of the size of the camera's area. What is walled off is dark, and arrows mark
 * where the puck can leave by one edge and come back by the other. */
void golf_ground_draw(Canvas *canvas, const Camera *camera, const GolfHole *hole);

#endif
