#include "view/chase/copies.h"

static int rings_within(double reach, double period)
{
    return period > 0 ? lesser_int(COPIES_RINGS, (int)(reach / period + 0.5)) : 0;
}

int copies_in_view(const Raster *raster, Torus world, Vec3 centre, double radius, double range,
                   Vec3 copies[COPIES_MAX])
{
    const double reach = range + radius;
    const Vec3 nearest = copies_nearest(raster, world, vec3_flat(centre), centre.z);
    const int across = rings_within(reach, world.width);
    const int down = rings_within(reach, world.height);
    int count = 0;
    for (int y = -down; y <= down; y++) {
        for (int x = -across; x <= across; x++) {
            const Vec3 copy = {nearest.x + x * world.width, nearest.y + y * world.height, centre.z};
            const Vec away = vec3_flat(vec3_sub(copy, raster->lens.eye));
            if (vec_dot(away, away) <= reach * reach && raster_may_show(raster, copy, radius))
                copies[count++] = copy;
        }
    }
    return count;
}
