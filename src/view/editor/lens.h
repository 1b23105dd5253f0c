/* Which part of the world the editor shows, and how large. Its places are not wrapped, so the
 * picture can be moved on through a world's edges. */
#ifndef HAIRPIN_VIEW_EDITOR_LENS_H
#define HAIRPIN_VIEW_EDITOR_LENS_H

#include "track/plan.h"
#include "view/camera.h"

typedef struct {
    Rect area;
    double aspect;
    Vec centre;
    double metres; /* across a column */
} Lens;

Camera lens_camera(const Lens *lens, Torus world);

/* A cell's size in metres. */
Vec lens_cell(const Lens *lens);

/* The middle of a cell of the canvas, in the world. */
Vec lens_place(const Lens *lens, int x, int y);

/* Shows the whole of a plan, or room to draw one if it has no points. */
void lens_fit(Lens *lens, const Plan *plan);

/* In if `way` is 1 and out if it is -1, keeping one place where it is on the screen. */
void lens_zoom(Lens *lens, Vec about, int way);

void lens_pan(Lens *lens, int columns, int rows);

/* Pans if a place is not in view. It goes some way past, so that it seldom has to. */
void lens_reveal(Lens *lens, Vec at);

#endif
