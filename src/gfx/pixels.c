#include "gfx/pixels.h"

#include <stdlib.h>

#include "base/memory.h"
#include "gfx/fitter.h"

/* What a convex shape covers of one row of cells: a run in each row of pixels, in cells. */
typedef struct {
    double left[TILE_SIDE], right[TILE_SIDE];
} Runs;

Pixels pixels_begin(Canvas *canvas)
{
    const Rect clip = canvas->clip;
    Rect area = {greater_int(clip.x, 0), greater_int(clip.y, 0), 0, 0};
    area.width = greater_int(0, lesser_int(clip.x + clip.width, canvas->width) - area.x);
    area.height = greater_int(0, lesser_int(clip.y + clip.height, canvas->height) - area.y);
    return (Pixels){.canvas = canvas,
                    .tolerance = canvas->look.tolerance,
                    .area = area,
                    .slots = NEW(int, area.width *area.height)};
}

/* Whether a cell shows nothing that the one which it was painted over did not. */
static bool adds_nothing(Cell cell, Cell under, Look look)
{
    const bool split = fitter_glyph_mask(under.glyph) != 0;
    if (look.depth == DEPTH_NONE)
        return !split && cell.glyph == ' ' && cell.style == under.style;
    const bool old_bg = cell.bg == under.bg || (split && cell.bg == under.fg);
    const bool old_fg = cell.glyph == ' ' || cell.fg == under.bg || (split && cell.fg == under.fg);
    return old_bg && old_fg;
}

/* A shape that covers too little of a cell to show there leaves what the cell held. */
static void fit(Canvas *canvas, const PlacedTile *placed)
{
    Cell *const cell = &canvas_row(canvas, placed->y)[placed->x];
    const Cell under = *cell;
    fitter_put(canvas, placed->x, placed->y, &placed->tile);
    if (!placed->overpainted && under.glyph != GLYPH_WIDE_TAIL &&
        adds_nothing(*cell, under, canvas->look))
        *cell = under;
}

void pixels_flush(Pixels *pixels)
{
    Canvas canvas = *pixels->canvas;
    canvas.look.tolerance = pixels->tolerance;
    if (canvas.look.tolerance < pixels->least_gain) {
        canvas.look.tolerance = pixels->least_gain;
        canvas.shown = NULL;
    }
    const Rect area = pixels->area;
    for (int i = 0; i < pixels->count; i++) {
        const PlacedTile *const placed = &pixels->tiles[i];
        fit(&canvas, placed);
        pixels->slots[(placed->y - area.y) * area.width + placed->x - area.x] = 0;
    }
    pixels->count = 0;
}

void pixels_end(Pixels *pixels)
{
    pixels_flush(pixels);
    free(pixels->slots);
    free(pixels->tiles);
    *pixels = (Pixels){0};
}

static void add_tile(Pixels *pixels, int x, int y)
{
    pixels->tiles = memory_reserve(pixels->tiles, (size_t)pixels->count + 1, &pixels->capacity,
                                   sizeof(PlacedTile));
    PlacedTile *const placed = &pixels->tiles[pixels->count++];
    placed->x = x;
    placed->y = y;
    placed->overpainted = false;
    fitter_unfit(&placed->tile, canvas_row(pixels->canvas, y)[x], pixels->canvas->look);
}

static void paint_cell(Pixels *pixels, int x, int y, Mask mask, Paint paint)
{
    const Rect area = pixels->area;
    if (mask == 0 || !canvas_rect_holds(area, x, y))
        return;
    int *const slot = &pixels->slots[(y - area.y) * area.width + x - area.x];
    if (*slot == 0) {
        add_tile(pixels, x, y);
        *slot = pixels->count;
    }
    PlacedTile *const placed = &pixels->tiles[*slot - 1];
    const Cell under = canvas_row(pixels->canvas, y)[x];
    const uint8_t colour = look_colour(pixels->canvas->look, paint.ink);
    if (pixels->canvas->look.depth != DEPTH_NONE &&
        (colour == under.bg || (under.glyph != ' ' && colour == under.fg)))
        placed->overpainted = true;
    tile_paint(&placed->tile, mask, paint);
}

/* The first pixel whose centre is at or past a place, kept within some cells. */
static int first_pixel(double at, int first_cell, int cells)
{
    return round_int(clamp(at, first_cell, first_cell + cells) * TILE_SIDE);
}

