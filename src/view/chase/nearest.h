/* A wrapping world holds many copies of each thing, and the one nearest to the eye is drawn. */
#ifndef HAIRPIN_VIEW_CHASE_NEAREST_H
#define HAIRPIN_VIEW_CHASE_NEAREST_H

#include "gfx/raster.h"
#include "physics/torus.h"

static inline Vec3 nearest_copy(const Raster *raster, Torus world, Vec at, double height)
{
    const Vec eye = vec3_flat(raster->lens.eye);
    return vec3_of(vec_add(eye, torus_delta(world, eye, at)), height);
}

#endif
