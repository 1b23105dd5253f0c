#include "gfx/spans.h"

#include <stdlib.h>

#include "base/memory.h"
#include "gfx/fitter.h"

void spans_begin(Spans *spans, int columns, int rows, Paint background)
{
    if (spans->rows == NULL || spans->width != columns * TILE_SIDE ||
        spans->height != rows * TILE_SIDE) {
        spans_free(spans);
        spans->width = columns * TILE_SIDE;
        spans->height = rows * TILE_SIDE;
        spans->rows = NEW(SpanRow, spans->height);
        spans->pieces = NEW(Span, spans->width);
    }
    spans->face_count = 0;
    const Span whole = {spans->width, spans_add_face(spans, (SpanFace){.paint = background})};
    for (SpanRow *row = spans->rows; row < spans->rows + spans->height; row++) {
        row->spans = memory_reserve(row->spans, 1, &row->capacity, sizeof(Span));
        row->spans[0] = whole;
        row->count = 1;
        row->last = 0;
    }
}

static bool same_face(const SpanFace *a, const SpanFace *b)
{
    return a->nearness == b->nearness && a->across == b->across && a->down == b->down &&
           memcmp(&a->paint, &b->paint, sizeof a->paint) == 0;
}

int spans_add_face(Spans *spans, SpanFace face)
{
    /* The parts of one shape in the backdrop then join, and leave no edges between them. */
    if (spans->face_count > 0 && same_face(&face, &spans->faces[spans->face_count - 1]))
        return spans->face_count - 1;
    spans->faces = memory_reserve(spans->faces, (size_t)spans->face_count + 1,
                                  &spans->face_capacity, sizeof face);
    spans->faces[spans->face_count] = face;
    return spans->face_count++;
}

/* Adds to some pieces, and returns their new count. */
static inline int add_piece(Span pieces[], int count, int end, int face)
{
    count -= count > 0 && pieces[count - 1].face == face;
    pieces[count] = (Span){end, face};
    return count + 1;
}

/* Adds the pieces that a span comes to, from `from` on, when a new face is drawn over it. */
static inline int contest(Spans *spans, int count, int y, int from, Span old, int face)
{
    const SpanFace *const ours = &spans->faces[face];
    const SpanFace *const theirs = &spans->faces[old.face];
    const double gain = ours->across - theirs->across;
    const double first =
        ours->nearness - theirs->nearness + (ours->down - theirs->down) * y + gain * from;
    const bool starts_nearer = first >= 0;
    const bool ends_nearer = first + gain * (old.end - 1 - from) >= 0;
    if (starts_nearer != ends_nearer)
        count = add_piece(spans->pieces, count,
                          lesser_int(from + 1 + (int)(-first / gain), old.end - 1),
                          starts_nearer ? face : old.face);
    return add_piece(spans->pieces, count, old.end, ends_nearer ? face : old.face);
}

void spans_put(Spans *spans, int y, int from, int to, int face)
{
    if (from >= to)
        return;
    SpanRow *const row = &spans->rows[y];
    int first = row->last;
    while (row->spans[first].end <= from)
        first++;
    while (first > 0 && row->spans[first - 1].end > from)
        first--;
    row->last = first;
    int count = 0;
    if (from > (first > 0 ? row->spans[first - 1].end : 0))
        count = add_piece(spans->pieces, count, from, row->spans[first].face);
    int next = first;
    for (int x = from; x < to; next++) {
        const Span old = {lesser_int(row->spans[next].end, to), row->spans[next].face};
        count = contest(spans, count, y, x, old, face);
        x = old.end;
    }
    if (row->spans[next - 1].end > to)
        count =
            add_piece(spans->pieces, count, row->spans[next - 1].end, row->spans[next - 1].face);
    if (count == 1 && next == first + 1) {
        row->spans[first].face = spans->pieces[0].face;
        return;
    }
    const int after = row->count - next;
    row->count = first + count + after;
    if ((size_t)row->count > row->capacity)
        row->spans = memory_reserve(row->spans, (size_t)row->count, &row->capacity, sizeof(Span));
    if (first + count != next)
        memmove(row->spans + first + count, row->spans + next, (size_t)after * sizeof(Span));
    for (int i = 0; i < count; i++)
        row->spans[first + i] = spans->pieces[i];
}

double spans_nearness(const Spans *spans, int x, int y)
{
    const Span *span = spans->rows[y].spans;
    while (span->end <= x)
        span++;
    return spans_face_nearness(&spans->faces[span->face], x, y);
}

/* Reads the cell that starts at a pixel, moving each row's cursor on to it. Returns how many cells
 * from there on are the same. */
static int read_tile(const Spans *spans, const Span *cursors[TILE_SIDE], int left, Tile *tile)
{
    int faces[TILE_PIXELS];
    Mask masks[TILE_PIXELS];
    int count = 0;
    int same_until = spans->width;
    for (int y = 0; y < TILE_SIDE; y++) {
        while (cursors[y]->end <= left)
            cursors[y]++;
        same_until = lesser_int(same_until, cursors[y]->end);
        const Span *span = cursors[y];
        for (int x = 0; x < TILE_SIDE; span++) {
            const int end = lesser_int(span->end - left, TILE_SIDE);
            int i = 0;
            while (i < count && faces[i] != span->face)
                i++;
            if (i == count) {
                faces[count] = span->face;
                masks[count++] = 0;
            }
            masks[i] |= (Mask)((1U << end) - (1U << x)) << y * TILE_SIDE;
            x = end;
        }
    }
    tile_fill(tile, spans->faces[faces[0]].paint);
    for (int i = 1; i < count; i++)
        tile_paint(tile, masks[i], spans->faces[faces[i]].paint);
    return greater_int(1, (same_until - left) / TILE_SIDE);
}

/* A tile is fitted again only where the terminal shows something else, which it might keep. */
static void fit_run(Canvas *canvas, int left, int y, int length, const Tile *tile)
{
    const Cell *fitted = NULL;
    const Cell *fitted_over = NULL;
    for (int x = left; x < left + length; x++) {
        const Cell *const shown = canvas->look.tolerance > 0 ? canvas_shown(canvas, x, y) : NULL;
        const bool alike = shown == NULL || fitted_over == NULL ? shown == fitted_over
                                                                : canvas_same(*shown, *fitted_over);
        if (fitted != NULL && alike) {
            canvas_put_cell(canvas, x, y, *fitted);
        } else {
            fitter_put(canvas, x, y, tile);
            fitted = canvas_at(canvas, x, y);
            fitted_over = shown;
        }
    }
}

void spans_fit(const Spans *spans, Canvas *canvas, int left, int top)
{
    for (int y = 0; y < spans->height / TILE_SIDE; y++) {
        const Span *cursors[TILE_SIDE];
        for (int i = 0; i < TILE_SIDE; i++)
            cursors[i] = spans->rows[y * TILE_SIDE + i].spans;
        for (int x = 0; x < spans->width / TILE_SIDE;) {
            Tile tile;
            const int length = read_tile(spans, cursors, x * TILE_SIDE, &tile);
            fit_run(canvas, left + x, top + y, length, &tile);
            x += length;
        }
    }
}

void spans_free(Spans *spans)
{
    for (int y = 0; spans->rows != NULL && y < spans->height; y++)
        free(spans->rows[y].spans);
    free(spans->rows);
    free(spans->pieces);
    free(spans->faces);
    memset(spans, 0, sizeof *spans);
}
