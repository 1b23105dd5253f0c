/* Canvases to terminal bytes, through curses. Curses writes to a spool and not to the terminal, so
 * that a frame can be measured, and sent in one write that never blocks. */
#ifndef HAIRPIN_TERM_PAINTER_H
#define HAIRPIN_TERM_PAINTER_H

#include "gfx/canvas.h"
#include "term/terminfo.h"

typedef struct Painter Painter;

/* There can be only one at a time. NULL on failure. */
Painter *painter_open(const TermType *type, Error *error);

/* Adds to `out` what turns the last canvas into this one: nothing if they are the same. */
void painter_paint(Painter *painter, const Canvas *canvas, Buffer *out);

/* Makes the next frame draw everything. */
void painter_forget(Painter *painter);

/* What the terminal shows, or NULL if the next frame repaints all of it. */
const Canvas *painter_shown(const Painter *painter);

void painter_close(Painter *painter);

#endif
