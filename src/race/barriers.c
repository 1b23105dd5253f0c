#include "race/barriers.h"

#include <stddef.h>

#include "physics/collide.h"
#include "race/ground.h"

static double collide_rocks(const Track *track, Body *body)
{
    double closing = 0;
    for (int i = 0; i < track->info.patch_count; i++) {
        const Patch *const rock = &track->info.patches[i];
        if (!rock->solid)
            continue;
        const Vec away = torus_delta(track->info.world, rock->at, body->position);
        const double depth = rock->radius + COLLIDE_RADIUS - vec_length(away);
        if (depth > 0)
            closing += collide_wall(body, vec_unit(away), depth, track->info.world);
    }
    return closing;
}

static double collide_walls(const Track *track, Body *body, Foot near)
{
    const Station *const station = track_station_at(track, near.distance);
    if (fabs(near.lateral) + 2 * COLLIDE_RADIUS < station->half_width + station->verge_width)
        return 0;
    const Ground ground = ground_at(track, body->position);
    if (ground.station == NULL || ground.wall <= -COLLIDE_RADIUS)
        return 0;
    const Vec right = vec_right(track_station_at(track, ground.wall_foot.distance)->tangent);
    const Vec inward = vec_scale(right, ground.wall_foot.lateral > 0 ? -1 : 1);
    /* Where two verges run together, the edge of one is no wall. */
    const Vec beyond = vec_along(body->position, inward, -COLLIDE_RADIUS);
    if (ground.wall < 0 && ground_at(track, beyond).wall < 0)
        return 0;
    return collide_wall(body, inward, ground.wall + COLLIDE_RADIUS, track->info.world);
}

double barriers_collide(const Track *track, Body *body, Foot near)
{
    const double closing = collide_rocks(track, body);
    return track->info.walls ? closing + collide_walls(track, body, near) : closing;
}
