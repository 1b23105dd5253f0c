/* Wave: a front as wide as the world, which slows everyone who was ahead of its owner. It leaves
 * by one edge and comes back by the other. Where the world has no edges it goes out both ways. */
#ifndef HAIRPIN_ITEMS_WAVE_H
#define HAIRPIN_ITEMS_WAVE_H

#include "items/item.h"

enum { WAVE_FRONTS_MAX = 2 };

/* It stands still for this long, as a warning to those who are near. */
enum { WAVE_RISE_STEPS = 72 };

typedef struct {
    Vec at;  /* a place on it */
    Vec way; /* that it moves: along x or y */
} WaveFront;

/* Returns how many it has. */
int wave_fronts(const ItemEffect *wave, Torus world, int tick, WaveFront fronts[WAVE_FRONTS_MAX]);

/* Whether a wave would pass a body by: it is drifting, boosting or in the air. */
bool wave_is_ridden(const Body *body);

#endif
