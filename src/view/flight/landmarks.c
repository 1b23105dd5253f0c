#include "view/flight/landmarks.h"

#include "base/rng.h"
#include "base/trig.h"
#include "view/chase/copies.h"
#include "view/chase/sky.h"

static const double SIGHT_MAX = 800, RISE_OVER = 160; /* things rise from the ground as they near */
static const double MIST_FROM = 340, MIST_TO = 520;   /* metres, over which mist climbs a hill */
enum { HILL_SIDES = 8, SIDE_STRIPS = 2, HILL_RIBS = HILL_SIDES * SIDE_STRIPS, PYLON_BANDS = 5 };

/* A line from a hill's foot to its top, cut where the mist ends and then where each stratum does.
 */
typedef struct {
    Vec3 foot, cuts[CLIMATE_STRATA + 1];
} Rib;

/* Ribs run up each corner and the middle of each side, so the strata zigzag. */
static Rib rib_of(Vec3 top, double radius, int number, double mist, Rng *rng)
{
    static const double TO_CORNER = 1.0824; /* over the distance to a side */
    static const double HEIGHTS[CLIMATE_STRATA] = {0, 0.32, 0.66};
    const bool corner = number % SIDE_STRIPS == 0;
    const Vec out = trig_direction(360.0 * (number - 1) / HILL_RIBS);
    const Vec3 foot =
        vec3_of(vec_along(vec3_flat(top), out, corner ? TO_CORNER * radius : radius), 0);
    Rib rib = {foot, {[0] = vec3_lerp(foot, top, mist), [CLIMATE_STRATA] = top}};
    for (int i = 1; i < CLIMATE_STRATA; i++)
        rib.cuts[i] = vec3_lerp(
            foot, top, greater(mist, HEIGHTS[i] + rng_between(rng, 0, corner ? -0.07 : 0.07)));
    return rib;
}

/* Neighbouring sides differ wherever they can, which is what gives a hill its shape. */
static int tone_of_side(Vec out, int side)
{
    const double sunward = vec_dot(out, vec_unit(vec3_flat(SKY_SUN)));
    if (side % 2 == 1)
        return 1;
    return sunward > 0 ? CLIMATE_TONES - 1 : 0;
}

static void draw_strip(Raster *raster, const Climate *climate, const Rib *left, const Rib *right,
                       int tone)
{
    static const uint8_t basics[CLIMATE_TONES] = {BLACK, MAGENTA, BLACK};
    static const char letters[CLIMATE_TONES] = {';', ':', ';'};
    const Vec3 misty[] = {left->foot, right->foot, right->cuts[0], left->cuts[0]};
    Paint paint = {.ink = {climate->far_hill[tone], basics[tone]}, .letter = letters[tone]};
    raster_polygon(raster, misty, COUNT_OF(misty), paint);
    for (int i = 0; i < CLIMATE_STRATA; i++) {
        const Vec3 corners[] = {left->cuts[i], right->cuts[i], right->cuts[i + 1],
                                left->cuts[i + 1]};
        paint.ink.rich = climate->strata[i][tone];
        raster_polygon(raster, corners, COUNT_OF(corners), paint);
    }
}

static void draw_hill(Raster *raster, const Climate *climate, Vec3 top, double radius, Rng rng)
{
    const Vec3 to_eye = vec3_sub(raster->lens.eye, top);
    const double distance = vec_length(vec3_flat(to_eye)) - radius;
    const double mist = clamp((distance - MIST_FROM) / (MIST_TO - MIST_FROM), 0, 1);
    Rib ribs[HILL_RIBS];
    for (int i = 0; i < HILL_RIBS; i++)
        ribs[i] = rib_of(top, radius, i, mist, &rng);
    for (int i = 0; i < HILL_RIBS; i++) {
        const int side = i / SIDE_STRIPS;
        const Vec out = trig_direction(360.0 * side / HILL_SIDES);
        if (vec3_dot(to_eye, vec3_of(vec_scale(out, top.z), radius)) > 0)
            draw_strip(raster, climate, &ribs[i], &ribs[(i + 1) % HILL_RIBS],
                       tone_of_side(out, side));
    }
}

/* A cylinder looks like a board that faces the eye. */
static void draw_pylon(Raster *raster, const Climate *climate, Vec3 top, double radius)
{
    const Vec3 across = vec3_of(vec_right(vec_unit(vec3_flat(vec3_sub(top, raster->lens.eye)))), 0);
    for (int band = 0; band < PYLON_BANDS; band++) {
        const Vec3 low = vec3_of(vec3_flat(top), top.z * band / PYLON_BANDS);
        const Vec3 high = vec3_of(vec3_flat(top), top.z * (band + 1) / PYLON_BANDS);
        const Vec3 corners[] = {vec3_along(low, across, -radius), vec3_along(low, across, radius),
                                vec3_along(high, across, radius),
                                vec3_along(high, across, -radius)};
        const Paint paint = {.ink = {climate->pylon[1 - band % 2], band % 2 == 0 ? RED : WHITE},
                             .emphasis = 1,
                             .letter = 'H'};
        raster_polygon(raster, corners, COUNT_OF(corners), paint);
        raster_line(raster, low, high, 0, paint);
    }
}

void landmarks_draw(Raster *raster, const Climate *climate, const TrackInfo *info)
{
    const double sight = lesser(SIGHT_MAX, lesser(info->world.width, info->world.height) / 2);
    raster->layer = LAYER_SOLID;
    for (int i = 0; i < info->landmark_count; i++) {
        const Landmark *const mark = &info->landmarks[i];
        const double distance = torus_distance(info->world, vec3_flat(raster->lens.eye), mark->at);
        const double risen = lesser(1, ((mark->pylon ? 0.75 : 1) * sight - distance) / RISE_OVER);
        const Vec3 top = copies_nearest(raster, info->world, mark->at, mark->height * risen);
        if (risen <= 0 || !raster_may_show(raster, top, 1.1 * mark->radius + mark->height))
            continue;
        if (mark->pylon)
            draw_pylon(raster, climate, top, mark->radius);
        else
            draw_hill(raster, climate, top, mark->radius, rng_at(i, 0));
    }
}
