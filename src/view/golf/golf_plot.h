/* What lies at each pixel of a hole of golf. */
#ifndef HAIRPIN_VIEW_GOLF_GOLF_PLOT_H
#define HAIRPIN_VIEW_GOLF_GOLF_PLOT_H

#include "golf/golf_course.h"

typedef enum {
    LIE_WALLED_OFF, /* where no puck can get to */
    LIE_FELT,
    LIE_MOWN, /* felt, in its other stripe */
    LIE_SAND,
    LIE_WATER,
    LIE_SHALLOWS,
    LIE_WALL,
    LIE_POST_CAP,
    LIE_COUNT
} Lie;

typedef struct {
    int width, height; /* in pixels, a tile's worth to a cell */
    Vec pixel;         /* its size in metres */
    uint8_t *lies;     /* row by row; the caller frees it */
} GolfPlot;

/* Plots the whole world on so many cells. Walls are widened to at least `thinnest` rows. */
GolfPlot golf_plot(const GolfHole *hole, int columns, int rows, double thinnest);

#endif
