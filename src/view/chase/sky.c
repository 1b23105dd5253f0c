#include "view/chase/sky.h"

#include "base/rng.h"
#include "base/trig.h"

static const double FAR = 1e4; /* metres; any distance would do, since the sky goes with the eye */
enum { BAND_SIDES = 24, SKYLINE_SIDES = 72, CLOUDS = 16, LOBE_CORNERS = 9 };

/* The place that is on a bearing, and some slope above the horizon. */
static Vec3 toward(const Raster *raster, Vec bearing, double slope)
{
    return vec3_along(raster->lens.eye, vec3_of(bearing, slope), FAR);
}

/* Each band is a ceiling, lower and wider than the next. */
static void draw_bands(Raster *raster, const Climate *climate)
{
    static const double SLOPES[CLIMATE_SKY_BANDS] = {1e-4, 0.11, 0.22, 0.42};
    Vec3 corners[CLIMATE_SKY_BANDS][BAND_SIDES];
    for (int i = 0; i < BAND_SIDES; i++) {
        const Vec bearing = trig_direction(360.0 * i / BAND_SIDES);
        for (int band = 0; band < CLIMATE_SKY_BANDS; band++)
            corners[band][i] = toward(raster, bearing, SLOPES[band]);
    }
    for (int band = 0; band < CLIMATE_SKY_BANDS; band++)
        raster_polygon(raster, corners[band], BAND_SIDES,
                       (Paint){.ink = {climate->sky[band], BLUE}});
}

/* A row of domes on one flat base, the middle one highest. */
static void draw_cloud(Raster *raster, Vec3 way, double size, Paint paint)
{
    static const struct {
        double shift, width, height;
    } lobes[] = {{-0.9, 0.8, 0.3}, {0, 0.75, 0.62}, {0.75, 0.7, 0.42}};
    const Vec3 centre = vec3_along(raster->lens.eye, way, FAR);
    if (!raster_may_show(raster, centre, 2 * size))
        return;
    const Vec3 up = vec3_square_to((Vec3){0, 0, 1}, way);
    const Vec3 right = vec3_right(way, up);
    for (int lobe = 0; lobe < COUNT_OF(lobes); lobe++) {
        Vec3 corners[LOBE_CORNERS];
        for (int i = 0; i < LOBE_CORNERS; i++) {
            const Vec round = trig_direction(180.0 * i / (LOBE_CORNERS - 1));
            corners[i] = vec3_along(
                vec3_along(centre, right, size * (lobes[lobe].shift + lobes[lobe].width * round.x)),
                up, size * lobes[lobe].height * round.y);
        }
        raster_polygon(raster, corners, LOBE_CORNERS, paint);
    }
}

static void draw_clouds(Raster *raster, const Climate *climate)
{
    static const double GOLDEN_ANGLE = 137.5;
    Rng rng = {1};
    for (int i = 0; i < CLOUDS; i++) {
        const double share = i / (double)CLOUDS;
        const double slope = 0.14 + 0.3 * share + 3 * share * share * share * share;
        draw_cloud(raster, vec3_unit(vec3_of(trig_direction(GOLDEN_ANGLE * i), slope)),
                   FAR * rng_between(&rng, 0.07, 0.1) * (1 + share),
                   (Paint){.ink = {climate->cloud, BLUE}});
    }
}

static double skyline_slope(double degrees)
{
    return 0.042 + 0.018 * trig_direction(5 * degrees).y +
           0.014 * trig_direction(13 * degrees + 70).y + 0.007 * trig_direction(23 * degrees).y;
}

static void draw_skyline(Raster *raster, const Climate *climate)
{
    const double step = 360.0 / SKYLINE_SIDES;
    Vec from = trig_direction(0);
    for (int i = 0; i < SKYLINE_SIDES; i++) {
        const Vec to = trig_direction(step * (i + 1));
        if (raster_may_show(raster, toward(raster, from, 0), 0.15 * FAR)) {
            const Vec3 corners[] = {toward(raster, from, 0), toward(raster, to, 0),
                                    toward(raster, to, skyline_slope(step * (i + 1))),
                                    toward(raster, from, skyline_slope(step * i))};
            raster_polygon(raster, corners, COUNT_OF(corners),
                           (Paint){.ink = {climate->skyline, BLUE}});
        }
        from = to;
    }
}

/* Without colour, only a line parts the sky from the ground. */
static void draw_horizon(Raster *raster)
{
    for (int quarter = 0; quarter < 4; quarter++)
        raster_line(raster, toward(raster, trig_direction(90 * quarter), 0),
                    toward(raster, trig_direction(90 * quarter + 90), 0), 0,
                    (Paint){.solid = true, .emphasis = 2});
}

void sky_draw(Raster *raster, const Climate *climate)
{
    raster->layer = LAYER_BACKDROP;
    if (raster->look.depth == DEPTH_NONE) {
        draw_horizon(raster);
        return;
    }
    draw_bands(raster, climate);
    raster_ball(raster, vec3_along(raster->lens.eye, SKY_SUN, FAR), 0.06 * FAR,
                (Paint){.ink = {climate->sun, WHITE}});
    draw_clouds(raster, climate);
    draw_skyline(raster, climate);
}
