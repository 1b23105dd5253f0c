/* Vectors in the plane: x to the right, y down. */
#ifndef HAIRPIN_BASE_VEC_H
#define HAIRPIN_BASE_VEC_H

#include <math.h>

#include "base/scalar.h"

typedef struct {
    double x, y;
} Vec;

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, double factor)
{
    return (Vec){v.x * factor, v.y * factor};
}

/* from + direction * amount. */
static inline Vec vec_along(Vec from, Vec direction, double amount)
{
    return vec_add(from, vec_scale(direction, amount));
}

static inline Vec vec_lerp(Vec from, Vec to, double share)
{
    return vec_along(from, vec_sub(to, from), share);
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when b points to the right of a. */
static inline double vec_cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn clockwise on the screen. */
static inline Vec vec_right(Vec v)
{
    return (Vec){-v.y, v.x};
}

static inline double vec_length(Vec v)
{
    return sqrt(vec_dot(v, v));
}

static inline double vec_distance(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b));
}

/* The direction of v, or +x if it has none. */
static inline Vec vec_unit(Vec v)
{
    const double length = vec_length(v);
    return length > 0 ? (Vec){v.x / length, v.y / length} : (Vec){1, 0};
}

#endif
