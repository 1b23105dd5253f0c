#include "race/barriers.h"

#include <stddef.h>

#include "track/ground.h"

static const double PIECE_MAX = 0.75 * COLLIDE_RADIUS;
static const double WALL_PROBE = 0.2; /* a wall thinner than this is a gap */

static const double ROCK_HEIGHT = 0.5; /* as a share of its radius */

static double collide_rocks(const Track *track, Body *body, double level, WallKind kind)
{
    const double lift = body->elevation.airborne ? greater(0, body->elevation.height - level) : 0;
    double closing = 0;
    for (int i = 0; i < track->info.patch_count; i++) {
        const Patch *const rock = &track->info.patches[i];
        if (!rock->solid || (track->relief && !ground_has_patch(rock, level)))
            continue;
        const Vec away = torus_delta(track->info.world, rock->at, body->position);
        /* A rock is a dome, so a body that comes down on it slides off. */
        const double up = lift / (ROCK_HEIGHT * rock->radius);
        const double depth = (rock->radius + COLLIDE_RADIUS) * (1 - up * up) - vec_length(away);
        if (depth > 0)
            closing += collide_wall(body, vec_unit(away), depth, track->info.world, kind);
    }
    return closing;
}

/* A quick test that no wall is within one move of a place, which saves searching the ground. */
static bool far_from_walls(const Track *track, TrackPos near, double move)
{
    const int index = track_index(track, near.distance);
    const int span = 1 + floor_int(2 * move / track->spacing);
    for (int i = index - span; i <= index + span; i++) {
        const double wall = track_wall_offset(track_station(track, i));
        if (fabs(near.lateral) + move + COLLIDE_RADIUS + 1 >= wall)
            return false;
    }
    return true;
}

/* Whether a vehicle at a place touches a wall and, if so, the way out of it. */
static bool touches_wall(const Track *track, Vec at, const Ground *ground, Vec *inward)
{
    if (ground->station == NULL || ground->wall <= -COLLIDE_RADIUS)
        return false;
    const Vec right = vec_right(ground_wall_way(track, ground));
    *inward = vec_scale(right, ground->wall_pos.lateral > 0 ? -1 : 1);
    /* Where two verges run together, the edge of one is no wall. */
    const Vec in_wall = vec_along(at, *inward, ground->wall - WALL_PROBE);
    return ground->wall >= 0 || ground_on(track, in_wall, ground->level).wall >= 0;
}

/* The move is taken in pieces, so that neither speed nor a shove carries a body over a wall. */
static double collide_walls(const Track *track, Body *body, Vec from, TrackPos near, double level,
                            WallKind kind)
{
    const Torus world = track->info.world;
    const Vec move = torus_delta(world, from, body->position);
    if (far_from_walls(track, near, vec_length(move)))
        return 0;
    const int pieces = 1 + floor_int(vec_length(move) / PIECE_MAX);
    for (int left = pieces - 1; left >= 0; left--) {
        const Vec at = vec_along(body->position, move, -(double)left / pieces);
        const Ground ground = ground_on(track, at, level);
        Vec inward = vec_unit(vec_scale(move, -1));
        /* A body that is this deep in a wall so soon has hit the end of a verge, and is pushed back
         * the way it came. */
        const bool end_on = ground.wall > COLLIDE_RADIUS && ground_on(track, from, level).wall < 0;
        if (end_on || touches_wall(track, at, &ground, &inward)) {
            const double depth = end_on ? vec_length(move) / pieces : ground.wall + COLLIDE_RADIUS;
            body->position = at;
            return collide_wall(body, inward, depth, world, kind);
        }
    }
    return 0;
}

double barriers_collide(const Track *track, Body *body, Vec from, TrackPos near, double level,
                        WallKind kind)
{
    const double closing = collide_rocks(track, body, level, kind);
    return track->info.walls ? closing + collide_walls(track, body, from, near, level, kind)
                             : closing;
}

bool barriers_rock_near(const Track *track, Vec at, double margin)
{
    for (int i = 0; i < track->info.patch_count; i++) {
        const Patch *const rock = &track->info.patches[i];
        if (rock->solid && torus_distance(track->info.world, rock->at, at) < rock->radius + margin)
            return true;
    }
    return false;
}
