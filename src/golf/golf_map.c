#include "golf/golf_map.h"

enum {
    SQUARE = GOLF_MAP_SQUARE,
    ACROSS = GOLF_WORLD_WIDTH / SQUARE,
    DOWN = GOLF_MAP_SQUARES / ACROSS
};

static int square_at(Vec at)
{
    return modulo(floor_int(at.y / SQUARE), DOWN) * ACROSS +
           modulo(floor_int(at.x / SQUARE), ACROSS);
}

void golf_map_build(GolfMap *map, const GolfHole *hole, Vec from, bool wades)
{
    static const Vec ways[] = {{SQUARE, 0}, {-SQUARE, 0}, {0, SQUARE}, {0, -SQUARE}};
    int *const distances = map->distances;
    int queue[GOLF_MAP_SQUARES] = {square_at(from)};
    for (int i = 0; i < GOLF_MAP_SQUARES; i++)
        distances[i] = GOLF_MAP_UNREACHED;
    distances[queue[0]] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        const int row = queue[head] / ACROSS;
        const Vec centre = {(queue[head] % ACROSS + 0.5) * SQUARE, (row + 0.5) * SQUARE};
        for (int i = 0; i < COUNT_OF(ways); i++) {
            const Vec at = torus_wrap(GOLF_WORLD, vec_add(centre, ways[i]));
            const int next = square_at(at);
            if (distances[next] != GOLF_MAP_UNREACHED || golf_course_blocked(hole, at, 0.1) ||
                (!wades && golf_course_ground(hole, at) == GOLF_WATER))
                continue;
            distances[next] = distances[queue[head]] + 1;
            queue[tail++] = next;
        }
    }
}

int golf_map_distance(const GolfMap *map, Vec at)
{
    return map->distances[square_at(at)];
}
