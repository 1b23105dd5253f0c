#include "playground/site.h"

/* At 80x24 a cell is about 3 m by 6 m. The start is that of the bare world,
 * and only cones stand in its lane, so the first seconds are driven just as they are there. */
static const SitePatch PATCHES[] = {
    {SURFACE_BOOST, false, {21, 15}, {12, 9}, {1, 0}},
    {SURFACE_BOOST, false, {108, 99}, {9, 9}, {0, -1}},
    {SURFACE_OIL, true, {90, 15}, {10, 9}, {0, 0}},
    {SURFACE_ICE, true, {150, 84}, {24, 19}, {0, 0}},
    {SURFACE_DIRT, true, {210, 78}, {28, 26}, {0, 0}},
    {SURFACE_GRASS, true, {46.5, 69}, {18, 18}, {0, 0}},
};

static const SiteRamp RAMPS[] = {
    {{75, 15}, {1, 0}, 15, 3, 9, 3.9},
    {{198, 15}, {1, 0}, 15, 15, 9, 3},
    {{108, 60}, {0, -1}, 18, 6, 9, 4.4},
};

/* clang-format off */
static const SiteCone CONES[] = {
    {CONES_PINS, {151.5, 45}},
    {CONES_PINS, {157.5, 39}}, {CONES_PINS, {157.5, 45}}, {CONES_PINS, {157.5, 51}},
    {CONES_PINS, {163.5, 33}}, {CONES_PINS, {163.5, 39}}, {CONES_PINS, {163.5, 45}},
    {CONES_PINS, {163.5, 51}}, {CONES_PINS, {163.5, 57}},

    {CONES_RING, {40.5, 57}}, {CONES_RING, {52.5, 57}}, {CONES_RING, {58.5, 69}},
    {CONES_RING, {52.5, 81}}, {CONES_RING, {40.5, 81}}, {CONES_RING, {34.5, 69}},

    {CONES_SLALOM, {28.5, 117}}, {CONES_SLALOM, {88.5, 117}},
    {CONES_SLALOM, {148.5, 117}}, {CONES_SLALOM, {208.5, 117}},

    {CONES_LOOSE, {139.5, 87}}, {CONES_LOOSE, {145.5, 87}}, {CONES_LOOSE, {151.5, 87}},
    {CONES_LOOSE, {157.5, 87}}, {CONES_LOOSE, {145.5, 93}}, {CONES_LOOSE, {151.5, 93}},
};

static const SiteStar STARS[] = {
    {{214.5, 33}, false}, {{46.5, 99}, false}, {{130.5, 69}, false}, {{220.5, 93}, false},
    {{13.5, 39}, false}, {{94.5, 15}, true}, {{181.5, 57}, false}, {{178.5, 123}, false},
    {{79.5, 81}, false}, {{109.5, 33}, true}, {{145.5, 15}, false}, {{217.5, 15}, true},
    {{13.5, 75}, false}, {{118.5, 111}, false}, {{196.5, 69}, false}, {{52.5, 39}, false},
};

static const SiteSign SIGNS[] = {
    {{46.5, 69}, "DRIFT"}, {{150, 75}, "ICE"}, {{210, 63}, "DIRT"}, {{58.5, 117}, "SLALOM"},
    {{48, 15}, "JUMP"},
};
/* clang-format on */

_Static_assert(COUNT_OF(CONES) <= SITE_CONES_MAX, "too many cones");

const Site site_playground = {
    .world = {240, 132},
    .start = {80, 44},
    .ring = {{46.5, 69}, 18, 42},
    .slalom = {{28.5, 117}, 4, 18},
    .patches = PATCHES,
    .ramps = RAMPS,
    .cones = CONES,
    .stars = STARS,
    .signs = SIGNS,
    .patch_count = COUNT_OF(PATCHES),
    .ramp_count = COUNT_OF(RAMPS),
    .cone_count = COUNT_OF(CONES),
    .star_count = COUNT_OF(STARS),
    .sign_count = COUNT_OF(SIGNS),
};

const SitePatch *site_patch_at(const Site *site, Vec at)
{
    for (int i = 0; i < site->patch_count; i++) {
        const SitePatch *const patch = &site->patches[i];
        const Vec away = torus_delta(site->world, patch->centre, at);
        const Vec out = {fabs(away.x) / patch->half.x, fabs(away.y) / patch->half.y};
        if ((patch->oval ? vec_dot(out, out) : greater(out.x, out.y)) < 1)
            return patch;
    }
    return NULL;
}

Surface site_surface(const Site *site, Vec at)
{
    const SitePatch *const patch = site_patch_at(site, at);
    return patch != NULL ? patch->surface : SURFACE_ASPHALT;
}

Vec site_on_ramp(const Site *site, const SiteRamp *ramp, Vec at)
{
    const Vec away = torus_delta(site->world, ramp->lip, at);
    return (Vec){vec_dot(ramp->way, away), vec_cross(ramp->way, away)};
}

const SiteRamp *site_ramp_at(const Site *site, Vec at)
{
    for (int i = 0; i < site->ramp_count; i++) {
        const SiteRamp *const ramp = &site->ramps[i];
        const Vec on = site_on_ramp(site, ramp, at);
        if (on.x > -ramp->length && on.x < ramp->back && fabs(on.y) < ramp->half_width)
            return ramp;
    }
    return NULL;
}

double site_height(const Site *site, Vec at)
{
    const SiteRamp *const ramp = site_ramp_at(site, at);
    if (ramp == NULL)
        return 0;
    const double past = site_on_ramp(site, ramp, at).x;
    return ramp->height * (1 - (past < 0 ? -past / ramp->length : past / ramp->back));
}

bool site_in_ring(const Site *site, Vec at)
{
    const double out = torus_distance(site->world, site->ring.centre, at);
    return out >= site->ring.inner && out <= site->ring.outer;
}

Vec site_in_slalom(const Site *site, Vec at)
{
    const double along = wrap_period(at.x - site->slalom.first.x, site->world.width);
    return (Vec){along / site->world.width * site->slalom.posts,
                 torus_delta(site->world, site->slalom.first, at).y};
}
