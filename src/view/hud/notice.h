/* Messages that are written across the picture. */
#ifndef HAIRPIN_VIEW_HUD_NOTICE_H
#define HAIRPIN_VIEW_HUD_NOTICE_H

#include "gfx/canvas.h"
#include "ui/label.h"

enum { NOTICE_STEPS = 150 };

/* A passing message. Starts zeroed. */
typedef struct {
    Label text;
    Ink ink;
    int steps_left;
} Notice;

/* A text in the middle of one row of an area. */
void notice_draw_banner(Canvas *canvas, Rect area, int row, const char *text, Ink ink);

/* A notice on a dark plate round a row, with a footnote under it that may be empty. A slow link
 * goes without the frame. */
void notice_draw_prompt(Canvas *canvas, Rect area, int row, const Notice *notice,
                        const char *footnote);

#endif
