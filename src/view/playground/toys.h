/* The playground's cones and its star, from above. */
#ifndef HAIRPIN_VIEW_PLAYGROUND_TOYS_H
#define HAIRPIN_VIEW_PLAYGROUND_TOYS_H

#include "playground/playground.h"
#include "view/camera.h"

void toys_draw(Canvas *canvas, const Camera *camera, const Playground *playground);

#endif
