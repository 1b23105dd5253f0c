/* Fine drawing in braille, two dots across and four down in each cell. Places are in cells. */
#ifndef HAIRPIN_GFX_DOTS_H
#define HAIRPIN_GFX_DOTS_H

#include "base/vec.h"
#include "gfx/canvas.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

static inline uint32_t dots_bit(int x, int y)
{
    return y == 3 ? 0x40U << x : 1U << (y + 3 * x);
}

static inline bool dots_in(Cell cell)
{
    return (cell.glyph & ~0xffU) == GLYPH_BRAILLE;
}

/* One dot. Without Unicode it is `ascii`. */
void dots_plot(Canvas *canvas, Vec at, char ascii, Ink ink, uint16_t style);

/* The same, but only on a blank, a light shade or other dots, so that it erases no edge. */
void dots_mark(Canvas *canvas, Vec at, char ascii, Ink ink);

/* The ASCII stroke nearest to a direction on the ground: one of - \ | and /. */
char dots_stroke(Vec direction);

#endif
