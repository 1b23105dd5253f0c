/* What stands beyond the walls. It is worked out from the place alone, and wraps with the world. */
#ifndef HAIRPIN_VIEW_OVERHEAD_SCENERY_H
#define HAIRPIN_VIEW_OVERHEAD_SCENERY_H

#include "base/rng.h"
#include "gfx/tile.h"
#include "track/ground.h"
#include "view/palette.h"

/* One square of a grid laid over the world. */
typedef struct {
    int x, y;
    Vec offset; /* from its centre to the place asked about */
} Plot;

Plot scenery_plot(Torus world, Vec at, double size);

/* A square of smooth noise, with the heights at its corners. */
typedef struct {
    bool known;
    int x, y;
    double corners[2][2];
} Swell;

/* What stands on one plot: a prop, a building, or nothing. */
typedef struct {
    bool known;
    int x, y;
    const Prop *prop;
    double scale;  /* of the prop */
    Vec centre;    /* from the plot's */
    Vec half;      /* of its size; zeroed on an empty plot */
    uint64_t bits; /* that choose a building's roof and lit windows */
} Occupant;

/* Works the land out, and remembers enough that a place near the last is cheap.
 * Set the first five members and leave the rest zeroed. */
typedef struct {
    const Track *track;
    const Palette *palette;
    Vec cell;      /* in metres */
    double plenty; /* the share of the plots that may hold something */
    bool shadows;
    Swell swells[2];
    Occupant occupants[2][2];
} Land;

/* The bare land, without what stands on it. */
const Level *scenery_level(Land *land, Vec at);

/* The land and what stands on it. `wall` is how far past a wall's face the place is. */
Paint scenery_paint(Land *land, Vec at, double wall);

/* What stands on the land as a sketch in ASCII, or 0 where nothing does. */
char scenery_sketch(Land *land, Vec at);

#endif
