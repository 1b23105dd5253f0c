/* Where on the grid of cells a vehicle is drawn, and how it lies there. */
#ifndef HAIRPIN_VIEW_OVERHEAD_PLACING_H
#define HAIRPIN_VIEW_OVERHEAD_PLACING_H

#include "gfx/pixels.h"
#include "view/camera.h"
#include "view/overhead/bodywork.h"

/* One copy of a vehicle on the canvas, in cells. */
typedef struct {
    Vec centre;
    Vec ahead, right; /* one length each way */
    Vec size;         /* one length across the canvas, and one down it */
} Placing;

/* `at` is from camera_project, and `length` is in the world. A body in the air is drawn larger, and
 * toward the light. */
Placing placing_of(const Body *body, double length, const Camera *camera, Look look, Vec at);

/* The same for its shadow, which falls away from the light. */
Placing placing_of_shadow(const Body *body, double length, const Camera *camera, Look look, Vec at);

/* The place that is an offset from the centre, in lengths along the world's axes. */
Vec placing_offset(const Placing *placing, Vec lengths);

/* The place so many cells toward the nose, for drawing in letters. */
Vec placing_letter(const Placing *placing, int cells);

/* How many letters a vehicle has on each side of its middle one. */
int placing_letter_reach(const Placing *placing);

/* Whether it is large enough for more than an outline. */
static inline bool placing_is_detailed(const Placing *placing)
{
    return placing->size.x >= BODYWORK_DETAILED_COLUMNS;
}

void placing_paint(Pixels *pixels, const Placing *placing, const Part *part, Paint paint);

#endif
