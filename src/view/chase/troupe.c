#include "view/chase/troupe.h"

#include "view/chase/copies.h"
#include "view/chase/landscape.h"

void troupe_step(Troupe *troupe, const Cast *cast, Quarry quarry)
{
    wake_step(&troupe->spray);
    for (int i = 0; i < cast->count; i++) {
        figure_step(&troupe->stances[i], &cast->figures[i]);
        wake_follow(&troupe->spoors[i], &troupe->spray, &cast->figures[i], &troupe->stances[i]);
    }
    const Figure *const followed = &cast->figures[cast->followed];
    const Elevation *const elevation = &followed->body->elevation;
    if (!elevation->airborne)
        chase_camera_jolt(&troupe->camera, troupe->fall);
    troupe->fall = elevation->airborne ? -elevation->climb : 0;
    quarry.body = followed->body;
    quarry.world = cast->world;
    quarry.boosting = figure_boosts(&troupe->stances[cast->followed], followed->body);
    quarry.hovers = followed->shape == SHAPE_DART;
    chase_camera_step(&troupe->camera, &quarry);
}

void troupe_hit(Troupe *troupe, const Cast *cast, int index, double strength)
{
    static const double HARD = 8; /* m/s */
    wake_sparks(&troupe->spray, cast->figures[index].body, strength);
    if (strength >= HARD)
        figure_flash(&troupe->stances[index]);
    if (index == cast->followed)
        chase_camera_jolt(&troupe->camera, strength);
}

static void draw_one(const Troupe *troupe, Raster *raster, const Cast *cast, int index, Vec3 at,
                     RasterLayer layer, bool calm)
{
    const Figure *const figure = &cast->figures[index];
    if (raster_see(raster, at).z < 1.3 * landscape_stripe_range(raster) &&
        !look_is_terse(raster->look))
        wake_draw_spoor(&troupe->spoors[index], raster, cast->world, figure, vec3_flat(at));
    raster->layer = layer;
    figure_draw(raster, figure, &troupe->stances[index], vec3_flat(at), calm);
}

static bool is_worth_showing(const Raster *raster, const Cast *cast, int index, Vec3 at)
{
    return cast->route == NULL || route_shows(cast->route, raster, cast->distances[index], at);
}

/* The depth within which a vehicle would fill the picture. One that is behind the chased
 * vehicle would too, and has a marker instead. */
static double nearest_shown(const Raster *raster, const Body *followed, bool chased)
{
    const Vec3 seen = raster_see(raster, vec3_of(followed->position, followed->elevation.height));
    return chased ? greater(ROUTE_NEAREST, seen.z - TROUPE_BEHIND) : ROUTE_NEAREST;
}

void troupe_draw(const Troupe *troupe, Raster *raster, const Cast *cast, bool chased, bool calm)
{
    static const double TRAIL = 20; /* metres of it that are worth seeing without the vehicle */
    const Body *const followed = cast->figures[cast->followed].body;
    const double nearest = nearest_shown(raster, followed, chased);
    draw_one(troupe, raster, cast, cast->followed,
             vec3_of(followed->position, followed->elevation.height),
             chased && !troupe->camera.sunk ? LAYER_FRONT : LAYER_SOLID, calm);
    for (int i = 0; i < cast->count; i++) {
        const Body *const body = cast->figures[i].body;
        Vec3 copies[COPIES_MAX];
        const int count = i == cast->followed || cast->gone[i]
                              ? 0
                              : copies_in_view(raster, cast->world,
                                               vec3_of(body->position, body->elevation.height),
                                               TRAIL, LANDSCAPE_SIGHT - TRAIL, copies);
        for (int copy = 0; copy < count; copy++)
            if (raster_see(raster, copies[copy]).z > nearest &&
                is_worth_showing(raster, cast, i, copies[copy]))
                draw_one(troupe, raster, cast, i, copies[copy], LAYER_SOLID, calm);
    }
    wake_draw_spray(&troupe->spray, raster, cast->world);
}
