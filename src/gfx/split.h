/* The search for the block character, and the two of a tile's colours, that are most like it. */
#ifndef HAIRPIN_GFX_SPLIT_H
#define HAIRPIN_GFX_SPLIT_H

#include "gfx/tile.h"

/* A tile's paints, and the errors of showing one's colour in place of another's. */
typedef struct {
    int count;
    const Mask *masks;
    int costs[TILE_PAINTS_MAX][TILE_PAINTS_MAX]; /* [shown][painted], for one pixel */
    int flat_errors[TILE_PAINTS_MAX];            /* of showing one colour all over */
} SplitCosts;

typedef struct {
    uint32_t glyph;
    int inside, outside; /* the paints whose colours it shows */
    int error;
} Split;

/* With `halves`, only the half blocks are tried. */
Split split_best(const SplitCosts *costs, bool halves);

#endif
