#include "view/flight/lowland.h"

#include "base/rng.h"
#include "base/trig.h"
#include "track/land.h"
#include "view/chase/copies.h"

static const double PLOT_SIZE = 64, PLANT_HEIGHT = 7; /* metres */
static const double SIGHT_MAX = 800;
static const double RUNWAY_BEHIND_START = 25;
enum { PLAIN_SIDES = 24, STRIPES = 9 };

/* A square of the ground, which may have a field and a plant. */
typedef struct {
    Vec centre, size;
    Rng rng;
} Plot;

/* How far off a field is still half a row deep. Further, it would only flicker. */
static double field_range(const Raster *raster)
{
    return lesser(SIGHT_MAX, sqrt(2 * (raster->lens.eye.z + 4) * raster->focal.y * PLOT_SIZE));
}

static double plant_range(const Raster *raster)
{
    return lesser(SIGHT_MAX / 2, 1.6 * raster->focal.y * PLANT_HEIGHT);
}

/* Things grow from nothing as they come into range, so that none appears all at once. */
static double grown(double distance, double range)
{
    return clamp(3 * (1 - distance / range), 0, 1);
}

/* The ground that is near enough to be clear of the haze. */
static void draw_plain(Raster *raster, const Climate *climate)
{
    const double radius = 300 + 7 * raster->lens.eye.z;
    Vec3 corners[PLAIN_SIDES];
    for (int i = 0; i < PLAIN_SIDES; i++)
        corners[i] = vec3_of(
            vec_along(vec3_flat(raster->lens.eye), trig_direction(360.0 * i / PLAIN_SIDES), radius),
            0);
    raster_polygon(raster, corners, PLAIN_SIDES, (Paint){.ink = {climate->ground, GREEN}});
}

/* Farmland is square, and sand and snow lie in rounded drifts. */
static void draw_field(Raster *raster, const Climate *climate, Plot plot)
{
    enum { ROUND = 10, SQUARE = 4 };
    const int kind = rng_below(&plot.rng, 2 * CLIMATE_FIELDS);
    const double scale =
        grown(vec_distance(plot.centre, vec3_flat(raster->lens.eye)), field_range(raster));
    if (kind >= CLIMATE_FIELDS || scale == 0)
        return;
    const int count = climate->plant == CUTOUT_OAK ? SQUARE : ROUND;
    Vec3 corners[ROUND];
    for (int i = 0; i < count; i++) {
        const Vec out = vec_scale(trig_direction(45 + 360.0 * i / count),
                                  scale * (count == SQUARE ? sqrt(0.5) : 0.55));
        corners[i] =
            (Vec3){plot.centre.x + out.x * plot.size.x, plot.centre.y + out.y * plot.size.y, 0};
    }
    raster->layer = LAYER_BACKDROP;
    raster_polygon(raster, corners, count,
                   (Paint){.ink = {climate->fields[kind], GREEN}, .letter = kind == 1 ? '.' : 0});
}

static void draw_plant(Raster *raster, const Climate *climate, Vec3 foot, double height)
{
    Paint paints[CUTOUT_COLOURS];
    for (int i = 0; i < CUTOUT_COLOURS; i++)
        paints[i] = (Paint){.ink = {climate->plant_colours[i], BLACK}, .letter = '^'};
    raster->layer = LAYER_SOLID;
    cutout_draw(raster, climate->plant, foot, height, paints);
}

/* Nothing grows between the runway and the first ring. */
static bool is_cleared(const Track *track, Vec at)
{
    const Vec way = track->stations[0].tangent;
    const Vec off = torus_delta(track->info.world, land_runway(track), at);
    return fabs(vec_cross(way, off)) < 1.5 * LAND_RUNWAY_WIDTH &&
           fabs(vec_dot(way, off)) < LAND_RUN_UP;
}

static void draw_plot(Raster *raster, const Climate *climate, const Track *track, Plot plot)
{
    const double east = rng_between(&plot.rng, -0.4, 0.4) * plot.size.x;
    const double south = rng_between(&plot.rng, -0.4, 0.4) * plot.size.y;
    const Vec3 foot = {plot.centre.x + east, plot.centre.y + south, 0};
    const double height = PLANT_HEIGHT * rng_between(&plot.rng, 0.8, 1.2) *
                          grown(vec3_length(vec3_sub(foot, raster->lens.eye)), plant_range(raster));
    draw_field(raster, climate, plot);
    if (height > 0 && !is_cleared(track, vec3_flat(foot)))
        draw_plant(raster, climate, foot, height);
}

static void draw_plots(Raster *raster, const Climate *climate, const Track *track)
{
    const Torus world = track->info.world;
    const int across = round_int(world.width / PLOT_SIZE);
    const int down = round_int(world.height / PLOT_SIZE);
    const Vec size = {world.width / across, world.height / down};
    const int reach = 2 + (int)(greater(field_range(raster), plant_range(raster)) / PLOT_SIZE);
    const int column = round_int(raster->lens.eye.x / size.x);
    const int row = round_int(raster->lens.eye.y / size.y);
    for (int y = row - reach; y <= row + reach; y++) {
        for (int x = column - reach; x <= column + reach; x++) {
            const Vec centre = {x * size.x, y * size.y};
            if (raster_may_show(raster, vec3_of(centre, 0), PLOT_SIZE))
                draw_plot(raster, climate, track,
                          (Plot){centre, size, rng_at(modulo(x, across), modulo(y, down))});
        }
    }
}

static void draw_strip(Raster *raster, Vec3 start, Vec way, Vec size, Paint paint)
{
    const Vec3 across = vec3_of(vec_right(way), 0);
    const Vec3 end = vec3_along(start, vec3_of(way, 0), size.y);
    const Vec3 corners[] = {
        vec3_along(start, across, -size.x / 2), vec3_along(start, across, size.x / 2),
        vec3_along(end, across, size.x / 2), vec3_along(end, across, -size.x / 2)};
    raster_polygon(raster, corners, COUNT_OF(corners), paint);
}

static void draw_runway(Raster *raster, const Track *track)
{
    static const Paint TARMAC = {.ink = {240, BLACK}, .letter = ':'};
    static const Paint LINE = {.ink = {252, WHITE}, .letter = '|'};
    const Vec way = track->stations[0].tangent;
    const Vec3 along = vec3_of(way, 0);
    const Vec3 start = copies_nearest(raster, track->info.world, land_runway(track), 0);
    raster->layer = LAYER_BACKDROP;
    draw_strip(raster, vec3_along(start, along, -RUNWAY_BEHIND_START), way,
               (Vec){LAND_RUNWAY_WIDTH, RUNWAY_BEHIND_START + LAND_RUNWAY_LENGTH}, TARMAC);
    for (int i = 0; i < STRIPES; i++)
        draw_strip(raster, vec3_along(start, along, (i + 0.5) * LAND_RUNWAY_LENGTH / STRIPES), way,
                   (Vec){1, 9}, LINE);
}

void lowland_draw(Raster *raster, const Climate *climate, const Track *track)
{
    raster->layer = LAYER_BACKDROP;
    draw_plain(raster, climate);
    draw_plots(raster, climate, track);
    draw_runway(raster, track);
}
