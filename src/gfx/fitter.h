/* Turns a cell's pixels into the block character and two colours that leave the least error.
 *
 * The characters are the halves, the quadrants, and the eighths from the bottom and the left.
 * In ASCII a cell in colour is flat. Without colour, solid paints become blocks, or in ASCII
 * punctuation; but there a solid paint whose letter is a space fills whole cells. */
#ifndef HAIRPIN_GFX_FITTER_H
#define HAIRPIN_GFX_FITTER_H

#include "gfx/canvas.h"
#include "gfx/tile.h"

/* The best cell for a tile, or a flat one if that is within the look's tolerance of it. */
Cell fitter_fit(const Tile *tile, Look look);

/* The same, but within the tolerance it keeps what the terminal shows. That may be NULL. */
Cell fitter_fit_over(const Tile *tile, Look look, const Cell *shown);

/* Draws a tile, fitted over what the terminal shows there. Set the canvas's scroll first. */
void fitter_put(Canvas *canvas, int x, int y, const Tile *tile);

/* The pixels that a block character fills with its foreground; none for any other character. */
Mask fitter_glyph_mask(uint32_t glyph);

/* The colour that fills most of a cell. */
static inline uint8_t fitter_main_colour(Cell cell)
{
    return tile_count_pixels(fitter_glyph_mask(cell.glyph)) > TILE_PIXELS / 2 ? cell.fg : cell.bg;
}

/* That colour for the cell that a place is in, or 0 outside the clip. */
Ink fitter_paper(const Canvas *canvas, Vec at);

/* A glyph in place of the cell that a place is in, on the colour that filled most of it. */
void fitter_stamp(Canvas *canvas, Vec at, uint32_t glyph, Ink ink, uint16_t style);

/* The pixels of a cell that has been drawn, so that more can be painted over them. */
void fitter_unfit(Tile *tile, Cell cell, Look look);

#endif
