/* A plain grid of cells, which everything is drawn into. Drawing outside `clip` does nothing. */
#ifndef HAIRPIN_GFX_CANVAS_H
#define HAIRPIN_GFX_CANVAS_H

#include <string.h>

#include "gfx/look.h"

enum { CANVAS_COLUMNS_MIN = 40, CANVAS_ROWS_MIN = 12 };
enum { STYLE_BOLD = 1, STYLE_REVERSE = 2 };
enum {
    GLYPH_WIDE_TAIL = 0,
    GLYPH_LOWER_HALF = 0x2584,
    GLYPH_LIGHT_SHADE = 0x2591,
    GLYPH_MEDIUM_SHADE = 0x2592,
    GLYPH_BRAILLE = 0x2800
};

/* Cells that look alike have the same bytes: a blank has no foreground. */
typedef struct {
    uint32_t glyph;
    uint8_t fg, bg;
    uint16_t style;
} Cell;

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    Ink fg, bg;
    uint16_t style;
} Pen;

/* Where some full rows of the canvas look at a larger picture. If it has moved since the last
 * frame, the terminal can shift what it has instead of being sent it again. */
typedef struct {
    int top, height;
    int column, row;
} Scroll;

typedef struct Canvas {
    int width, height;
    Cell *cells;
    Look look;
    Rect clip;
    Scroll scroll;
    bool unshiftable; /* its parts move in different ways, as in perspective or when split */
    const struct Canvas *shown; /* the frame sent before this one; may be NULL */
} Canvas;

/* A canvas starts zeroed. This sizes it and blanks it for a new frame. */
void canvas_begin(Canvas *canvas, int width, int height, Look look);
void canvas_free(Canvas *canvas);

Cell canvas_cell(Look look, uint32_t glyph, Pen pen);

static inline bool canvas_same(Cell a, Cell b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static inline Rect canvas_whole(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

static inline bool canvas_rect_holds(Rect area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static inline Cell *canvas_row(const Canvas *canvas, int y)
{
    return canvas->cells + (size_t)y * (size_t)canvas->width;
}

/* NULL outside the clip. */
Cell *canvas_at(const Canvas *canvas, int x, int y);

/* What the terminal will have in a cell once it has scrolled, or NULL if that is not known. */
const Cell *canvas_shown(const Canvas *canvas, int x, int y);

void canvas_put_cell(Canvas *canvas, int x, int y, Cell cell);
void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Pen pen);
void canvas_fill(Canvas *canvas, Rect area, Pen pen);

/* A glyph on whatever ground is there. */
void canvas_stamp(Canvas *canvas, int x, int y, uint32_t glyph, Ink ink, uint16_t style);

/* The same, but only on a blank, so that it erases nothing. */
void canvas_mark(Canvas *canvas, int x, int y, uint32_t glyph, Ink ink);

/* Writes at most `room` columns of UTF-8, as text whatever it holds, and returns the columns used.
 */
int canvas_text(Canvas *canvas, int x, int y, int room, const char *text, Pen pen);
void canvas_text_centred(Canvas *canvas, Rect area, const char *text, Pen pen);
int canvas_text_width(Look look, const char *text);

#endif
