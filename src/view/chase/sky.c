#include "view/chase/sky.h"

#include "base/rng.h"
#include "base/trig.h"
#include "view/chase/skyline.h"

static const double FAR = 1e4; /* metres; any distance would do, since the sky goes with the eye */
static const double GOLDEN_ANGLE = 137.5;
enum { BANDS = 4, BAND_SIDES = 24, CLOUDS = 16, LOBE_CORNERS = 9, STARS = 150, RANGES = 2 };

/* Colours are of xterm's 256, and 0 means that there is none of that thing. */
typedef struct {
    uint8_t bands[BANDS]; /* from the horizon up */
    uint8_t basic;        /* all of it, among the 8 */
    uint8_t cloud, star;
    struct {
        uint8_t colour;
        double slope, size; /* above the horizon, and its radius as a slope */
    } sun;
    Skyline ranges[RANGES]; /* the farther first */
} Sky;

/* clang-format off */
static const Sky SKIES[THEME_COUNT] = {
    [THEME_MEADOW] = {{153, 117, 75, 69}, CYAN, .cloud = 231, .sun = {230, 0.5, 0.06},
        .ranges = {{SKYLINE_HILLS, 0.11, 110, 0}, {SKYLINE_HILLS, 0.055, 66, 0}}},
    [THEME_FOREST] = {{195, 153, 117, 74}, CYAN, .cloud = 231, .sun = {230, 0.5, 0.06},
        .ranges = {{SKYLINE_PEAKS, 0.16, 103, 189}, {SKYLINE_WOODS, 0.06, 23, 0}}},
    [THEME_AUTUMN] = {{223, 222, 180, 146}, CYAN, .cloud = 230, .sun = {230, 0.15, 0.07},
        .ranges = {{SKYLINE_HILLS, 0.11, 138, 0}, {SKYLINE_WOODS, 0.05, 130, 0}}},
    [THEME_COAST] = {{159, 123, 81, 39}, CYAN, .cloud = 231, .sun = {230, 0.5, 0.06},
        .ranges = {{SKYLINE_ISLANDS, 0.1, 73, 0}, {SKYLINE_ISLANDS, 0.055, 29, 0}}},
    [THEME_DESERT] = {{223, 217, 182, 140}, MAGENTA, .sun = {230, 0.17, 0.07},
        .ranges = {{SKYLINE_MESAS, 0.085, 174, 0}, {SKYLINE_MESAS, 0.12, 131, 0}}},
    [THEME_CITY] = {{216, 174, 97, 61}, BLUE, .cloud = 217, .sun = {222, 0.09, 0.06},
        .ranges = {{SKYLINE_TOWERS, 0.17, 96, 0}, {SKYLINE_TOWERS, 0.1, 60, 0}}},
    [THEME_SNOW] = {{153, 111, 69, 26}, CYAN, .cloud = 189, .sun = {230, 0.5, 0.06},
        .ranges = {{SKYLINE_PEAKS, 0.2, 104, 231}, {SKYLINE_PEAKS, 0.08, 146, 0}}},
    [THEME_NEON] = {{162, 90, 54, 17}, MAGENTA, .star = 183, .sun = {214, 0.08, 0.14},
        .ranges = {{SKYLINE_TOWERS, 0.06, 53, 0}, {SKYLINE_PEAKS, 0.07, 17, 0}}},
    [THEME_VOLCANO] = {{166, 124, 88, 52}, RED, .cloud = 236,
        .ranges = {{SKYLINE_CONES, 0.2, 235, 208}, {SKYLINE_PEAKS, 0.06, 233, 0}}},
    [THEME_STADIUM] = {{61, 19, 18, 17}, BLUE, .star = 189, .sun = {230, 0.21, 0.035},
        .ranges = {{SKYLINE_TOWERS, 0.13, 17, 0}, {SKYLINE_STANDS, 0.07, 60, 186}}},
    [THEME_SPACE] = {{17, 16, 16, 16}, BLACK, .star = 252, .sun = {32, 0.06, 0.17}},
    [THEME_NEBULA] = {{90, 54, 53, 16}, BLACK, .cloud = 97, .star = 225, .sun = {174, 0.13, 0.09}},
};
/* clang-format on */

/* The place that is on a bearing, and some slope above the horizon. */
static Vec3 toward(const Raster *raster, Vec bearing, double slope)
{
    return vec3_along(raster->lens.eye, vec3_of(bearing, slope), FAR);
}

/* All that is above a slope: a ceiling, which is round so as to look the same every way. */
static void draw_ceiling(Raster *raster, double slope, Paint paint)
{
    Vec3 corners[BAND_SIDES];
    for (int i = 0; i < BAND_SIDES; i++)
        corners[i] = toward(raster, trig_direction(360.0 * i / BAND_SIDES), greater(slope, 1e-4));
    raster_polygon(raster, corners, BAND_SIDES, paint);
}

