#include "view/golf/golf_ground.h"

#include <stdlib.h>

#include "base/rng.h"
#include "gfx/fitter.h"
#include "gfx/pixels.h"
#include "view/golf/golf_plot.h"

static const double ARROW_GAP = 13, ARROW_SIZE = 3.6; /* metres */

static const Paint PAINTS[LIE_COUNT] = {
    [LIE_WALLED_OFF] = {.ink = {234, BLACK}},
    [LIE_FELT] = {.ink = {22, GREEN}},
    [LIE_MOWN] = {.ink = {28, GREEN}},
    [LIE_SAND] = {.ink = {137, YELLOW}, .letter = ':'},
    [LIE_WATER] = {.ink = {25, BLUE}, .letter = '~'},
    [LIE_SHALLOWS] = {.ink = {32, BLUE}, .letter = '~'},
    [LIE_WALL] = {.ink = {252, WHITE}, .emphasis = 1, .solid = true},
    [LIE_POST_CAP] = {.ink = {167, RED}, .solid = true},
};

static Lie lie_in_cell(const GolfPlot *plot, int x, int y)
{
    return (Lie)plot->lies[(y * plot->width + x) * TILE_SIDE + (plot->width + 1) * TILE_SIDE / 2];
}

/* Ripples and grains, so that water and sand do not rest on colour alone. */
static void add_texture(Canvas *canvas, int x, int y, Lie lie)
{
    Rng rng = rng_at(x, y);
    if (lie == LIE_WATER && (x + 3 * y) % 7 < 2 && y % 2 == 0)
        canvas_stamp(canvas, x, y, '~', (Ink){75, CYAN}, 0);
    if (lie == LIE_SAND && rng_below(&rng, 3) == 0)
        canvas_stamp(canvas, x, y, rng_below(&rng, 3) == 0 ? ':' : '.', (Ink){223, BLACK}, 0);
}

static bool is_open(Lie lie)
{
    return lie == LIE_FELT || lie == LIE_MOWN || lie == LIE_SAND;
}

/* Points out of the world from a cell on its edge: a character, or a triangle if there is room. */
static void draw_arrow(Pixels *pixels, const Camera *camera, int x, int y, Vec way)
{
    Canvas *const canvas = pixels->canvas;
    const Look look = canvas->look;
    if (ARROW_SIZE < 1.8 * camera->cell.y || !look_has_pixels(look)) {
        const uint32_t across =
            way.x > 0 ? look_glyph(look, 0x25ba, '>') : look_glyph(look, 0x25c4, '<');
        const uint32_t down =
            way.y > 0 ? look_glyph(look, 0x25bc, 'v') : look_glyph(look, 0x25b2, '^');
        canvas_stamp(canvas, x, y, way.x != 0 ? across : down, INK_GOOD, STYLE_BOLD);
        return;
    }
    const Vec tip = {x + 0.5 + way.x / 2, y + 0.5 + way.y / 2};
    const Vec size = {ARROW_SIZE / camera->cell.x, ARROW_SIZE / camera->cell.y};
    const Vec base = {tip.x - way.x * size.x, tip.y - way.y * size.y};
    const Vec side = {0.7 * way.y * size.x, 0.7 * way.x * size.y};
    const Vec corners[] = {tip, vec_add(base, side), vec_sub(base, side)};
    pixels_polygon(pixels, corners, COUNT_OF(corners), (Paint){.ink = {80, CYAN}});
}

/* Marks two opposite edges, evenly along each stretch that is open on both. */
static void mark_edges(Pixels *pixels, const Camera *camera, const GolfPlot *plot, bool sides)
{
    const int right = camera->area.width - 1;
    const int bottom = camera->area.height - 1;
    const int length = 1 + (sides ? bottom : right);
    const Vec way = {sides, !sides};
    for (int from = 0, to = 0; to <= length; to++) {
        if (to < length && is_open(sides ? lie_in_cell(plot, 0, to) : lie_in_cell(plot, to, 0)) &&
            is_open(sides ? lie_in_cell(plot, right, to) : lie_in_cell(plot, to, bottom)))
            continue;
        const double metres = (to - from) * (sides ? camera->cell.y : camera->cell.x);
        const int count = metres > 2 * GOLF_PUCK_RADIUS ? 1 + (int)(metres / ARROW_GAP / 1.2) : 0;
        for (int i = 0; i < count; i++) {
            const int at = from + (int)((to - from) * (i + 0.5) / count);
            draw_arrow(pixels, camera, sides ? 0 : at, sides ? at : 0, vec_scale(way, -1));
            draw_arrow(pixels, camera, sides ? right : at, sides ? at : bottom, way);
        }
        from = to + 1;
    }
}

void golf_ground_draw(Canvas *canvas, const Camera *camera, const GolfHole *hole)
{
    const GolfPlot plot =
        golf_plot(hole, canvas->width, canvas->height, canvas->look.unicode ? 0.5 : 0.8);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            Tile tile;
            tile_read(&tile, &plot.lies[(size_t)(y * plot.width + x) * TILE_SIDE],
                      (size_t)plot.width, PAINTS);
            fitter_put(canvas, x, y, &tile);
            if (tile.count == 1 && canvas->look.depth != DEPTH_NONE)
                add_texture(canvas, x, y, lie_in_cell(&plot, x, y));
        }
    }
    Pixels pixels = pixels_begin(canvas);
    mark_edges(&pixels, camera, &plot, true);
    mark_edges(&pixels, camera, &plot, false);
    pixels_end(&pixels);
    free(plot.lies);
}
