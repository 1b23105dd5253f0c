/* How far each part of a hole is from one place in it, going round what is in the way. */
#ifndef HAIRPIN_GOLF_GOLF_MAP_H
#define HAIRPIN_GOLF_GOLF_MAP_H

#include "golf/golf_course.h"

enum {
    GOLF_MAP_SQUARE = 2 /* metres */,
    GOLF_MAP_SQUARES = GOLF_WORLD_WIDTH * GOLF_WORLD_HEIGHT / (GOLF_MAP_SQUARE * GOLF_MAP_SQUARE)
};
enum { GOLF_MAP_UNREACHED = GOLF_MAP_SQUARES };

typedef struct {
    int distances[GOLF_MAP_SQUARES];
} GolfMap;

/* Builds the map of distances. Walls always block the way, and water does unless `wades` is set. */
void golf_map_build(GolfMap *map, const GolfHole *hole, Vec from, bool wades);

/* The distance to a place in squares, or GOLF_MAP_UNREACHED. */
int golf_map_distance(const GolfMap *map, Vec at);

#endif
