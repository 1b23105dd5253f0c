/* Shifting the picture on the terminal when the camera has moved. Curses looks for moved lines by
 * their characters alone, and never sideways, so it would send a scrolling landscape cell by cell.
 *
 * The cells that a scroll or a shift uncovers are never trusted to have a colour. Many terminals go
 * by xterm's name, which promises the current background, but kitty scrolls plain rows in, and
 * Konsole and WezTerm insert plain cells. Such cells are erased or written, or left to curses. */
#ifndef HAIRPIN_TERM_SLIDE_H
#define HAIRPIN_TERM_SLIDE_H

#include "base/buffer.h"
#include "gfx/canvas.h"
#include "term/terminfo.h"

/* What the terminal can do. */
typedef struct {
    bool vertical, horizontal;
    bool steps;            /* the cursor can go one cell down or left, or to the first column */
    bool deletes_one;      /* in fewer bytes than by a count */
    bool erases_in_colour; /* as TermType has it */
    bool erases_cells;     /* in colour too, by a count */
} SlideSupport;

/* For the description that curses has loaded. */
SlideSupport slide_support(const TermType *type);

enum { SLIDE_ROWS_MAX = 512 };

/* What was done: first the scroll, and then the shifts. */
typedef struct {
    bool any;
    int down;                   /* rows that the view moved down, and so the picture up */
    int across;                 /* columns that it moved right */
    int starts[SLIDE_ROWS_MAX]; /* for each row of the scroll, where its shift began; -1 if it had
                                   none */
} Slid;

/* Where it saves bytes, adds to `out` what shifts the screen toward `next`, and shifts `shown`,
 * the screen's contents, to match. The cursor starts and ends at home. */
void slide_toward(Canvas *shown, const Canvas *next, SlideSupport support, Buffer *out, Slid *slid);

/* Stands for a cell whose contents are not known. */
enum { SLIDE_UNKNOWN = 1 };

#endif
