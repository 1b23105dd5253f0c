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

/* The pixels of a row from `from` up to `to`. */
typedef struct {
    int from, to;
} Span;

/* Where a shape's two sides cross a row, in either order. */
typedef struct {
    int sides[2];
} SpanSides;

static inline Span spans_between(SpanSides row)
{
    return (Span){lesser_int(row.sides[0], row.sides[1]), greater_int(row.sides[0], row.sides[1])};
}

/* Starts zeroed. */
typedef struct {
    int width, height; /* in pixels */
    uint64_t *starts;  /* a bit for each pixel where a run starts */
    uint16_t *shown;   /* for each of those pixels, the face of its run; the rest mean nothing */
    SpanFace *faces;
    Mask *masks; /* for each face, room to gather its pixels in one cell; else empty */
    int face_count;
    size_t face_capacity, mask_capacity;
} Spans;

/* Sizes it in cells, and fills it with a paint that is infinitely far off. */
void spans_begin(Spans *spans, int columns, int rows, Paint background);

/* Shows a face between the sides of each row from `top` up to `end`, wherever nothing is nearer.
 * `rows` is indexed by the row, and its sides must be in the picture. Faces past the 65536th of a
 * picture are left out. */
void spans_put(Spans *spans, const SpanFace *face, const SpanSides rows[], int top, int end);

static inline double spans_face_nearness(const SpanFace *face, int x, int y)
{
    return face->nearness + face->across * x + face->down * y;
}

/* The face that shows at a pixel, which must be in the picture. */
const SpanFace *spans_face_at(const Spans *spans, int x, int y);

/* Fits the picture into a canvas, with its top left corner at a cell. */
void spans_fit(const Spans *spans, Canvas *canvas, int left, int top);

void spans_free(Spans *spans);

#endif
