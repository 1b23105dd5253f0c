/* The pixels of one cell, eight across and eight down, kept as a mask for each paint. */
#ifndef HAIRPIN_GFX_TILE_H
#define HAIRPIN_GFX_TILE_H

#include <stddef.h>

#include "base/vec.h"
#include "gfx/look.h"

enum { TILE_SIDE = 8, TILE_PIXELS = TILE_SIDE * TILE_SIDE, TILE_PAINTS_MAX = 6 };
enum { EMPHASIS_VEHICLE = 2 };

/* A set of a tile's pixels. Bit 8 * y + x is the pixel x from the left and y from the top. */
typedef uint64_t Mask;
#define MASK_ALL UINT64_MAX
#define MASK_FIRST_COLUMN UINT64_C(0x0101010101010101)

typedef struct {
    Ink ink;
    uint8_t emphasis; /* an error on it counts this many times more than once */
    bool solid;       /* without colour it is drawn filled in, and other paints are left dark */
    char letter;      /* without colour, what a dark cell that is mostly this shows; may be 0 */
} Paint;

/* Each pixel is in exactly one mask, and no mask is empty. */
typedef struct {
    Mask masks[TILE_PAINTS_MAX];
    Paint paints[TILE_PAINTS_MAX];
    int count;
} Tile;

static inline int tile_count_pixels(Mask mask)
{
    mask -= mask >> 1 & 0x5555555555555555U;
    mask = (mask & 0x3333333333333333U) + (mask >> 2 & 0x3333333333333333U);
    return (int)(((mask + (mask >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

void tile_fill(Tile *tile, Paint paint);

/* Adds pixels that no mask holds yet, to a tile that is being built up from a count of 0. */
void tile_add(Tile *tile, Mask mask, const Paint *paint);

/* Paints over what is there. In a full tile the smallest other paint gives way to its nearest. */
void tile_paint(Tile *tile, Mask mask, Paint paint);

/* Reads a tile from a bitmap of indices into `paints`, whose rows are `stride` bytes apart. */
void tile_read(Tile *tile, const uint8_t *pixels, size_t stride, const Paint paints[]);

/* Gives the paint at a place, which is in cells from the tile's top left corner. */
typedef Paint TileShader(void *scene, Vec at);

/* Asks a shader for as few pixels as will find its edges: six in a cell of one paint. A speck
 * smaller than half a cell may be missed. */
void tile_shade(Tile *tile, TileShader *shader, void *scene);

#endif