/* The same for a lens that is level. Above the horizon its edge falls between two rows, which costs
 * nothing to send. */
static void draw_level_band(Raster *raster, double slope, Paint paint)
{
    static const double REACH = 20; /* as a slope: past any edge of the picture */
    const double horizon = raster->vanishing.y / TILE_SIDE;
    const double row = slope > 0 ? round_int(horizon - slope * raster->focal.y) : horizon;
    const double foot = greater(0, horizon - row) / raster->focal.y;
    const Vec ahead = vec3_flat(raster->lens.forward);
    const Vec left = vec_along(ahead, vec_right(ahead), -REACH);
    const Vec right = vec_along(ahead, vec_right(ahead), REACH);
    const Vec3 corners[] = {toward(raster, left, foot), toward(raster, right, foot),
                            toward(raster, right, REACH), toward(raster, left, REACH)};
    raster_polygon(raster, corners, COUNT_OF(corners), paint);
}

static void draw_bands(Raster *raster, const Sky *sky)
{
    static const double SLOPES[BANDS] = {0, 0.09, 0.19, 0.36};
    const bool level = raster->lens.up.z == 1;
    /* Bands that tilt with the lens are dear. */
    const bool plain = !level && look_is_coarse(raster->look);
    for (int band = 0; band < (plain ? 1 : BANDS); band++)
        (level ? draw_level_band : draw_ceiling)(
            raster, SLOPES[band], (Paint){.ink = {sky->bands[band + plain], sky->basic}});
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

static void draw_clouds(Raster *raster, const Sky *sky)
{
    Rng rng = {1};
    for (int i = 0; i < CLOUDS && sky->cloud != 0; i++) {
        const double share = i / (double)CLOUDS;
        const double slope = 0.14 + 0.3 * share + 3 * share * share * share * share;
        draw_cloud(raster, vec3_unit(vec3_of(trig_direction(GOLDEN_ANGLE * i), slope)),
                   FAR * rng_between(&rng, 0.07, 0.1) * (1 + share),
                   (Paint){.ink = {sky->cloud, sky->basic}});
    }
}

static void draw_stars(Raster *raster, const Sky *sky)
{
    Rng rng = {2};
    raster->layer = LAYER_STAMP;
    for (int i = 0; i < STARS && sky->star != 0; i++) {
        const double share = rng_between(&rng, 0, 1);
        const double lowest = sky->ranges[0].height + 0.03;
        raster_stamp(raster,
                     toward(raster, trig_direction(GOLDEN_ANGLE * i), lowest + 1.5 * share * share),
                     (Paint){.ink = {sky->star, WHITE}, .letter = i % 7 == 0 ? '+' : '.'});
    }
    raster->layer = LAYER_BACKDROP;
}

/* It stands on the horizon if it is low, with its lower part hidden. */
static void draw_sun(Raster *raster, const Sky *sky)
{
    enum { CORNERS = 24 };
    const Vec bearing = vec_unit(vec3_flat(SKY_SUN));
    if (sky->sun.colour == 0 ||
        !raster_may_show(raster, toward(raster, bearing, sky->sun.slope), FAR * sky->sun.size))
        return;
    Vec3 corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const Vec out = vec_scale(trig_direction(360.0 * i / CORNERS), sky->sun.size);
        corners[i] = toward(raster, vec_along(bearing, vec_right(bearing), out.x),
                            greater(0, sky->sun.slope + out.y));
    }
    raster_polygon(raster, corners, CORNERS, (Paint){.ink = {sky->sun.colour, YELLOW}});
}

/* Without colour, only a line parts the sky from the ground. */
static void draw_horizon(Raster *raster)
{
    for (int quarter = 0; quarter < 4; quarter++)
        raster_line(raster, toward(raster, trig_direction(90 * quarter), 0),
                    toward(raster, trig_direction(90 * quarter + 90), 0), 0,
                    (Paint){.solid = true, .emphasis = 2});
}

void sky_draw(Raster *raster, Theme theme)
{
    const Sky *const sky = &SKIES[theme];
    const Look look = raster->look;
    raster->layer = LAYER_BACKDROP;
    if (look.depth == DEPTH_NONE) {
        draw_horizon(raster);
        return;
    }
    draw_bands(raster, sky);
    if (!look_is_coarse(look)) {
        draw_stars(raster, sky);
        draw_sun(raster, sky);
        draw_clouds(raster, sky);
        if (look_is_rich(look))
            skyline_draw(raster, &sky->ranges[0], sky->basic, 0);
    }
    if (!look_is_terse(look))
        skyline_draw(raster, &sky->ranges[1], sky->basic == BLUE ? BLACK : BLUE, 1);
}
