/* Large letters, for the title and the countdown. */
#ifndef HAIRPIN_UI_LETTERING_H
#define HAIRPIN_UI_LETTERING_H

#include "gfx/canvas.h"

/* The rows that lettering takes. */
int lettering_height(Look look);

/* Draws a word of the letters AGHINOPR and the digits 1 to 3, centred on a dark plate. */
void lettering_draw(Canvas *canvas, int centre, int top, const char *word, Ink ink);

/* The columns that it takes. */
int lettering_width(const char *word);

#endif
