/* Paints shapes over what a canvas already holds. Only the cells that they touch are turned into
 * pixels and fitted again. Places are in cells, and the canvas's clip applies. */
#ifndef HAIRPIN_GFX_PIXELS_H
#define HAIRPIN_GFX_PIXELS_H

#include "gfx/canvas.h"
#include "gfx/tile.h"

typedef struct {
    int x, y;
    bool overpainted; /* with a colour that the cell had already */
    Tile tile;
} PlacedTile;

typedef struct {
    Canvas *canvas;
    int tolerance;  /* that it is fitted with; starts as the look's */
    int least_gain; /* a cell goes flat within this, even at a lower tolerance; starts at 0 */
    Rect area;
    int *slots; /* for each cell of the area, 1 + its index in `tiles`, or 0 */
    PlacedTile *tiles;
    int count;
    size_t capacity;
} Pixels;

Pixels pixels_begin(Canvas *canvas);

/* Fits what was painted into the canvas, so that what is drawn next lies over it. */
void pixels_flush(Pixels *pixels);

/* Flushes the pixels, and frees them. */
void pixels_end(Pixels *pixels);

/* The polygon must be convex. */
void pixels_polygon(Pixels *pixels, const Vec corners[], int count, Paint paint);
void pixels_box(Pixels *pixels, Vec low, Vec high, Paint paint);

/* Radii and widths are in columns. The look's aspect keeps them the same size downward. */
void pixels_disc(Pixels *pixels, Vec centre, double radius, Paint paint);
void pixels_line(Pixels *pixels, Vec from, Vec to, double width, Paint paint);

#endif
