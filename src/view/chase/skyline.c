#include "view/chase/skyline.h"

#include <stdlib.h>

#include "base/rng.h"
#include "base/trig.h"

enum { SIDES = 144 };
static const double FAR = 1e4;       /* metres */
static const double CAP_FROM = 0.72; /* of the height */

/* From 0 to 1, and the same for every `period` sides. */
static double step_noise(int side, int period, int seed)
{
    Rng rng = rng_at(modulo(side, SIDES) / period, seed + 16 * period);
    return rng_between(&rng, 0, 1);
}

/* The same, but joined up by straight lines or by curves. */
static double noise(int side, int period, int seed, bool smooth)
{
    const double share = side % period / (double)period;
    return lerp(step_noise(side, period, seed), step_noise(side + period, period, seed),
                smooth ? smoothstep(share) : share);
}

/* The share of the full height at the start of a side. */
static double profile(SkylineKind kind, int side, int seed)
{
    switch (kind) {
    case SKYLINE_HILLS:
        return 0.1 + 0.7 * noise(side, 8, seed, true) + 0.2 * noise(side, 4, seed, true);
    case SKYLINE_PEAKS:
        return 0.1 + 0.35 * noise(side, 12, seed, false) + 0.55 * noise(side, 3, seed, false);
    case SKYLINE_WOODS:
        return 0.3 + 0.45 * noise(side, 9, seed, true) + 0.25 * step_noise(side, 1, seed);
    case SKYLINE_ISLANDS:
        return greater(0, 2 * noise(side, 6, seed, true) - 1);
    case SKYLINE_MESAS:
        return clamp(4 * noise(side, 6, seed, false) - 2, 0.1,
                     0.5 + step_noise(side, 24, seed) / 2);
    case SKYLINE_TOWERS:
        return 0.15 + 0.85 * step_noise(side, 2, seed) * (0.4 + 0.6 * noise(side, 12, seed, true));
    case SKYLINE_CONES:
        return clamp(1.15 - abs(side % 36 - 18) / 8.0, 0.12, 1) * (0.75 + side / 36 % 2 * 0.25);
    case SKYLINE_STANDS:
        return side % 12 < 10 ? 1 : 0.4;
    case SKYLINE_NONE:
        break;
    }
    return 0;
}

static void draw_side(Raster *raster, const Vec bearings[2], Vec feet, Vec tops, Paint paint)
{
    const Vec3 eye = raster->lens.eye;
    const Vec3 corners[] = {vec3_along(eye, vec3_of(bearings[0], feet.x), FAR),
                            vec3_along(eye, vec3_of(bearings[1], feet.y), FAR),
                            vec3_along(eye, vec3_of(bearings[1], tops.y), FAR),
                            vec3_along(eye, vec3_of(bearings[0], tops.x), FAR)};
    raster_polygon(raster, corners, COUNT_OF(corners), paint);
}

void skyline_draw(Raster *raster, const Skyline *skyline, uint8_t basic, int seed)
{
    const SkylineKind kind = skyline->kind;
    const bool square = kind == SKYLINE_TOWERS || kind == SKYLINE_STANDS;
    const double cap_from = CAP_FROM * skyline->height;
    /* What is behind is in view only when a plane points up or down. */
    const int count = raster->lens.forward.z == 0 ? SIDES / 2 : SIDES;
    const int first =
        round_int(trig_heading(vec3_flat(raster->lens.forward)) * SIDES / 360) - count / 2;
    const Vec turn = trig_direction(-360.0 / SIDES);
    Vec bearings[2] = {trig_direction(360.0 * (first + count) / SIDES)};
    /* From right to left, since a run of pixels joins only the one to its right. */
    for (int side = first + count - 1; side >= first && kind != SKYLINE_NONE; side--) {
        const int i = modulo(side, SIDES);
        bearings[1] = bearings[0];
        bearings[0] = vec_along(vec_scale(bearings[1], turn.x), vec_right(bearings[1]), turn.y);
        const Vec3 middle = vec3_of(bearings[0], skyline->height / 2);
        if (!raster_may_show(raster, vec3_along(raster->lens.eye, middle, FAR),
                             (0.05 + skyline->height / 2) * FAR))
            continue;
        const Vec tops =
            vec_scale((Vec){profile(kind, i, seed), profile(kind, (i + !square) % SIDES, seed)},
                      skyline->height);
        draw_side(raster, bearings, (Vec){0, 0}, tops, (Paint){.ink = {skyline->colour, basic}});
        if (skyline->cap != 0 && greater(tops.x, tops.y) > cap_from)
            draw_side(raster, bearings, (Vec){lesser(tops.x, cap_from), lesser(tops.y, cap_from)},
                      tops, (Paint){.ink = {skyline->cap, basic}});
    }
}