static void paint_runs(Pixels *pixels, int y, const Runs *runs, Paint paint)
{
    const Rect area = pixels->area;
    int from[TILE_SIDE];
    int to[TILE_SIDE];
    int first = (area.x + area.width) * TILE_SIDE;
    int end = 0;
    for (int i = 0; i < TILE_SIDE; i++) {
        from[i] = to[i] = 0;
        if (runs->left[i] >= runs->right[i])
            continue;
        from[i] = first_pixel(runs->left[i], area.x, area.width);
        to[i] = first_pixel(runs->right[i], area.x, area.width);
        first = lesser_int(first, from[i]);
        end = greater_int(end, to[i]);
    }
    for (int x = first / TILE_SIDE; x * TILE_SIDE < end; x++) {
        Mask mask = 0;
        for (int i = 0; i < TILE_SIDE; i++)
            mask |= (Mask)((1U << clamp_int(to[i] - x * TILE_SIDE, 0, TILE_SIDE)) -
                           (1U << clamp_int(from[i] - x * TILE_SIDE, 0, TILE_SIDE)))
                    << i * TILE_SIDE;
        paint_cell(pixels, x, y, mask, paint);
    }
}

static void widen_to_edge(Runs *runs, int y, Vec from, Vec to)
{
    const int first = first_pixel(lesser(from.y, to.y), y, 1);
    const int end = first_pixel(greater(from.y, to.y), y, 1);
    const double slope = first < end ? (to.x - from.x) / (to.y - from.y) : 0;
    for (int row = first; row < end; row++) {
        const double x = from.x + slope * ((row + 0.5) / TILE_SIDE - from.y);
        const int i = row - y * TILE_SIDE;
        runs->left[i] = lesser(runs->left[i], x);
        runs->right[i] = greater(runs->right[i], x);
    }
}

void pixels_polygon(Pixels *pixels, const Vec corners[], int count, Paint paint)
{
    const Rect area = pixels->area;
    double top = DBL_MAX;
    double bottom = -DBL_MAX;
    for (int i = 0; i < count; i++) {
        top = lesser(top, corners[i].y);
        bottom = greater(bottom, corners[i].y);
    }
    const int end = first_pixel(bottom, area.y, area.height);
    for (int y = first_pixel(top, area.y, area.height) / TILE_SIDE; y * TILE_SIDE < end; y++) {
        Runs runs;
        for (int i = 0; i < TILE_SIDE; i++) {
            runs.left[i] = DBL_MAX;
            runs.right[i] = -DBL_MAX;
        }
        for (int i = 0; i < count; i++)
            widen_to_edge(&runs, y, corners[i], corners[i + 1 < count ? i + 1 : 0]);
        paint_runs(pixels, y, &runs, paint);
    }
}

void pixels_box(Pixels *pixels, Vec low, Vec high, Paint paint)
{
    const Vec corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    pixels_polygon(pixels, corners, COUNT_OF(corners), paint);
}

void pixels_disc(Pixels *pixels, Vec centre, double radius, Paint paint)
{
    const Rect area = pixels->area;
    const double aspect = pixels->canvas->look.aspect;
    const int first = first_pixel(centre.y - radius / aspect, area.y, area.height);
    const int end = first_pixel(centre.y + radius / aspect, area.y, area.height);
    for (int y = first / TILE_SIDE; y * TILE_SIDE < end; y++) {
        Runs runs;
        for (int i = 0; i < TILE_SIDE; i++) {
            const double down = (y + (i + 0.5) / TILE_SIDE - centre.y) * aspect;
            const double half = sqrt(greater(0, radius * radius - down * down));
            runs.left[i] = centre.x - half;
            runs.right[i] = centre.x + half;
        }
        paint_runs(pixels, y, &runs, paint);
    }
}

void pixels_line(Pixels *pixels, Vec from, Vec to, double width, Paint paint)
{
    const double aspect = pixels->canvas->look.aspect;
    const Vec across = vec_right(vec_unit((Vec){to.x - from.x, (to.y - from.y) * aspect}));
    const Vec side = {across.x * width / 2, across.y * width / 2 / aspect};
    const Vec corners[] = {vec_add(from, side), vec_add(to, side), vec_sub(to, side),
                           vec_sub(from, side)};
    pixels_polygon(pixels, corners, COUNT_OF(corners), paint);
}
