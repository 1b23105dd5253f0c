/* Tiles, the fitter against brute force, and shapes painted over a canvas. */
#include "gfx/fitter.h"

#include <limits.h>

#include "base/rng.h"
#include "gfx/colour.h"
#include "gfx/pixels.h"
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"

static const Paint PAINTS[] = {
    {.ink = {235, BLACK}},
    {.ink = {71, GREEN}},
    {.ink = {160, RED}},
    {.ink = {255, WHITE}},
    {.ink = {226, YELLOW}, .emphasis = EMPHASIS_VEHICLE, .solid = true},
};
enum { ROAD, GRASS, KERB, LINE, CAR };

typedef struct {
    uint8_t at[TILE_SIDE][TILE_SIDE];
} Bitmap;

/* Straight edges over a ground. */
static Bitmap random_bitmap(Rng *rng, int edges)
{
    Bitmap bitmap;
    memset(&bitmap, rng_below(rng, COUNT_OF(PAINTS)), sizeof bitmap);
    for (; edges > 0; edges--) {
        const Vec through = {rng_between(rng, 0, 7), rng_between(rng, 0, 7)};
        const Vec way = {rng_between(rng, -1, 1), rng_between(rng, -1, 1)};
        const uint8_t paint = (uint8_t)rng_below(rng, COUNT_OF(PAINTS));
        for (int y = 0; y < TILE_SIDE; y++)
            for (int x = 0; x < TILE_SIDE; x++)
                if (vec_cross(way, vec_sub((Vec){x, y}, through)) > 0)
                    bitmap.at[y][x] = paint;
    }
    return bitmap;
}

static Tile tile_of(const Bitmap *bitmap)
{
    Tile tile;
    tile_read(&tile, (const uint8_t *)bitmap->at, TILE_SIDE, PAINTS);
    return tile;
}

static int error_of(const Bitmap *bitmap, Cell cell)
{
    const Mask mask = fitter_glyph_mask(cell.glyph);
    int error = 0;
    for (int i = 0; i < TILE_PIXELS; i++) {
        const Paint paint = PAINTS[bitmap->at[i / TILE_SIDE][i % TILE_SIDE]];
        const uint8_t shown = (mask >> i & 1) != 0 ? cell.fg : cell.bg;
        error +=
            (1 + paint.emphasis) * colour_distance(colour_rgb(shown), colour_rgb(paint.ink.rich));
    }
    return error;
}

static bool is_half(uint32_t glyph)
{
    return glyph == 0x2580 || glyph == 0x2584 || glyph == 0x258c || glyph == 0x2590;
}

static int least_error(const Bitmap *bitmap, const Tile *tile, bool halves)
{
    int least = INT_MAX;
    for (uint32_t glyph = 0x2580; glyph < 0x25a0; glyph++)
        for (int pair = 0; pair < tile->count * tile->count && (!halves || is_half(glyph)); pair++)
            least = lesser_int(
                least, error_of(bitmap, (Cell){glyph, tile->paints[pair / tile->count].ink.rich,
                                               tile->paints[pair % tile->count].ink.rich, 0}));
    return least;
}

START_TEST(no_block_and_colours_beat_the_fit)
{
    Look look = LOOK_BEST;
    look.halves = _i == 1;
    Rng rng = {7};
    for (int i = 0; i < 400; i++) {
        const Bitmap bitmap = random_bitmap(&rng, i % 4);
        const Tile tile = tile_of(&bitmap);
        const Cell cell = fitter_fit(&tile, look);
        REQUIRE(error_of(&bitmap, cell) == least_error(&bitmap, &tile, look.halves), "tile %d", i);
        REQUIRE(!look.halves || cell.glyph == ' ' || is_half(cell.glyph), "U+%X", cell.glyph);
    }
}
END_TEST

START_TEST(blocks_fill_the_pixels_that_their_names_say)
{
    static const struct {
        uint32_t glyph;
        Mask mask;
    } blocks[] = {
        {L'▁', 0xff00000000000000U}, {L'▅', 0xffffffffff000000U}, {L'▏', 0x0101010101010101U},
        {L'▊', 0x3f3f3f3f3f3f3f3fU}, {L'▖', 0x0f0f0f0f00000000U}, {L'▗', 0xf0f0f0f000000000U},
        {L'▘', 0x000000000f0f0f0fU}, {L'▝', 0x00000000f0f0f0f0U}, {L'▞', 0x0f0f0f0ff0f0f0f0U},
        {L'▙', 0xffffffff0f0f0f0fU}, {L'▛', 0x0f0f0f0fffffffffU}, {L'a', 0},
    };
    for (int i = 0; i < COUNT_OF(blocks); i++)
        REQUIRE(fitter_glyph_mask(blocks[i].glyph) == blocks[i].mask, "U+%X", blocks[i].glyph);
}
END_TEST

