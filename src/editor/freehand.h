/* Making a road of a loop that someone has drawn, with few enough points to be edited. */
#ifndef HAIRPIN_EDITOR_FREEHAND_H
#define HAIRPIN_EDITOR_FREEHAND_H

#include "track/plan.h"

enum { FREEHAND_PLACES_MAX = 4000 };

/* Starts zeroed. */
typedef struct {
    Vec places[FREEHAND_PLACES_MAX];
    int count;
    bool traced; /* some of it followed the mouse, so its places are not all corners */
} Freehand;

/* Does nothing if the place is the last one, or the drawing is full. */
void freehand_add(Freehand *drawing, Vec at);

static inline void freehand_clear(Freehand *drawing)
{
    drawing->count = 0;
    drawing->traced = false;
}

/* Whether it has come far enough round to be taken for a loop. */
bool freehand_closes(const Freehand *drawing);

/* Gives a plan that has no points those of a road with no faults. Corners that are too tight are
 * opened, roads that are too close are parted, and a loop with too little room for that is
 * enlarged. `grain` is the size of the cells that it was drawn in, in metres. */
bool freehand_road(Plan *plan, const Freehand *drawing, double grain, Error *error);

#endif
