/* A wrapping world holds many copies of each thing. These find the ones to draw. */
#ifndef HAIRPIN_VIEW_CHASE_COPIES_H
#define HAIRPIN_VIEW_CHASE_COPIES_H

#include "gfx/raster.h"
#include "physics/torus.h"

enum { COPIES_RINGS = 3, COPIES_MAX = (2 * COPIES_RINGS + 1) * (2 * COPIES_RINGS + 1) };

static inline Vec3 copies_nearest(const Raster *raster, Torus world, Vec at, double height)
{
    const Vec eye = vec3_flat(raster->lens.eye);
    return vec3_of(vec_add(eye, torus_delta(world, eye, at)), height);
}

/* The centres of the copies of a sphere that may be in view within `range` of the eye. Returns how
 * many there are. */
int copies_in_view(const Raster *raster, Torus world, Vec3 centre, double radius, double range,
                   Vec3 copies[COPIES_MAX]);

#endif
