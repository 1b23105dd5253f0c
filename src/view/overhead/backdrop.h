/* The ground under a camera. Cells are kept while they stay in view, so a frame's cost depends
 * on how far the camera moved and not on the track. */
#ifndef HAIRPIN_VIEW_OVERHEAD_BACKDROP_H
#define HAIRPIN_VIEW_OVERHEAD_BACKDROP_H

#include "view/camera.h"
#include "view/overhead/scenery.h"

/* Starts zeroed, and serves one track until it is freed. */
typedef struct {
    Cell *cells; /* a ring in both directions, the size of the camera's area */
    Camera camera;
    Look look;
    int coarsest; /* of the tolerances that its cells were fitted with */
} Backdrop;

void backdrop_draw(Backdrop *backdrop, Canvas *canvas, const Track *track, const Camera *camera);

/* A cell of the ground's grid, as last drawn. It must have been in view. */
Cell backdrop_cell(const Backdrop *backdrop, int column, int row);

/* The ground of the cell that is centred on a place, worked out afresh. */
Cell backdrop_fit_cell(Land *land, Look look, Vec at);

void backdrop_free(Backdrop *backdrop);

#endif
