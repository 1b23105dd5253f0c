#include "track/land.h"

#include "physics/plane.h"

static const double PLANE_REACH = 2; /* the plane's radius when it meets a pylon */
static const double HARDEST_LANDING = 9, MOST_TILT = 0.85; /* m/s; the cosine of the tilt */

Vec land_runway(const Track *track)
{
    const Station *const first = &track->stations[0];
    return torus_wrap(track->info.world, vec_along(first->at, first->tangent, -LAND_RUN_UP));
}

Body land_start(const Track *track)
{
    return plane_place(land_runway(track), 0, track->stations[0].tangent, 0);
}

double land_height(const TrackInfo *info, Vec at)
{
    double height = 0;
    for (int i = 0; i < info->landmark_count; i++) {
        const Landmark *const hill = &info->landmarks[i];
        if (hill->pylon)
            continue;
        const Vec away = torus_delta(info->world, hill->at, at);
        const double out =
            greater(greater(fabs(away.x), fabs(away.y)), (fabs(away.x) + fabs(away.y)) * sqrt(0.5));
        height = greater(height, hill->height * (1 - out / hill->radius));
    }
    return height;
}

bool land_in_pylon(const TrackInfo *info, Vec at, double height)
{
    for (int i = 0; i < info->landmark_count; i++) {
        const Landmark *const pylon = &info->landmarks[i];
        if (pylon->pylon && height < pylon->height &&
            torus_distance(info->world, pylon->at, at) < pylon->radius + PLANE_REACH)
            return true;
    }
    return false;
}

bool land_carry(const TrackInfo *info, Body *body, bool solid)
{
    Flight *const air = &body->air;
    if (solid && land_in_pylon(info, body->position, air->height))
        return false;
    const double ground = land_height(info, body->position);
    if (air->height > ground)
        return true;
    if (ground > 0 || plane_climb(air) < -HARDEST_LANDING || air->up.z < MOST_TILT) {
        air->height = ground;
        return false;
    }
    if (!air->landed)
        plane_land(body);
    return true;
}