START_TEST(a_cell_is_never_further_from_its_best_than_the_tolerance)
{
    Look look = LOOK_BEST;
    look.tolerance = 30 * _i;
    Canvas shown = {0};
    Canvas canvas = {0};
    canvas_begin(&shown, 1, 1, look);
    canvas_begin(&canvas, 1, 1, look);
    canvas.shown = &shown;
    Rng rng = {3};
    int eased = 0;
    for (int i = 0; i < 400; i++) {
        const Bitmap bitmap = random_bitmap(&rng, i % 4);
        const Tile tile = tile_of(&bitmap);
        fitter_put(&canvas, 0, 0, &tile);
        const int loss =
            error_of(&bitmap, canvas.cells[0]) - error_of(&bitmap, fitter_fit(&tile, LOOK_BEST));
        REQUIRE(loss <= look.tolerance * TILE_PIXELS, "tile %d", i);
        eased += loss > 0;
        shown.cells[0] = canvas.cells[0];
    }
    ck_assert_int_eq(eased > 0, look.tolerance > 0);
    canvas_free(&shown);
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_cell_keeps_what_the_scroll_brings_to_it_but_never_text)
{
    Look look = LOOK_BEST;
    look.tolerance = 40;
    Canvas shown = {0};
    Canvas canvas = {0};
    canvas_begin(&shown, 4, 4, look);
    canvas_begin(&canvas, 4, 4, look);
    canvas.shown = &shown;
    shown.scroll = (Scroll){1, 3, 10, 20};
    canvas.scroll = (Scroll){1, 3, 12, 21};
    Tile tile;
    tile_fill(&tile, PAINTS[ROAD]);
    tile_paint(&tile, fitter_glyph_mask(L'▄'), PAINTS[GRASS]);
    canvas_row(&shown, 2)[2] = (Cell){L'▅', 71, 235, 0};
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            fitter_put(&canvas, x, y, &tile);
            ck_assert_uint_eq(canvas_row(&canvas, y)[x].glyph, x == 0 && y == 1 ? L'▅' : L'▄');
        }
    }
    tile_fill(&tile, PAINTS[ROAD]);
    canvas_row(&shown, 2)[2] = (Cell){'.', 71, 235, 0};
    fitter_put(&canvas, 0, 1, &tile);
    ck_assert_uint_eq(canvas_row(&canvas, 1)[0].glyph, ' ');
    canvas_free(&shown);
    canvas_free(&canvas);
}
END_TEST

static Paint shade_bitmap(void *scene, Vec at)
{
    const Bitmap *const bitmap = scene;
    return PAINTS[bitmap->at[floor_int(at.y * TILE_SIDE)][floor_int(at.x * TILE_SIDE)]];
}

START_TEST(shading_finds_straight_edges_to_the_pixel)
{
    Rng rng = {5};
    for (int i = 0; i < 400; i++) {
        Bitmap bitmap = random_bitmap(&rng, 1);
        Tile tile;
        tile_shade(&tile, shade_bitmap, &bitmap);
        for (int pixel = 0; pixel < TILE_PIXELS; pixel++) {
            const Paint wanted = PAINTS[bitmap.at[pixel / TILE_SIDE][pixel % TILE_SIDE]];
            int right = 0;
            for (int j = 0; j < tile.count; j++)
                if ((tile.masks[j] >> pixel & 1) != 0)
                    right += tile.paints[j].ink.rich == wanted.ink.rich ? 1 : 2;
            REQUIRE(right == 1, "pixel %d of tile %d", pixel, i);
        }
    }
}
END_TEST

START_TEST(a_shape_changes_only_the_cells_that_it_touches_within_the_clip)
{
    Canvas canvas = {0};
    canvas_begin(&canvas, 6, 3, LOOK_BEST);
    canvas_text(&canvas, 0, 0, 6, "abcdef", (Pen){INK_TEXT, INK_PANEL, 0});
    canvas.clip = (Rect){0, 0, 4, 3};
    Pixels pixels = pixels_begin(&canvas);
    pixels_box(&pixels, (Vec){1.5, 0.5}, (Vec){1e9, 2}, PAINTS[CAR]);
    pixels_disc(&pixels, (Vec){-1e9, 1}, 3, PAINTS[CAR]);
    pixels_end(&pixels);
    ck_assert_str_eq(picture_text(&canvas), "a▗▄▄ef\n ▌    \n      \n");
    ck_assert_uint_eq(canvas_row(&canvas, 0)[1].bg, INK_PANEL.rich);
    ck_assert_uint_eq(canvas_row(&canvas, 1)[2].bg, PAINTS[CAR].ink.rich);
    canvas_free(&canvas);
}
END_TEST

RUNNER_SUITE(fitter_suite)
{
    const RunnerTest tests[] = {
        {no_block_and_colours_beat_the_fit, 2},
        {blocks_fill_the_pixels_that_their_names_say, 1},
        {a_cell_is_never_further_from_its_best_than_the_tolerance, 4},
        {a_cell_keeps_what_the_scroll_brings_to_it_but_never_text, 1},
        {shading_finds_straight_edges_to_the_pixel, 1},
        {a_shape_changes_only_the_cells_that_it_touches_within_the_clip, 1},
        {0},
    };
    return runner_suite("fitter", tests);
}
