/* Cameras, always north-up. The ground moves by whole cells, which keeps frames small. */
#ifndef HAIRPIN_VIEW_CAMERA_H
#define HAIRPIN_VIEW_CAMERA_H

#include "gfx/canvas.h"
#include "physics/body.h"

enum { CAMERA_COPIES_MAX = 16 };

/* One frame's mapping from the world to a part of the canvas. */
typedef struct {
    Rect area;
    Torus world;
    Vec cell;        /* a cell's size in the world */
    int column, row; /* of the ground's grid, at the area's top left */
    Vec slack;       /* cells by which the true camera is short of that whole cell */
    bool follows;    /* it moves with a vehicle */
    /* Zero from above. A camera in perspective has only this and its area: the way that it looks,
     * as long as its focal length in columns. */
    Vec ahead;
} Camera;

/* A camera that trails a vehicle and looks where it is going. Starts zeroed. */
typedef struct {
    bool placed;
    Vec subject;      /* never wrapped, so the ground scrolls on through seams */
    Vec aim, lead;    /* from the subject to the middle of the picture; the lead follows the aim */
    double speed_max; /* may be set at the start; a faster vehicle is seen from further off */
} Follower;

/* Call once for each step. */
void camera_step_follower(Follower *follower, const Body *body, Torus world);

Camera camera_follow(const Follower *follower, Rect area, Look look, Torus world);

/* Shows a whole torus once, as large as fits, in the middle of an area. */
Camera camera_fit_world(Rect area, double aspect, Torus world);

/* Fills an area, showing at least the box from `low` to `high` of a flat world. */
Camera camera_fit_box(Rect area, double aspect, Vec low, Vec high);

/* Where on the canvas a place is, in cells: once for each copy within `margin` of the area. */
int camera_project(const Camera *camera, Vec at, double margin, Vec places[CAMERA_COPIES_MAX]);

/* The first of those that is in the area itself. False if none is. */
bool camera_find(const Camera *camera, Vec at, Vec *place);

/* An offset in the world, as columns and rows. */
static inline Vec camera_in_cells(const Camera *camera, Vec offset)
{
    return (Vec){offset.x / camera->cell.x, offset.y / camera->cell.y};
}

/* Where in the world the middle of a cell of the canvas is. It is not wrapped. */
static inline Vec camera_cell_middle(const Camera *camera, int x, int y)
{
    return (Vec){(camera->column + x - camera->area.x + 0.5) * camera->cell.x,
                 (camera->row + y - camera->area.y + 0.5) * camera->cell.y};
}

#endif
