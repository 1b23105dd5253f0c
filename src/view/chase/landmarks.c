#include "view/chase/landmarks.h"

#include "base/rng.h"
#include "base/trig.h"
#include "view/chase/climate.h"
#include "view/chase/nearest.h"
#include "view/chase/sky.h"

static const double SIGHT_MAX = 800, RISE_OVER = 160; /* things rise from the ground as they near */
static const double HAZY_BEYOND = 480;
enum { HILL_SIDES = 8, SIDE_STRIPS = 2, HILL_RIBS = HILL_SIDES * SIDE_STRIPS, PYLON_BANDS = 5 };

/* A line from a hill's foot to its top, cut where one stratum gives way to the next. */
typedef struct {
    Vec3 cuts[CLIMATE_STRATA + 1];
} Rib;

/* Ribs run up each corner and the middle of each side, so the strata zigzag. */
static Rib rib_of(Vec3 top, double radius, int number, Rng *rng)
{
    static const double TO_CORNER = 1.0824; /* over the distance to a side */
    static const double HEIGHTS[CLIMATE_STRATA] = {0, 0.32, 0.66};
    const bool corner = number % SIDE_STRIPS == 0;
    const Vec out = trig_direction(360.0 * (number - 1) / HILL_RIBS);
    const Vec3 foot =
        vec3_of(vec_along(vec3_flat(top), out, corner ? TO_CORNER * radius : radius), 0);
    Rib rib = {.cuts = {[0] = foot, [CLIMATE_STRATA] = top}};
    for (int i = 1; i < CLIMATE_STRATA; i++)
        rib.cuts[i] = vec3_lerp(foot, top, HEIGHTS[i] + rng_between(rng, 0, corner ? -0.07 : 0.07));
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

static Paint hill_paint(const Climate *climate, int stratum, int tone, bool hazy)
{
    static const uint8_t basics[CLIMATE_TONES] = {BLACK, MAGENTA, BLACK};
    static const char letters[CLIMATE_TONES] = {';', ':', ';'};
    return (Paint){.ink = {hazy ? climate->far_hill[tone] : climate->strata[stratum][tone],
                           hazy ? BLACK : basics[tone]},
                   .letter = letters[hazy ? 1 : tone]};
}

static void draw_hill(Raster *raster, const Climate *climate, Vec3 top, double radius, Rng rng)
{
    Rib ribs[HILL_RIBS];
    for (int i = 0; i < HILL_RIBS; i++)
        ribs[i] = rib_of(top, radius, i, &rng);
    const Vec3 to_eye = vec3_sub(raster->lens.eye, top);
    for (int i = 0; i < HILL_RIBS; i++) {
        const int side = i / SIDE_STRIPS;
        const Vec out = trig_direction(360.0 * side / HILL_SIDES);
        if (vec3_dot(to_eye, vec3_of(vec_scale(out, top.z), radius)) <= 0)
            continue;
        const Vec3 *const left = ribs[i].cuts;
        const Vec3 *const right = ribs[(i + 1) % HILL_RIBS].cuts;
        const double distance = vec_length(vec_along(vec3_flat(to_eye), out, -radius));
        for (int stratum = 0; stratum < CLIMATE_STRATA; stratum++) {
            /* A hill clears of haze a piece at a time. */
            const bool hazy = distance > HAZY_BEYOND * (0.9 + 0.1 * stratum);
            const Vec3 corners[] = {left[stratum], right[stratum], right[stratum + 1],
                                    left[stratum + 1]};
            raster_polygon(raster, corners, COUNT_OF(corners),
                           hill_paint(climate, stratum, tone_of_side(out, side), hazy));
        }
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

void landmarks_draw(Raster *raster, const TrackInfo *info)
{
    const Climate *const climate = climate_of(info->theme);
    const double sight = lesser(SIGHT_MAX, lesser(info->world.width, info->world.height) / 2);
    raster->layer = LAYER_SOLID;
    for (int i = 0; i < info->landmark_count; i++) {
        const Landmark *const mark = &info->landmarks[i];
        const double distance = torus_distance(info->world, vec3_flat(raster->lens.eye), mark->at);
        const double risen = lesser(1, ((mark->pylon ? 0.75 : 1) * sight - distance) / RISE_OVER);
        const Vec3 top = nearest_copy(raster, info->world, mark->at, mark->height * risen);
        if (risen <= 0 || !raster_may_show(raster, top, 1.1 * mark->radius + mark->height))
            continue;
        if (mark->pylon)
            draw_pylon(raster, climate, top, mark->radius);
        else
            draw_hill(raster, climate, top, mark->radius, rng_at(i, 0));
    }
}
