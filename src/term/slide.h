/* Shifting the picture on the terminal when the camera has moved. Curses looks for moved lines by
 * their characters alone, and never sideways, so it would send a scrolling landscape cell by cell.
 */
#ifndef HAIRPIN_TERM_SLIDE_H
#define HAIRPIN_TERM_SLIDE_H

#include "base/buffer.h"
#include "view/canvas.h"

/* What the terminal can do. */
typedef struct {
    bool vertical, horizontal;
    bool keeps_background; /* new cells take the current background colour */
} SlideSupport;

/* For the description that curses has loaded. */
SlideSupport slide_support(void);

/* Where it saves bytes, adds to `out` what shifts the screen toward `next`, and shifts `shown`,
 * the screen's contents, to match. The cursor starts and ends at home. True if anything moved. */
bool slide_toward(Canvas *shown, const Canvas *next, SlideSupport support, Buffer *out);

/* Stands for a cell whose contents are not known. */
enum { SLIDE_UNKNOWN = 1 };

#endif
