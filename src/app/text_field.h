/* A line of text that is being typed, and that changes only at its end. */
#ifndef HAIRPIN_APP_TEXT_FIELD_H
#define HAIRPIN_APP_TEXT_FIELD_H

#include "gfx/canvas.h"
#include "input/event.h"

/* Types a character if it fits in `size` bytes. Backspace takes one back, and Ctrl-U all. */
void text_field_take_key(char *text, size_t size, Key key);

/* As much of the end of the text as fits in some columns. */
const char *text_field_tail(const char *text, Look look, int columns);

#endif
