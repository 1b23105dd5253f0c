/* A picture kept as runs of pixels, each showing the nearest face. Its cost goes by the edges that
 * are drawn and not by the pixels, of which there are a tile's worth to a cell. */
#ifndef HAIRPIN_GFX_SPANS_H
#define HAIRPIN_GFX_SPANS_H

#include "gfx/canvas.h"
#include "gfx/tile.h"

/* Nearness is one over the depth, which unlike depth is linear across the screen. */
typedef struct {
    double nearness;     /* at the top left pixel */
    double across, down; /* what it gains from one pixel to the next */
    Paint paint;
} SpanFace;

/* It starts where the one before it ends. */
typedef struct {
    int end, face;
} Span;

typedef struct {
    Span *spans;
    int count;
    int last; /* the span where the last change began, since the next is likely to be near */
    size_t capacity;
} SpanRow;

/* Starts zeroed. */
typedef struct {
    int width, height; /* in pixels */
    SpanRow *rows;
    Span *pieces; /* room to build part of a row */
    SpanFace *faces;
    int face_count;
    size_t face_capacity;
} Spans;

/* Sizes it in cells, and fills it with a paint that is infinitely far off. */
void spans_begin(Spans *spans, int columns, int rows, Paint background);

/* Returns the number by which spans_put knows it. */
int spans_add_face(Spans *spans, SpanFace face);

/* Shows a face in the pixels from `from` up to `to`, wherever nothing is nearer. They must be in
 * the picture. */
void spans_put(Spans *spans, int y, int from, int to, int face);

static inline double spans_face_nearness(const SpanFace *face, int x, int y)
{
    return face->nearness + face->across * x + face->down * y;
}

/* Of the face that shows at a pixel, which must be in the picture. */
double spans_nearness(const Spans *spans, int x, int y);

/* Fits the picture into a canvas, with its top left corner at a cell. */
void spans_fit(const Spans *spans, Canvas *canvas, int left, int top);

void spans_free(Spans *spans);

#endif
