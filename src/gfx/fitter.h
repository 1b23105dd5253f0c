/* Turns a cell's pixels into the block character and two colours that leave the least error.
 *
 * The characters are the halves, the quadrants, and the eighths from the bottom and the left.
 * In ASCII a cell in colour is flat. Without colour, solid paints become blocks, or in ASCII
 * punctuation; but there a solid paint whose letter is a space fills whole cells. */
#ifndef HAIRPIN_GFX_FITTER_H
#define HAIRPIN_GFX_FITTER_H

#include "gfx/canvas.h"
#include "gfx/tile.h"

/* What a tile may be shown as, whatever the tolerance. A still picture can keep these. */
typedef struct {
    Cell best, flat;
    int flat_loss; /* the least tolerance at which it may be flat */
} Fit;

Fit fitter_fit(const Tile *tile, Look look);

/* The cell that a kept fit comes to at the canvas's tolerance. `shown` may be NULL. */
static inline Cell fitter_choose(const Fit *fit, int tolerance, const Cell *shown)
{
    const bool sharp =
        fit->flat_loss > tolerance || (shown != NULL && canvas_same(*shown, fit->best));
    return sharp ? fit->best : fit->flat;
}

/* Draws a tile. Within the look's tolerance of the best fit, the cell keeps what the terminal
 * shows there or else goes flat. Set the canvas's scroll first. */
void fitter_put(Canvas *canvas, int x, int y, const Tile *tile);

/* The pixels that a block character fills with its foreground; none for any other character. */
Mask fitter_glyph_mask(uint32_t glyph);

/* The colour that fills most of a cell. */
static inline uint8_t fitter_main_colour(Cell cell)
{
    return tile_count_pixels(fitter_glyph_mask(cell.glyph)) > TILE_PIXELS / 2 ? cell.fg : cell.bg;
}

/* The pixels of a cell that has been drawn, so that more can be painted over them. */
void fitter_unfit(Tile *tile, Cell cell, Look look);

#endif
