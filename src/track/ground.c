#include "track/ground.h"

#include <stddef.h>

#include "base/memory.h"

static const double SQUARE_SIZE = 16;
enum { STRETCH = 4 };      /* stations to an entry of the index */
enum { BUCKET_MAX = 300 }; /* entries; a pass of an ordinary road makes about ten */

/* The index of the grid square at a coordinate. On a torus the squares are stretched a little, so
 * that a whole number of them fits. */
static int square_along(double at, double period)
{
    if (period <= 0)
        return floor_int(at / SQUARE_SIZE);
    return floor_int(at / period * floor_int(period / SQUARE_SIZE));
}

static int bucket_of(const Track *track, int x, int y)
{
    const Torus world = track->info.world;
    if (world.width > 0) {
        x = modulo(x, floor_int(world.width / SQUARE_SIZE));
        y = modulo(y, floor_int(world.height / SQUARE_SIZE));
    }
    const uint32_t mixed = ((uint32_t)x * 0x9e3779b1U + (uint32_t)y) * 0x85ebca6bU;
    return (int)((uint64_t)mixed * (uint64_t)track->index.bucket_count >> 32);
}

/* The last square in reach, stopping short of coming round a small world to the first again. */
static int last_square(double at, double reach, double period)
{
    const int last = square_along(at + reach, period);
    if (period <= 0)
        return last;
    return lesser_int(last, square_along(at - reach, period) + floor_int(period / SQUARE_SIZE) - 1);
}

static double widest_wall(const Track *track, int index)
{
    double widest = 0;
    for (int i = index; i <= index + STRETCH; i++) {
        const Station *const station = track_station(track, i);
        widest = greater(widest, station->half_width + station->verge_width);
    }
    return widest;
}

/* On the first pass, counts a stretch of road in the buckets round it; on the second, stores it in
 * them. */
static void file_stretch(Track *track, int index)
{
    RoadIndex *const roads = &track->index;
    const Torus world = track->info.world;
    const Station *const middle = track_station(track, index + STRETCH / 2);
    const double reach = widest_wall(track, index) + GROUND_REACH + STRETCH * track->spacing;
    const int last_x = last_square(middle->at.x, reach, world.width);
    const int last_y = last_square(middle->at.y, reach, world.height);
    for (int y = square_along(middle->at.y - reach, world.height); y <= last_y; y++) {
        for (int x = square_along(middle->at.x - reach, world.width); x <= last_x; x++) {
            int *const first = &roads->first[bucket_of(track, x, y)];
            if (roads->stations == NULL)
                ++*first;
            else
                roads->stations[--*first] = index;
        }
    }
}

bool ground_index(Track *track)
{
    RoadIndex *const roads = &track->index;
    roads->bucket_count = 4 * track->station_count;
    roads->first = NEW(int, roads->bucket_count + 1);
    for (int i = 0; i < track->station_count; i += STRETCH)
        file_stretch(track, i);
    for (int i = 0; i < roads->bucket_count; i++)
        if (roads->first[i] > BUCKET_MAX)
            return false;
    for (int i = 1; i <= roads->bucket_count; i++)
        roads->first[i] += roads->first[i - 1];
    roads->stations = NEW(int, roads->first[roads->bucket_count]);
    for (int i = 0; i < track->station_count; i += STRETCH)
        file_stretch(track, i);
    return true;
}

static void consider_stretch(const Track *track, int index, Vec at, Ground *ground)
{
    const Vec start = track_offset(track, &track->stations[index], at);
    if (start.x < 0 || start.x > 4 * STRETCH * track->spacing + fabs(start.y) ||
        track_offset(track, track_station(track, index + STRETCH), at).x >= 0)
        return;
    const TrackPos pos = track_follow(track, index * track->spacing, at);
    const Station *const station = track_station_at(track, pos.distance);
    /* Half a world away the offset changes sign without passing through zero. */
    if (fabs(track_offset(track, station, at).x) > track->spacing + fabs(pos.lateral) / 4)
        return;
    const double edge = fabs(pos.lateral) - station->half_width;
    const double wall = edge - station->verge_width;
    if (wall >= GROUND_REACH)
        return;
    if (edge < ground->edge) {
        ground->station = station;
        ground->pos = pos;
        ground->edge = edge;
    }
    if (wall < ground->wall) {
        ground->wall = wall;
        ground->wall_pos = pos;
    }
}

static const Patch *patch_at(const Track *track, Vec at)
{
    for (int i = track->info.patch_count - 1; i >= 0; i--) {
        const Patch *const patch = &track->info.patches[i];
        const Vec delta = torus_delta(track->info.world, patch->at, at);
        if (vec_dot(delta, delta) < patch->radius * patch->radius)
            return patch;
    }
    return NULL;
}

static Surface surface_of(const Track *track, const Ground *ground)
{
    if (ground->patch != NULL && !ground->patch->solid)
        return ground->patch->surface;
    if (track->info.gate_course)
        return SURFACE_SPACE;
    if (ground->station == NULL)
        return track->stations[0].verge;
    if (ground->edge <= 0)
        return ground->station->road;
    const bool kerb = ground->station->kerbed && ground->edge <= TRACK_KERB_WIDTH;
    return kerb ? SURFACE_KERB : ground->station->verge;
}

Ground ground_at(const Track *track, Vec at)
{
    const Torus world = track->info.world;
    at = torus_wrap(world, at);
    Ground ground = {.edge = DBL_MAX, .wall = GROUND_REACH, .patch = patch_at(track, at)};
    const int bucket =
        bucket_of(track, square_along(at.x, world.width), square_along(at.y, world.height));
    for (int i = track->index.first[bucket]; i < track->index.first[bucket + 1]; i++)
        consider_stretch(track, track->index.stations[i], at, &ground);
    ground.surface = surface_of(track, &ground);
    return ground;
}

Surface ground_surface(const Track *track, Vec at, TrackPos near)
{
    const Station *const station = track_station_at(track, near.distance);
    const double edge = fabs(near.lateral) - station->half_width;
    if (edge > 0 && !track->info.gate_course)
        return ground_at(track, at).surface;
    const Ground ground = {.station = station, .edge = edge, .patch = patch_at(track, at)};
    return surface_of(track, &ground);
}
