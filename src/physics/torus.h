/* The wrapping world. A side of length 0 does not wrap. */
#ifndef HAIRPIN_PHYSICS_TORUS_H
#define HAIRPIN_PHYSICS_TORUS_H

#include "base/vec.h"

typedef struct {
    double width, height;
} Torus;

static inline Vec torus_wrap(Torus world, Vec at)
{
    return (Vec){world.width > 0 ? wrap_period(at.x, world.width) : at.x,
                 world.height > 0 ? wrap_period(at.y, world.height) : at.y};
}

/* The shortest way from one place to another, which may cross the world's edge. */
static inline Vec torus_delta(Torus world, Vec from, Vec to)
{
    return (Vec){world.width > 0 ? wrap_signed(to.x - from.x, world.width) : to.x - from.x,
                 world.height > 0 ? wrap_signed(to.y - from.y, world.height) : to.y - from.y};
}

static inline double torus_distance(Torus world, Vec from, Vec to)
{
    return vec_length(torus_delta(world, from, to));
}

#endif
