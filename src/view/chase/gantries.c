#include "view/chase/gantries.h"

#include "race/checkpoint.h"
#include "race/vans.h"
#include "view/chase/copies.h"
#include "view/chase/figure.h"
#include "view/chase/landscape.h"

/* Metres. The camera passes under the banner. */
static const double BANNER_LOW = 10.5, BANNER_HIGH = 14, POST_WIDTH = 1.4, BAND_LENGTH = 4;
enum { PANELS = 7 };

static Vec3 point_of(Vec3 middle, Vec across, double share, double height)
{
    return vec3_of(vec_along(vec3_flat(middle), across, share), middle.z + height);
}

static void draw_gate(Raster *raster, const Station *station, Vec3 middle)
{
    static const Paint BRIGHT = {{87, CYAN}, 1, true, 0}, DEEP = {{31, BLUE}, 1, false, '+'};
    const Vec across = vec_scale(vec_right(station->tangent), station->half_width + POST_WIDTH);
    raster->layer = LAYER_SOLID;
    for (int side = -1; side <= 1; side += 2)
        raster_line(raster, point_of(middle, across, side, 0),
                    point_of(middle, across, side, BANNER_HIGH), POST_WIDTH, BRIGHT);
    for (int i = 0; i < PANELS; i++) {
        const double from = 2.0 * i / PANELS - 1;
        const double to = from + 2.0 / PANELS;
        const Vec3 panel[] = {
            point_of(middle, across, from, BANNER_LOW), point_of(middle, across, to, BANNER_LOW),
            point_of(middle, across, to, BANNER_HIGH), point_of(middle, across, from, BANNER_HIGH)};
        raster_polygon(raster, panel, COUNT_OF(panel), i % 2 == 0 ? BRIGHT : DEEP);
    }
    const Vec3 beyond = vec3_of(vec_along(vec3_flat(middle), station->tangent, BAND_LENGTH),
                                middle.z + station->slope * BAND_LENGTH);
    const Vec3 band[] = {point_of(middle, across, -1, 0), point_of(middle, across, 1, 0),
                         point_of(beyond, across, 1, 0), point_of(beyond, across, -1, 0)};
    raster->layer = LAYER_DECAL;
    raster_polygon(raster, band, COUNT_OF(band), DEEP);
}

/* The gate just passed is kept while the camera, which is behind the racer, goes under it. */
static void draw_gates(Raster *raster, const Route *route, const Race *race, const Racer *racer)
{
    const Track *const track = race->track;
    const int next = checkpoint_next(race, racer);
    for (int gate = greater_int(1, next - 1); gate <= next; gate++) {
        const double distance = checkpoint_distance(track, gate);
        const Station *const station = track_station_at(track, distance);
        Vec3 copies[COPIES_MAX];
        const int count =
            copies_in_view(raster, track->info.world, vec3_of(station->at, station->height),
                           station->half_width + BANNER_HIGH, LANDSCAPE_SIGHT, copies);
        for (int i = 0; i < count && distance > route->distance - route_margin(route); i++)
            if (route_has(route, distance, vec3_flat(copies[i])))
                draw_gate(raster, station, copies[i]);
    }
}

static void draw_van(Raster *raster, const Route *route, const Van *van)
{
    const Track *const track = route->track;
    const Station *const station = track_station_at(track, van->pos.distance);
    const Figure figure = {
        SHAPE_VAN,   &van->body, palette_traffic(), station->road, .ghostly = !van->solid,
        .badge = 'V'};
    Vec3 copies[COPIES_MAX];
    const int count = copies_in_view(raster, track->info.world,
                                     vec3_of(van->body.position, van->body.elevation.height),
                                     BODY_LENGTH, LANDSCAPE_SIGHT - 2 * BODY_LENGTH, copies);
    raster->layer = LAYER_SOLID;
    for (int i = 0; i < count; i++)
        if (route_shows(route, raster, van->pos.distance, copies[i]))
            figure_draw(raster, &figure, &(Stance){.slope = station->slope}, vec3_flat(copies[i]),
                        true);
}

void gantries_draw(Raster *raster, const Route *route, const Race *race, const Racer *racer)
{
    if (race->format != FORMAT_CHECKPOINT)
        return;
    draw_gates(raster, route, race, racer);
    Van vans[VANS_MAX];
    for (int i = vans_near(race, vec3_flat(raster->lens.eye), LANDSCAPE_SIGHT, vans) - 1; i >= 0;
         i--)
        draw_van(raster, route, &vans[i]);
}
