#include "view/chase/blocks.h"

#include "base/trig.h"
#include "view/chase/sky.h"

enum { FLANK, END, TOP };

/* A corner's number has a bit for outer, one for front and one for high. Seen from outside, the
 * corners of each face of a right-hand block go round the same way. */
static const struct {
    int tone;
    int corners[4];
} FACES[] = {{FLANK, {0, 4, 6, 2}}, {FLANK, {1, 3, 7, 5}}, {END, {0, 1, 5, 4}},
             {END, {2, 6, 7, 3}},   {TOP, {4, 5, 7, 6}},   {FLANK, {0, 2, 3, 1}}};

static void draw_one(Raster *raster, const Block *block, const Placing *placing, const Coat coats[],
                     int side)
{
    Vec3 points[8];
    for (int i = 0; i < COUNT_OF(points); i++) {
        const Tier *const tier = i & 4 ? &block->high : &block->low;
        const double inner = block->low.inner > 0 ? tier->inner : -tier->outer;
        points[i] = mesh_place(placing, (Vec3){side * (i & 1 ? tier->outer : inner),
                                               i & 2 ? tier->front : tier->back, tier->height});
    }
    for (int face = 0; face < COUNT_OF(FACES); face++) {
        Vec3 corners[4];
        for (int i = 0; i < COUNT_OF(corners); i++)
            corners[i] = points[FACES[face].corners[i]];
        const Vec3 outward =
            vec3_right(vec3_sub(corners[2], corners[0]), vec3_sub(corners[3], corners[1]));
        const int tone = FACES[face].tone;
        if (side * vec3_dot(outward, vec3_sub(raster->lens.eye, corners[0])) > 0)
            raster_polygon(raster, corners, COUNT_OF(corners),
                           coats[tone == TOP ? block->top : block->sides].tones[tone]);
    }
}

void blocks_draw(Raster *raster, const Block *block, const Placing *placing, const Coat coats[])
{
    draw_one(raster, block, placing, coats, 1);
    if (block->low.inner > 0)
        draw_one(raster, block, placing, coats, -1);
}

void blocks_draw_mound(Raster *raster, Vec3 foot, double radius, double height, Paint shaded,
                       Paint lit)
{
    enum { SIDES = 10 };
    static const Vec RINGS[] = {{1, 0}, {0.85, 0.6}, {0.45, 0.95}, {0, 1}}; /* out and up */
    for (int i = 0; i < SIDES; i++) {
        const Vec ways[] = {trig_direction(360.0 * i / SIDES),
                            trig_direction(360.0 * (i + 1) / SIDES)};
        const double sunward = vec_dot(ways[0], vec3_flat(SKY_SUN));
        for (int ring = 0; ring + 1 < COUNT_OF(RINGS); ring++) {
            Vec3 corners[4];
            for (int c = 0; c < COUNT_OF(corners); c++) {
                const Vec at = RINGS[ring + c / 2];
                corners[c] = vec3_of(vec_along(vec3_flat(foot), ways[c % 3 != 0], at.x * radius),
                                     foot.z + at.y * height);
            }
            raster_polygon(raster, corners, COUNT_OF(corners),
                           sunward + 0.6 * ring > 0.4 ? lit : shaded);
        }
    }
}
