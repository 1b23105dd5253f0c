#include "view/golf/golf_plot.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gfx/tile.h"

static const double MOWN_WIDTH = 10, SHALLOWS_WIDTH = 1.2, POST_RIM = 1.3; /* metres */

static Vec place_of(const GolfPlot *plot, int x, int y)
{
    return (Vec){(x + 0.5) * plot->pixel.x, (y + 0.5) * plot->pixel.y};
}

static uint8_t *lie_at(const GolfPlot *plot, int x, int y)
{
    return &plot->lies[modulo(y, plot->height) * plot->width + modulo(x, plot->width)];
}

/* Without wrapping, so that it never falls by more than the place moves. */
static double distance_to_segment(const GolfWall *wall, Vec at)
{
    const Vec span = vec_sub(wall->to, wall->from);
    const Vec offset = vec_sub(at, wall->from);
    const double share = clamp(vec_dot(offset, span) / greater(vec_dot(span, span), 1e-9), 0, 1);
    return vec_length(vec_along(offset, span, -share));
}

/* Marks all within a radius of a wall's segment. */
static void plot_wall(GolfPlot *plot, const GolfWall *wall, double radius, Lie lie)
{
    const int left = floor_int((lesser(wall->from.x, wall->to.x) - radius) / plot->pixel.x);
    const int right = floor_int((greater(wall->from.x, wall->to.x) + radius) / plot->pixel.x);
    const int top = floor_int((lesser(wall->from.y, wall->to.y) - radius) / plot->pixel.y);
    const int bottom = floor_int((greater(wall->from.y, wall->to.y) + radius) / plot->pixel.y);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const Vec at = place_of(plot, x, y);
            const double gap = distance_to_segment(wall, at) - radius;
            if (gap > 0)
                x += (int)(gap / plot->pixel.x);
            else if (vec_length(golf_course_from_wall(wall, at)) < radius)
                *lie_at(plot, x, y) = (uint8_t)lie;
        }
    }
}

static bool is_near_land(const GolfHole *hole, Vec at)
{
    for (int corner = 0; corner < 4; corner++) {
        const Vec way = {corner % 2 == 0 ? 1 : -1, corner < 2 ? 1 : -1};
        if (golf_course_ground(hole, torus_wrap(GOLF_WORLD, vec_along(at, way, SHALLOWS_WIDTH))) !=
            GOLF_WATER)
            return true;
    }
    return false;
}

/* The stripes keep to whole cells, and shallows need a fine screen, since a cell has only two
 * colours to spend. */
static Lie ground_at(const GolfPlot *plot, const GolfHole *hole, int x, int y)
{
    const Vec at = place_of(plot, x, y);
    const double column = plot->pixel.x * TILE_SIDE;
    const GolfGround ground = golf_course_ground(hole, at);
    if (ground == GOLF_WATER)
        return column < SHALLOWS_WIDTH && is_near_land(hole, at) ? LIE_SHALLOWS : LIE_WATER;
    if (ground == GOLF_SAND)
        return LIE_SAND;
    const int cell = x / TILE_SIDE;
    return (int)((cell + 0.5) * column / MOWN_WIDTH) % 2 == 1 ? LIE_MOWN : LIE_FELT;
}

typedef struct {
    int x, y;
} Seed;

typedef struct {
    Seed *seeds;
    size_t count, capacity;
} Seeds;

static void sow(Seeds *seeds, int x, int y)
{
    seeds->seeds = memory_reserve(seeds->seeds, seeds->count + 1, &seeds->capacity, sizeof(Seed));
    seeds->seeds[seeds->count++] = (Seed){x, y};
}

static bool is_bare(const GolfPlot *plot, int x, int y)
{
    return *lie_at(plot, x, y) == LIE_WALLED_OFF;
}

/* Lays the ground along a row until a wall, and sows what is bare beside it. */
static void lay_row(GolfPlot *plot, const GolfHole *hole, Seed from, Seeds *seeds)
{
    int x = from.x;
    while (x > from.x - plot->width + 1 && is_bare(plot, x - 1, from.y))
        x--;
    bool was_bare[2] = {false, false};
    for (; is_bare(plot, x, from.y); x++) {
        const int column = modulo(x, plot->width);
        *lie_at(plot, column, from.y) = (uint8_t)ground_at(plot, hole, column, from.y);
        for (int side = 0; side < 2; side++) {
            const int y = modulo(from.y + 2 * side - 1, plot->height);
            const bool bare = is_bare(plot, column, y);
            if (bare && !was_bare[side])
                sow(seeds, column, y);
            was_bare[side] = bare;
        }
    }
}

static void lay_ground(GolfPlot *plot, const GolfHole *hole, Vec from)
{
    Seeds seeds = {0};
    from = torus_wrap(GOLF_WORLD, from);
    sow(&seeds, (int)(from.x / plot->pixel.x), (int)(from.y / plot->pixel.y));
    while (seeds.count > 0) {
        const Seed seed = seeds.seeds[--seeds.count];
        if (is_bare(plot, seed.x, seed.y))
            lay_row(plot, hole, seed, &seeds);
    }
    free(seeds.seeds);
}

GolfPlot golf_plot(const GolfHole *hole, int columns, int rows, double thinnest)
{
    GolfPlot plot = {.width = columns * TILE_SIDE, .height = rows * TILE_SIDE};
    plot.pixel = (Vec){GOLF_WORLD.width / plot.width, GOLF_WORLD.height / plot.height};
    plot.lies = NEW(uint8_t, plot.width * plot.height);
    memset(plot.lies, LIE_WALLED_OFF, (size_t)plot.width * (size_t)plot.height);
    const GolfWall *const end = hole->walls + hole->wall_count;
    /* The ground is laid before the walls are widened, which could bury the tee. */
    for (const GolfWall *wall = hole->walls; wall < end; wall++)
        plot_wall(&plot, wall, greater(wall->radius, plot.pixel.y), LIE_WALL);
    lay_ground(&plot, hole, hole->tee);
    for (const GolfWall *wall = hole->walls; wall < end; wall++) {
        plot_wall(&plot, wall, thinnest * TILE_SIDE * plot.pixel.y / 2, LIE_WALL);
        const double cap = wall->radius - greater(POST_RIM, 0.9 * TILE_SIDE * plot.pixel.y);
        if (cap > 2 * TILE_SIDE * plot.pixel.x)
            plot_wall(&plot, wall, cap, LIE_POST_CAP);
    }
    return plot;
}
