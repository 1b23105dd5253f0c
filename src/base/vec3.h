/* Vectors in space: x and y as on the map, and z up. */
#ifndef HAIRPIN_BASE_VEC3_H
#define HAIRPIN_BASE_VEC3_H

#include "base/vec.h"

typedef struct {
    double x, y, z;
} Vec3;

static inline Vec3 vec3_of(Vec flat, double z)
{
    return (Vec3){flat.x, flat.y, z};
}

static inline Vec vec3_flat(Vec3 v)
{
    return (Vec){v.x, v.y};
}

static inline Vec3 vec3_scale(Vec3 v, double factor)
{
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

/* from + direction * amount. */
static inline Vec3 vec3_along(Vec3 from, Vec3 direction, double amount)
{
    return (Vec3){from.x + direction.x * amount, from.y + direction.y * amount,
                  from.z + direction.z * amount};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return vec3_along(a, b, -1);
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, double share)
{
    return vec3_along(from, vec3_sub(to, from), share);
}

static inline double vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* To the right of one who looks along `forward` with `up` overhead. */
static inline Vec3 vec3_right(Vec3 forward, Vec3 up)
{
    return (Vec3){up.y * forward.z - up.z * forward.y, up.z * forward.x - up.x * forward.z,
                  up.x * forward.y - up.y * forward.x};
}

static inline double vec3_length(Vec3 v)
{
    return sqrt(vec3_dot(v, v));
}

/* The direction of v, or straight up if it has none. */
static inline Vec3 vec3_unit(Vec3 v)
{
    const double length = vec3_length(v);
    return length > 0 ? vec3_scale(v, 1 / length) : (Vec3){0, 0, 1};
}

/* The direction nearest to v that is square to a unit axis. */
static inline Vec3 vec3_square_to(Vec3 v, Vec3 axis)
{
    return vec3_unit(vec3_along(v, axis, -vec3_dot(v, axis)));
}

#endif
