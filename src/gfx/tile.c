#include "gfx/tile.h"

#include <limits.h>
#include <string.h>

#include "gfx/colour.h"

static bool same_paint(const Paint *a, const Paint *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

void tile_fill(Tile *tile, Paint paint)
{
    tile->masks[0] = MASK_ALL;
    tile->paints[0] = paint;
    tile->count = 1;
}

static void drop(Tile *tile, int index)
{
    tile->count--;
    tile->masks[index] = tile->masks[tile->count];
    tile->paints[index] = tile->paints[tile->count];
}

static int importance(const Tile *tile, int index)
{
    return tile_count_pixels(tile->masks[index]) * (1 + tile->paints[index].emphasis);
}

static void make_room(Tile *tile)
{
    int least = 0;
    for (int i = 1; i < tile->count; i++)
        least = importance(tile, i) < importance(tile, least) ? i : least;
    const Mask mask = tile->masks[least];
    const Rgb rgb = colour_rgb(tile->paints[least].ink.rich);
    drop(tile, least);
    int nearest = 0;
    for (int i = 0, best = INT_MAX; i < tile->count; i++) {
        const int distance = colour_distance(rgb, colour_rgb(tile->paints[i].ink.rich));
        nearest = distance < best ? i : nearest;
        best = lesser_int(best, distance);
    }
    tile->masks[nearest] |= mask;
}

void tile_add(Tile *tile, Mask mask, const Paint *paint)
{
    for (int i = 0; i < tile->count; i++) {
        if (same_paint(&tile->paints[i], paint)) {
            tile->masks[i] |= mask;
            return;
        }
    }
    if (tile->count == TILE_PAINTS_MAX)
        make_room(tile);
    tile->masks[tile->count] = mask;
    tile->paints[tile->count++] = *paint;
}

void tile_paint(Tile *tile, Mask mask, Paint paint)
{
    if (mask == 0)
        return;
    for (int i = tile->count - 1; i >= 0; i--) {
        tile->masks[i] &= ~mask;
        if (tile->masks[i] == 0)
            drop(tile, i);
    }
    tile_add(tile, mask, &paint);
}

void tile_read(Tile *tile, const uint8_t *pixels, size_t stride, const Paint paints[])
{
    uint8_t index = pixels[0];
    Mask run = 0; /* the pixels of that index that are still to be added */
    tile->count = 0;
    for (int y = 0; y < TILE_SIDE; y++, pixels += stride) {
        uint64_t row = 0;
        memcpy(&row, pixels, sizeof row);
        if (row == index * MASK_FIRST_COLUMN) {
            run |= (Mask)0xff << y * TILE_SIDE;
            continue;
        }
        for (int x = 0; x < TILE_SIDE; x++) {
            if (pixels[x] != index) {
                tile_add(tile, run, &paints[index]);
                index = pixels[x];
                run = 0;
            }
            run |= (Mask)1 << (y * TILE_SIDE + x);
        }
    }
    tile_add(tile, run, &paints[index]);
}

typedef struct {
    TileShader *shader;
    void *scene;
    Tile *tile;
    Mask asked, done;
    Paint answers[TILE_PIXELS];
} Shading;

/* A box of pixels, with all four of its edges included. */
typedef struct {
    int left, top, right, bottom;
} Box;

static const Paint *ask(Shading *shading, int x, int y)
{
    const int index = y * TILE_SIDE + x;
    if ((shading->asked >> index & 1) == 0)
        shading->answers[index] =
            shading->shader(shading->scene, (Vec){(x + 0.5) / TILE_SIDE, (y + 0.5) / TILE_SIDE});
    shading->asked |= (Mask)1 << index;
    return &shading->answers[index];
}

static void settle(Shading *shading, Box box, const Paint *paint)
{
    const Mask columns = ((2U << box.right) - (1U << box.left)) * MASK_FIRST_COLUMN;
    const Mask rows =
        MASK_ALL << box.top * TILE_SIDE & MASK_ALL >> (TILE_SIDE - 1 - box.bottom) * TILE_SIDE;
    const Mask fresh = columns & rows & ~shading->done;
    if (fresh != 0)
        tile_add(shading->tile, fresh, paint);
    shading->done |= fresh;
}

/* False if the box's corners differ, and it has pixels between them. */
static bool try_box(Shading *shading, Box box)
{
    const Paint *const first = ask(shading, box.left, box.top);
    if (same_paint(first, ask(shading, box.right, box.top)) &&
        same_paint(first, ask(shading, box.left, box.bottom)) &&
        same_paint(first, ask(shading, box.right, box.bottom))) {
        settle(shading, box, first);
        return true;
    }
    if (box.right - box.left > 2 || box.bottom - box.top > 1)
        return false;
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++)
            settle(shading, (Box){x, y, x, y}, ask(shading, x, y));
    return true;
}

void tile_shade(Tile *tile, TileShader *shader, void *scene)
{
    enum { LAST = TILE_SIDE - 1, MIDDLE = TILE_SIDE / 2, PENDING_MAX = 8 };
    Shading shading;
    shading.shader = shader;
    shading.scene = scene;
    shading.tile = tile;
    shading.asked = shading.done = 0;
    tile->count = 0;
    Box pending[PENDING_MAX] = {{0, MIDDLE, LAST, LAST}, {0, 0, LAST, MIDDLE}};
    for (int count = 2; count > 0;) {
        const Box box = pending[--count];
        if (try_box(&shading, box))
            continue;
        Box first = box;
        Box second = box;
        if (box.right - box.left > 2 * (box.bottom - box.top))
            first.right = second.left = (box.left + box.right) / 2;
        else
            first.bottom = second.top = (box.top + box.bottom) / 2;
        pending[count++] = second;
        pending[count++] = first;
    }
}
