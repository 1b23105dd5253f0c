#include "gfx/spans.h"

#include <stdlib.h>

#include "base/memory.h"
#include "gfx/fitter.h"

enum { WORD_BITS = 64 };

/* One row of pixels, within a Spans. */
typedef struct {
    uint64_t *starts;
    uint16_t *shown;
} Row;

static size_t words_in_row(const Spans *spans)
{
    return (size_t)spans->width / WORD_BITS + 1;
}

static Row row_at(const Spans *spans, int y)
{
    const size_t first = (size_t)y * words_in_row(spans);
    return (Row){spans->starts + first, spans->shown + first * WORD_BITS};
}

static inline uint64_t bit_of(unsigned x)
{
    return (uint64_t)1 << x % WORD_BITS;
}

/* Where the run that holds a pixel starts. */
static inline unsigned start_of(Row row, unsigned x)
{
    size_t word = x / WORD_BITS;
    uint64_t bits = row.starts[word] & (2 * bit_of(x) - 1);
    while (bits == 0)
        bits = row.starts[--word];
    return (unsigned)word * WORD_BITS + WORD_BITS - 1 - (unsigned)__builtin_clzll(bits);
}

static bool same_face(const SpanFace *a, const SpanFace *b)
{
    return a->nearness == b->nearness && a->across == b->across && a->down == b->down &&
           memcmp(&a->paint, &b->paint, sizeof a->paint) == 0;
}

static int add_face(Spans *spans, const SpanFace *face)
{
    /* The parts of one shape in the backdrop then join, and leave no edges between them. */
    if (spans->face_count > 0 && same_face(face, &spans->faces[spans->face_count - 1]))
        return spans->face_count - 1;
    const size_t count = (size_t)spans->face_count + 1;
    spans->faces = memory_reserve(spans->faces, count, &spans->face_capacity, sizeof *face);
    spans->masks = memory_reserve(spans->masks, count, &spans->mask_capacity, sizeof(Mask));
    spans->faces[spans->face_count] = *face;
    spans->masks[spans->face_count] = 0;
    return spans->face_count++;
}

void spans_begin(Spans *spans, int columns, int rows, Paint background)
{
    const bool resized = spans->width != columns * TILE_SIDE || spans->height != rows * TILE_SIDE;
    if (spans->starts == NULL || resized) {
        spans_free(spans);
        spans->width = columns * TILE_SIDE;
        spans->height = rows * TILE_SIDE;
        spans->starts = NEW(uint64_t, words_in_row(spans) * (size_t)spans->height);
        spans->shown = NEW(uint16_t, words_in_row(spans) * (size_t)spans->height * WORD_BITS);
    }
    memset(spans->starts, 0, words_in_row(spans) * (size_t)spans->height * sizeof(uint64_t));
    spans->face_count = 0;
    const int face = add_face(spans, &(SpanFace){.paint = background});
    for (int y = 0; y < spans->height; y++) {
        const Row row = row_at(spans, y);
        row.starts[0] = 1;
        row.shown[0] = (uint16_t)face;
    }
}

/* Gives a new face the pixels from `from` up to `to`, which are all in one run of an old face. It
 * joins a run of its own that follows. */
static inline void cover(Row row, unsigned from, unsigned to, int old, int face)
{
    uint64_t *const word = &row.starts[to / WORD_BITS];
    const int next = (*word & bit_of(to)) != 0 ? row.shown[to] : old;
    *word = next == face ? *word & ~bit_of(to) : *word | bit_of(to);
    row.shown[to] = (uint16_t)next;
    row.starts[from / WORD_BITS] |= bit_of(from);
    row.shown[from] = (uint16_t)face;
}

/* The part of a span in which one face is no further off than another. */
static inline Span nearer_part(const SpanFace *ours, const SpanFace *theirs, double y, Span span)
{
    const double gain = ours->across - theirs->across;
    const double first =
        ours->nearness - theirs->nearness + (ours->down - theirs->down) * y + gain * span.from;
    const bool starts_nearer = first >= 0;
    const bool ends_nearer = first + gain * (span.to - 1 - span.from) >= 0;
    if (starts_nearer == ends_nearer)
        return starts_nearer ? span : (Span){0, 0};
    const int crossing = lesser_int(span.from + 1 + (int)(-first / gain), span.to - 1);
    return starts_nearer ? (Span){span.from, crossing} : (Span){crossing, span.to};
}

void spans_put(Spans *spans, const SpanFace *face, const SpanSides rows[], int top, int end)
{
    if (spans->face_count > UINT16_MAX)
        return;
    const int number = add_face(spans, face);
    const SpanFace ours = *face;
    const SpanFace *const faces = spans->faces;
    const size_t words = words_in_row(spans);
    Row row = row_at(spans, top);
    for (int y = top; y < end; y++, row.starts += words, row.shown += words * WORD_BITS) {
        const Span span = spans_between(rows[y]);
        for (int to = span.to; to > span.from;) {
            const int start = (int)start_of(row, (unsigned)to - 1);
            const int old = row.shown[start];
            const Span won =
                nearer_part(&ours, &faces[old], y, (Span){greater_int(start, span.from), to});
            if (won.from < won.to)
                cover(row, (unsigned)won.from, (unsigned)won.to, old, number);
            to = start;
        }
    }
}

