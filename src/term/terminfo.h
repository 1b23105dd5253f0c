/* Choosing a terminal description and a locale that this host really has. */
#ifndef HAIRPIN_TERM_TERMINFO_H
#define HAIRPIN_TERM_TERMINFO_H

#include "base/buffer.h"
#include "base/error.h"
#include "gfx/look.h"

typedef enum { GLYPHS_AUTO, GLYPHS_UNICODE, GLYPHS_HALVES, GLYPHS_ASCII } GlyphChoice;
typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } ColourChoice;

enum { TERMINFO_NAME_SIZE = 128 };

typedef struct {
    char name[TERMINFO_NAME_SIZE]; /* of the description; TERM's own unless that is missing or
                                      misleading */
    bool ansi; /* it speaks ECMA-48, so queries and private modes are safe to send */
    bool unicode;
    bool halves; /* its font is trusted with the half blocks, but not with quadrants or braille */
    bool erases_in_colour; /* erasing to the end of a row leaves the current background */
    Depth depth;
} TermType;

/* Also sets LC_CTYPE. Fails for a terminal that cannot move its cursor. */
bool terminfo_choose(TermType *type, GlyphChoice glyphs, ColourChoice colour, Error *error);

/* Of the description that curses has loaded: whether it has a string capability. */
bool terminfo_has(const char *capability);

/* Adds a capability with its parameters and no padding. One that is missing adds nothing. */
void terminfo_add(Buffer *out, const char *capability, int first, int second);

/* Takes rep out of the description that curses has loaded. ncurses 6.0 and earlier would repeat
 * only the low byte of a wide character with it. Later versions know better, and may go on using
 * rep from a copy of their own, which term/sgr_filter spells out. */
void terminfo_withhold_repeat(void);

#endif
