/* Reading a canvas as a player would. */
#ifndef HAIRPIN_TESTS_SUPPORT_PICTURE_H
#define HAIRPIN_TESTS_SUPPORT_PICTURE_H

#include "gfx/canvas.h"

enum { PICTURE_LOOKS = 2 * 3 * 3 };

#define LOOK_BEST ((Look){.unicode = true, .depth = DEPTH_RICH, .aspect = 2})
#define LOOK_BARE ((Look){.aspect = 2})

/* Each mix of glyphs, colours and tolerance. */
Look picture_look(int index);

/* Lets wcwidth know wide characters, as the game does before it draws in Unicode. */
void picture_use_utf8(void);

/* The glyphs as lines of UTF-8. The next call overwrites them. */
const char *picture_text(const Canvas *canvas);

/* Fails the test unless a terminal with the canvas's look could show every cell in its place. */
void picture_check(const Canvas *canvas);

/* How many cells of an area differ between two canvases. */
int picture_difference(const Canvas *a, const Canvas *b, Rect area);

#endif