const SpanFace *spans_face_at(const Spans *spans, int x, int y)
{
    const Row row = row_at(spans, y);
    return &spans->faces[row.shown[start_of(row, (unsigned)x)]];
}

/* A row of cells, read from left to right. */
typedef struct {
    const Spans *spans;
    Row top;
    int faces[TILE_PIXELS + 1]; /* those of the last cell, whose pixels are in the Spans' masks */
    size_t count;
} Reader;

/* The pixels of a cell at which runs start. */
static Mask starts_in(const Reader *reader, unsigned column)
{
    const unsigned x = column * TILE_SIDE;
    const uint64_t *const words = reader->top.starts + x / WORD_BITS;
    Mask starts = 0;
#pragma GCC unroll 8
    for (size_t y = 0; y < TILE_SIDE; y++)
        starts |= (words[y * words_in_row(reader->spans)] >> x % WORD_BITS & 0xff) << y * TILE_SIDE;
    return starts;
}

/* The pixels of a cell that have no start at or before them in their row. */
static Mask before_starts(Mask starts)
{
    const Mask stops = starts | MASK_FIRST_COLUMN << (TILE_SIDE - 1);
    return (stops ^ (stops - MASK_FIRST_COLUMN)) & ~starts;
}

/* Gives some pixels of the next cell to the runs that reach it from the last. */
static void carry_runs(Reader *reader, Mask pixels)
{
    Mask *const masks = reader->spans->masks;
    size_t count = 0;
    for (size_t i = 0; i < reader->count; i++) {
        const int face = reader->faces[i];
        masks[face] = (masks[face] >> (TILE_SIDE - 1) & MASK_FIRST_COLUMN) * 0xff & pixels;
        reader->faces[count] = face;
        count += masks[face] != 0;
    }
    reader->count = count;
}

static void read_tile(Reader *reader, unsigned column, Mask starts, Tile *tile)
{
    carry_runs(reader, before_starts(starts));
    const size_t stride = words_in_row(reader->spans) * WORD_BITS;
    const uint16_t *const shown = reader->top.shown + (size_t)column * TILE_SIDE;
    Mask *const masks = reader->spans->masks;
    size_t count = reader->count;
    for (; starts != 0; starts &= starts - 1) {
        const unsigned pixel = (unsigned)__builtin_ctzll(starts);
        const int face = shown[pixel / TILE_SIDE * stride + pixel % TILE_SIDE];
        const Mask onward = MASK_ALL << pixel << 1;
        const Mask stops = (starts | MASK_FIRST_COLUMN) & onward;
        reader->faces[count] = face;
        count += masks[face] == 0;
        masks[face] |= (stops & -stops) - ((Mask)1 << pixel);
    }
    reader->count = count;
    tile->count = 0;
    for (const int *face = reader->faces; face < reader->faces + count; face++)
        tile_add(tile, masks[*face], &reader->spans->faces[*face].paint);
}

/* Where no run starts a tile stays the same, and is fitted again only if the terminal shows
 * something else there, which it might keep. */
static void fit_row(Reader *reader, Canvas *canvas, int left, int y)
{
    const Look look = canvas->look;
    Tile tile;
    Cell fitted;
    const Cell *fitted_over = NULL;
    Mask last_starts = MASK_ALL;
    for (int x = 0; x < reader->spans->width / TILE_SIDE; x++) {
        const Mask starts = starts_in(reader, (unsigned)x);
        const Cell *const shown = canvas_shown(canvas, left + x, y);
        const bool same_tile = (starts | (last_starts & ~MASK_FIRST_COLUMN)) == 0;
        const bool same_shown = shown == NULL || fitted_over == NULL
                                    ? shown == fitted_over
                                    : canvas_same(*shown, *fitted_over);
        if (!same_tile)
            read_tile(reader, (unsigned)x, starts, &tile);
        if (!same_tile || !same_shown)
            fitted = fitter_fit_over(&tile, look, shown);
        canvas_put_cell(canvas, left + x, y, fitted);
        fitted_over = shown;
        last_starts = starts;
    }
    carry_runs(reader, 0);
}

void spans_fit(const Spans *spans, Canvas *canvas, int left, int top)
{
    for (int y = 0; y < spans->height / TILE_SIDE; y++)
        fit_row(&(Reader){spans, .top = row_at(spans, y * TILE_SIDE)}, canvas, left, top + y);
}

void spans_free(Spans *spans)
{
    free(spans->starts);
    free(spans->shown);
    free(spans->faces);
    free(spans->masks);
    memset(spans, 0, sizeof *spans);
}
