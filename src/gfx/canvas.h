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

static inline Cell canvas_cell(Look look, uint32_t glyph, Pen pen)
{
    Cell cell = {glyph, look_colour(look, pen.fg), look_colour(look, pen.bg), pen.style};
    /* In colour, reverse video is only the colours swapped. */
    if (look.depth != DEPTH_NONE && (pen.style & STYLE_REVERSE) != 0)
        cell = (Cell){glyph, cell.bg, cell.fg, 0};
    if (glyph == ' ')
        cell = (Cell){glyph, 0, cell.bg, cell.style & STYLE_REVERSE};
    return cell;
}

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
static inline Cell *canvas_at(const Canvas *canvas, int x, int y)
{
    const bool inside =
        canvas_rect_holds(canvas->clip, x, y) && canvas_rect_holds(canvas_whole(canvas), x, y);
    return inside ? canvas_row(canvas, y) + x : NULL;
}

/* What the terminal will have in a cell once it has scrolled, or NULL if that is not known. */
static inline const Cell *canvas_shown(const Canvas *canvas, int x, int y)
{
    const Canvas *const shown = canvas->shown;
    if (shown == NULL || shown->width != canvas->width || shown->height != canvas->height)
        return NULL;
    const Scroll now = canvas->scroll;
    Rect source = canvas_whole(shown);
    if (now.top == shown->scroll.top && now.height == shown->scroll.height && y >= now.top &&
        y < now.top + now.height) {
        x += now.column - shown->scroll.column;
        y += now.row - shown->scroll.row;
        source = (Rect){0, now.top, shown->width, now.height};
    }
    return canvas_rect_holds(source, x, y) ? canvas_row(shown, y) + x : NULL;
}

/* Writing over half of a wide character blanks its other half. */
static inline void canvas_put_cell(Canvas *canvas, int x, int y, Cell cell)
{
    Cell *const at = canvas_at(canvas, x, y);
    if (at == NULL)
        return;
    if (at->glyph == GLYPH_WIDE_TAIL && x > 0)
        at[-1] = (Cell){.glyph = ' ', .bg = at[-1].bg};
    if (x + 1 < canvas->width && at[1].glyph == GLYPH_WIDE_TAIL)
        at[1] = (Cell){.glyph = ' ', .bg = at[1].bg};
    *at = cell;
}

void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Pen pen);
void canvas_fill(Canvas *canvas, Rect area, Pen pen);

/* Copies all of a picture, with its top left corner at a cell. It must fit, whatever the clip. */
void canvas_paste(Canvas *canvas, int left, int top, const Canvas *picture);

/* Turns each cell of an area that has some glyph to reverse video. For looks without colour. */
void canvas_reverse_glyph(Canvas *canvas, Rect area, uint32_t glyph);

/* A glyph on whatever ground is there. */
void canvas_stamp(Canvas *canvas, int x, int y, uint32_t glyph, Ink ink, uint16_t style);

/* The same, but only on a blank, so that it erases nothing. */
void canvas_mark(Canvas *canvas, int x, int y, uint32_t glyph, Ink ink);

/* Writes at most `room` columns of UTF-8, and returns how many. What cannot be shown is a '?'. */
int canvas_text(Canvas *canvas, int x, int y, int room, const char *text, Pen pen);
void canvas_text_centred(Canvas *canvas, Rect area, const char *text, Pen pen);
int canvas_text_width(Look look, const char *text);

#endif
