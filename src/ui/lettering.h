/* Large letters, for the title, its menu, the countdown, a place and a prize. */
#ifndef HAIRPIN_UI_LETTERING_H
#define HAIRPIN_UI_LETTERING_H

#include "gfx/canvas.h"
#include "ui/fonts.h"

enum { LETTERING_SIZE_MAX = 3 };

typedef struct {
    const char *text;
    Font font;
    int size;        /* columns to a pixel of the font, from 1 */
    Ink top, bottom; /* it shades from one to the other */
    Ink plate;       /* behind it */
    bool slanted;    /* where it is large enough, and there are quadrants to do it with */
} Lettering;

/* The size that suits a picture of so many rows. */
int lettering_size(int rows);

/* The cells that it takes, with its plate. */
int lettering_width(const Lettering *lettering, Look look);
int lettering_height(const Lettering *lettering, Look look);

/* `left` and `top` are the plate's. */
void lettering_draw(const Lettering *lettering, Canvas *canvas, int left, int top);

/* Draws it in the middle of an area, at the largest size up to its own that fits. Returns the cells
 * that it took, which are none if no size fits. */
Rect lettering_draw_within(Lettering lettering, Canvas *canvas, Rect area);

#endif
