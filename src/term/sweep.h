/* Sending a picture in perspective, where every edge moves and nothing can be shifted. Curses goes
 * row by row and sets the colours again at each edge, which is most of what it sends. A sweep
 * finishes with one colour before it takes the next. */
#ifndef HAIRPIN_TERM_SWEEP_H
#define HAIRPIN_TERM_SWEEP_H

#include "gfx/canvas.h"
#include "term/sgr_filter.h"
#include "term/slide.h"

/* Changed cells of one row that take the same colours. */
typedef struct {
    int y, from, to;
    Rendition rendition;
    bool blank;
} Dab;

/* Room for a frame's dabs. Starts zeroed. */
typedef struct {
    Dab *dabs;
    int count;
    size_t capacity;
    unsigned turn; /* counts the frames that changed anything */
} Sweep;

/* Adds to `out` what turns `shown` into `next`, a canvas of the same size, on an ECMA-48 terminal.
 * The cursor starts and ends at home. It declines, and adds nothing, if a wide character or the
 * last cell has changed. */
bool sweep_paint(Sweep *sweep, const Canvas *shown, const Canvas *next, SlideSupport support,
                 SgrFilter *filter, Buffer *out);

void sweep_free(Sweep *sweep);

#endif
