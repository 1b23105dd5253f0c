#include "view/chase/route.h"

#include "view/chase/landscape.h"

static const double BEHIND = 70; /* metres */

bool route_has(const Route *route, double distance, Vec at)
{
    static const double STRIDE = 24; /* metres; less than half of any world */
    const Track *const track = route->track;
    const Torus world = track->info.world;
    const double ahead = wrap_period(distance - route->distance + BEHIND, track->length) - BEHIND;
    if (ahead > LANDSCAPE_SIGHT || world.width == 0)
        return ahead <= LANDSCAPE_SIGHT;
    const int strides = 1 + (int)(fabs(ahead) / STRIDE);
    Vec walked = vec3_flat(route->at);
    for (int i = 1; i <= strides; i++) {
        const Station *const next = track_station_at(track, route->distance + ahead * i / strides);
        walked = vec_add(walked, torus_delta(world, walked, next->at));
    }
    return fabs(at.x - walked.x) < world.width / 2 && fabs(at.y - walked.y) < world.height / 2;
}

double route_margin(const Route *route)
{
    static const double WIDEST = 130; /* metres */
    const Torus world = route->track->info.world;
    return world.width > 0 ? lesser(WIDEST, lesser(world.width, world.height) / 2) : WIDEST;
}

bool route_shows(const Route *route, const Raster *raster, double distance, Vec3 at)
{
    const double depth = raster_see(raster, at).z;
    return depth > ROUTE_NEAREST &&
           (depth < route_margin(route) || route_has(route, distance, vec3_flat(at)));
}
