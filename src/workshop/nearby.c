#include "workshop/nearby.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/trig.h"

/* How far from a crossing two roads may stay close, in road widths. Where a gap is asked for, a
 * shallow crossing is allowed less, since its roads would run together. */
static const double CROSSING_REACH = 3.7, SHALLOW_SINE = 0.5;
enum { PAIRS_FOR_A_BEAD = 60 };

typedef struct {
    int x, y;
} Square;

/* The beads, hashed by the square that each is in. */
typedef struct {
    const Chain *chain;
    double gap, slack;
    double side;
    Square period; /* squares round a torus, or 0 */
    Square *squares;
    int *first, *next; /* indices plus 1, so that 0 ends a list */
} Grid;

/* The number of squares across a torus. With fewer than three, a square would be its own
 * neighbour. */
static int squares_round(double size, double side)
{
    const int count = floor_int(size / side);
    return size > 0 && count < 3 ? 1 : count;
}

static int square_along(double at, double size, int period, double side)
{
    return period > 0 ? modulo(floor_int(at / size * period), period) : floor_int(at / side);
}

static int *bucket_of(const Grid *grid, Square square)
{
    const uint32_t mixed = ((uint32_t)square.x * 0x9e3779b1U + (uint32_t)square.y) * 0x85ebca6bU;
    return &grid->first[(uint64_t)mixed * (uint64_t)grid->chain->count >> 32];
}

static void note_crossing(Nearby *nearby, const Chain *chain, int a, int b, Vec between)
{
    const Vec first = chain_leg(chain, a);
    const Vec second = chain_leg(chain, b);
    const double cross = vec_cross(first, second);
    if (cross == 0 || nearby->crossing_count == NEARBY_CROSSINGS_MAX)
        return;
    /* The ends count, with a little to spare, so that a crossing on a bead is never missed. */
    if (fabs(vec_cross(between, second) / cross - 0.5) > 0.501 ||
        fabs(vec_cross(between, first) / cross - 0.5) > 0.501)
        return;
    for (int i = 0; i < nearby->crossing_count; i++)
        if (chain_along(chain, nearby->crossings[i].a, a) < 2 * chain->spacing &&
            chain_along(chain, nearby->crossings[i].b, b) < 2 * chain->spacing)
            return;
    nearby->crossings[nearby->crossing_count++] =
        (NearCrossing){a, b, fabs(cross) / vec_length(first) / vec_length(second)};
}

static void consider(Nearby *nearby, const Grid *grid, int a, int b)
{
    const Chain *const chain = grid->chain;
    const double width = (chain->beads[a].width + chain->beads[b].width) / 2;
    if (chain_along(chain, a, b) <= TRIG_PI / 2 * (width + grid->gap))
        return;
    const Vec between = torus_delta(chain->world, chain->beads[a].at, chain->beads[b].at);
    const double distance = vec_length(between);
    if (distance < 3 * chain->spacing)
        note_crossing(nearby, chain, a, b, between);
    if (distance - width >= grid->gap + grid->slack)
        return;
    nearby->pairs =
        memory_reserve(nearby->pairs, nearby->count + 1, &nearby->capacity, sizeof(NearPair));
    nearby->pairs[nearby->count++] = (NearPair){a, b, distance - width};
}

static void search_square(Nearby *nearby, const Grid *grid, int bead, Square square)
{
    if (grid->period.x > 0)
        square = (Square){modulo(square.x, grid->period.x), modulo(square.y, grid->period.y)};
    for (int other = *bucket_of(grid, square) - 1; other >= 0; other = grid->next[other] - 1)
        if (grid->squares[other].x == square.x && grid->squares[other].y == square.y)
            consider(nearby, grid, other, bead);
}

/* Pairs a bead with the earlier beads near it, and then adds it to the grid. */
static void add_bead(Nearby *nearby, const Grid *grid, int bead)
{
    const Torus world = grid->chain->world;
    const Vec at = grid->chain->beads[bead].at;
    const Square own = {square_along(at.x, world.width, grid->period.x, grid->side),
                        square_along(at.y, world.height, grid->period.y, grid->side)};
    const Square reach = {grid->period.x != 1, grid->period.y != 1};
    for (int y = own.y - reach.y; y <= own.y + reach.y; y++)
        for (int x = own.x - reach.x; x <= own.x + reach.x; x++)
            search_square(nearby, grid, bead, (Square){x, y});
    grid->squares[bead] = own;
    grid->next[bead] = *bucket_of(grid, own);
    *bucket_of(grid, own) = bead + 1;
}

static bool at_crossing(const Nearby *nearby, const Chain *chain, NearPair pair, double gap)
{
    const double width = (chain->beads[pair.a].width + chain->beads[pair.b].width) / 2;

    for (int i = 0; i < nearby->crossing_count; i++) {
        const NearCrossing *const at = &nearby->crossings[i];
        const double share = gap > 0 ? clamp(at->sine / SHALLOW_SINE, 0.25, 1) : 1;
        const double reach = CROSSING_REACH * width * share;
        if (greater(chain_along(chain, pair.a, at->a), chain_along(chain, pair.b, at->b)) < reach ||
            greater(chain_along(chain, pair.a, at->b), chain_along(chain, pair.b, at->a)) < reach)
            return true;
    }
    return false;
}

bool nearby_find(Nearby *nearby, const Chain *chain, double gap, double slack)
{
    Grid grid = {.chain = chain,
                 .gap = gap,
                 .slack = slack,
                 .squares = NEW(Square, chain->count),
                 .first = NEW(int, chain->count),
                 .next = NEW(int, chain->count)};
    for (int i = 0; i < chain->count; i++)
        grid.side = greater(grid.side, chain->beads[i].width + gap + slack);
    grid.period = (Square){squares_round(chain->world.width, grid.side),
                           squares_round(chain->world.height, grid.side)};
    nearby->count = 0;
    nearby->crossing_count = 0;
    bool listed = true;
    for (int i = 0; i < chain->count && listed; i++) {
        add_bead(nearby, &grid, i);
        listed = nearby->count < (size_t)chain->count * PAIRS_FOR_A_BEAD &&
                 nearby->crossing_count < NEARBY_CROSSINGS_MAX;
    }
    size_t kept = 0;
    for (size_t i = 0; i < nearby->count; i++)
        if (!listed || !at_crossing(nearby, chain, nearby->pairs[i], gap))
            nearby->pairs[kept++] = nearby->pairs[i];
    nearby->count = kept;
    free(grid.squares);
    free(grid.first);
    free(grid.next);
    return listed;
}

void nearby_free(Nearby *nearby)
{
    free(nearby->pairs);
    *nearby = (Nearby){0};
}
