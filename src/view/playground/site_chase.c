#include "view/playground/site_chase.h"

#include "base/trig.h"
#include "view/chase/copies.h"
#include "view/chase/signpost.h"
#include "view/chase/sky.h"

static const Theme THEME = THEME_MEADOW;
static const double CLASSIC_METRES = 0.25; /* to a unit of the classic world */
static const double SIGHT = 150;           /* metres */
static const double SKIDDING = 4;          /* m/s sideways */

static Cast cast_of(const SiteChase *chase)
{
    return (Cast){.figures = {{.shape = chase->shape,
                               .body = &chase->body,
                               .surface = chase->surface,
                               .braking = chase->braking,
                               .skidding = fabs(chase->body.slide) > SKIDDING}},
                  .count = 1,
                  .world = chase->world};
}

void site_chase_step(SiteChase *chase, const Outing *outing)
{
    const Conditions *const conditions = outing->conditions;
    const int rate = body_steps_per_second(conditions->tuning);
    const double scale = conditions->tuning == TUNING_SPORT ? 1 : CLASSIC_METRES;
    const Vec before = chase->body.position;
    chase->world = (Torus){conditions->world.width * scale, conditions->world.height * scale};
    chase->body = *outing->body;
    chase->body.position = torus_wrap(chase->world, vec_scale(outing->body->position, scale));
    /* The classic vehicles each keep their velocity in units of their own. */
    if (conditions->tuning != TUNING_SPORT)
        chase->body.velocity = vec_scale(torus_delta(chase->world, before, chase->body.position),
                                         chase->troupe.camera.placed ? rate : 0);
    chase->shape = outing->vehicle->shape;
    chase->surface = outing->playground != NULL
                         ? site_surface(outing->playground->site, chase->body.position)
                         : SURFACE_ASPHALT;
    chase->braking = outing->braking;
    const Cast cast = cast_of(chase);
    troupe_step(&chase->troupe, &cast,
                (Quarry){.steps = round_int((double)SPORT_STEPS_PER_SECOND / rate)});
}

void site_chase_start(SiteChase *chase, const Outing *outing)
{
    chase->troupe = (Troupe){0};
    site_chase_step(chase, outing);
}

static Paint paint_of(const SiteChase *chase, int material, int stripe)
{
    return chase->landscape.materials[material][stripe][0];
}

/* Corners are in metres along a way and to the right of it, and up. */
static void draw_shape(Raster *raster, Vec3 origin, Vec way, const Vec3 shape[], int count,
                       Paint paint)
{
    Vec3 corners[RASTER_CORNERS_MAX];
    for (int i = 0; i < count; i++)
        corners[i] = vec3_of(
            vec_along(vec_along(vec3_flat(origin), way, shape[i].x), vec_right(way), shape[i].y),
            shape[i].z);
    raster_polygon(raster, corners, count, paint);
}

static void draw_oval(Raster *raster, Vec3 centre, Vec half, Paint paint)
{
    enum { CORNERS = 24 };
    Vec3 shape[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const Vec out = trig_direction(360.0 * i / CORNERS);
        shape[i] = (Vec3){out.x * half.x, out.y * half.y, 0};
    }
    draw_shape(raster, centre, (Vec){1, 0}, shape, CORNERS, paint);
}

static void draw_box(Raster *raster, Vec3 centre, Vec half, Paint paint)
{
    const Vec3 shape[] = {
        {-half.x, -half.y, 0}, {half.x, -half.y, 0}, {half.x, half.y, 0}, {-half.x, half.y, 0}};
    draw_shape(raster, centre, (Vec){1, 0}, shape, COUNT_OF(shape), paint);
}

/* The lighter squares of a chessboard, as far off as they can be told apart. */
static void draw_squares(Raster *raster, Torus world)
{
    static const double PAIR = 40; /* metres, roughly, across two squares */
    const Vec side = {world.width / round_int(world.width / PAIR) / 2,
                      world.height / round_int(world.height / PAIR) / 2};
    const double range = landscape_stripe_range(raster) * (look_is_terse(raster->look) ? 0.6 : 1.3);
    const int reach = 1 + (int)(range / lesser(side.x, side.y));
    const int column = round_int(raster->lens.eye.x / side.x);
    const int row = round_int(raster->lens.eye.y / side.y);
    for (int y = row - reach; y <= row + reach; y++) {
        for (int x = column - reach; x <= column + reach; x++) {
            const Vec3 centre = {x * side.x, y * side.y, 0};
            if ((x + y) % 2 == 0 && raster_see(raster, centre).z < range &&
                raster_may_show(raster, centre, PAIR / 2))
                draw_box(raster, centre, vec_scale(side, 0.5),
                         (Paint){.ink = {239, BLUE}, .letter = '.'});
        }
    }
}

static void draw_patch(SiteChase *chase, const SitePatch *patch, Vec3 at)
{
    (patch->oval ? draw_oval : draw_box)(&chase->raster, at, patch->half,
                                         paint_of(chase, (int)patch->surface, 0));
    for (int i = 0; i < 4 && patch->surface == SURFACE_BOOST; i++) {
        const double tip = i < 2 ? 0 : 7;
        const double side = i % 2 ? 6 : -6;
        const Vec3 shape[] = {{tip, 0, 0}, {tip - 4, side, 0}, {tip - 7, side, 0}, {tip - 3, 0, 0}};
        draw_shape(&chase->raster, at, patch->way, shape, COUNT_OF(shape),
                   paint_of(chase, MATERIAL_ARROW, 0));
    }
}

static void draw_ramp(SiteChase *chase, const SiteRamp *ramp, Vec3 lip)
{
    static const double BAND = 0.88; /* of the way up, where the lip is painted */
    const double wide = ramp->half_width;
    const Vec profile[] = {{-ramp->length, 0},
                           {(BAND - 1) * ramp->length, BAND * ramp->height},
                           {0, ramp->height},
                           {ramp->back, 0}};
    const Paint paints[] = {paint_of(chase, MATERIAL_RAMP, 0), paint_of(chase, MATERIAL_HAZARD, 0),
                            paint_of(chase, MATERIAL_RAMP, 1)};
    for (int i = 0; i < COUNT_OF(paints); i++) {
        const Vec from = profile[i];
        const Vec to = profile[i + 1];
        const Vec3 slope[] = {{from.x, -wide, from.y},
                              {from.x, wide, from.y},
                              {to.x, wide, to.y},
                              {to.x, -wide, to.y}};
        draw_shape(&chase->raster, lip, ramp->way, slope, COUNT_OF(slope), paints[i]);
    }
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 flank[] = {{-ramp->length, side * wide, 0},
                              {0, side * wide, ramp->height},
                              {ramp->back, side * wide, 0}};
        draw_shape(&chase->raster, lip, ramp->way, flank, COUNT_OF(flank),
                   paint_of(chase, MATERIAL_CONCRETE, 1));
    }
}

static void draw_cone(Raster *raster, const Cone *cone, Vec3 at)
{
    static const double HEIGHT = 3.6; /* metres */
    static const Paint PAINTS[CUTOUT_COLOURS] = {{{208, RED}, 1, true, 0},
                                                 {{231, WHITE}, 1, true, 0}};
    if (!cone->down) {
        cutout_draw(raster, CUTOUT_CONE, at, HEIGHT, PAINTS);
        return;
    }
    const Vec3 lying[] = {{-HEIGHT / 2, -1.3, 0.1}, {-HEIGHT / 2, 0, 2.2}, {-HEIGHT / 2, 1.3, 0.1}};
    for (int i = 0; i < COUNT_OF(lying); i++)
        draw_shape(raster, at, trig_direction(cone->tumble),
                   (Vec3[]){lying[i], lying[(i + 1) % COUNT_OF(lying)], {HEIGHT / 2, 0, 0.2}}, 3,
                   (Paint){{i == 0 ? 166 : 130, RED}, 1, false, 'n'});
}

static Vec3 place_of_star(const Playground *playground)
{
    static const double LOW = 3.2, ALOFT = 8; /* metres */
    const SiteStar *const star = &playground->site->stars[playground->watch.star];
    return vec3_of(star->at, star->aloft ? ALOFT : LOW);
}

static void draw_star(Raster *raster, Vec3 centre)
{
    enum { POINTS = 5 };
    static const double RADII[] = {0, 1.3, 3.2, 1.3}; /* metres */
    for (int point = 0; point < POINTS; point++) {
        Vec3 corners[COUNT_OF(RADII)];
        for (int i = 0; i < COUNT_OF(RADII); i++) {
            const Vec out =
                vec_scale(trig_direction(360.0 * (point + (i - 2) / 2.0) / POINTS), RADII[i]);
            corners[i] =
                vec3_along(vec3_along(centre, raster->lens.right, out.y), raster->lens.up, out.x);
        }
        raster_polygon(raster, corners, COUNT_OF(corners), (Paint){{213, MAGENTA}, 2, true, 0});
    }
}

static int copies_of(const SiteChase *chase, Vec at, double radius, Vec3 copies[COPIES_MAX])
{
    return copies_in_view(&chase->raster, chase->world, vec3_of(at, 0), radius, SIGHT, copies);
}

/* The backdrop is painted in order, so the first patch comes last. */
static void draw_markings(SiteChase *chase, const Site *site)
{
    const Paint lane = {.ink = {60, BLACK}, .letter = '`'};
    Vec3 copies[COPIES_MAX];
    chase->raster.layer = LAYER_BACKDROP;
    for (int i = copies_of(chase, site->ring.centre, site->ring.outer, copies); i-- > 0;)
        draw_oval(&chase->raster, copies[i], (Vec){site->ring.outer, site->ring.outer}, lane);
    for (int i = copies_of(chase, site->slalom.first, site->world.width, copies); i-- > 0;)
        draw_box(&chase->raster, copies[i], (Vec){site->world.width / 2, site->slalom.reach / 2},
                 lane);
    for (int patch = site->patch_count - 1; patch >= 0; patch--)
        for (int i = copies_of(chase, site->patches[patch].centre,
                               vec_length(site->patches[patch].half), copies);
             i-- > 0;)
            draw_patch(chase, &site->patches[patch], copies[i]);
}

static void draw_toys(SiteChase *chase, const Playground *playground)
{
    static const double NEAREST = 9; /* metres */
    const Site *const site = playground->site;
    Raster *const raster = &chase->raster;
    Vec3 copies[COPIES_MAX];
    raster->layer = LAYER_SOLID;
    for (const SiteRamp *ramp = site->ramps; ramp < site->ramps + site->ramp_count; ramp++)
        for (int i = copies_of(chase, ramp->lip, ramp->length + ramp->half_width, copies); i-- > 0;)
            draw_ramp(chase, ramp, copies[i]);
    for (const Cone *cone = playground->cones.items;
         cone < playground->cones.items + site->cone_count; cone++)
        for (int i = copies_of(chase, cone->at, 2 * CONES_RADIUS, copies); i-- > 0;)
            draw_cone(raster, cone, copies[i]);
    const Vec3 star = place_of_star(playground);
    for (int i = copies_in_view(raster, site->world, star, 4, SIGHT, copies); i-- > 0;)
        if (raster_see(raster, copies[i]).z > NEAREST)
            draw_star(raster, copies[i]);
}

void site_chase_draw(SiteChase *chase, Canvas *canvas, Rect area, const Playground *playground,
                     Viewing viewing)
{
    Raster *const raster = &chase->raster;
    const bool calm = viewing.calm;
    Cast cast = cast_of(chase);
    cast.figures[0].livery = palette_own_livery(viewing.livery);
    landscape_mix(&chase->landscape, THEME, canvas->look);
    raster_begin(raster, area, canvas->look,
                 chase_camera_lens(&chase->troupe.camera, area, canvas->look, calm),
                 chase->landscape.haze);
    sky_draw(raster, THEME);
    landscape_draw_land(&chase->landscape, raster, SURFACE_ASPHALT, 0);
    draw_squares(raster, chase->world);
    if (playground != NULL) {
        draw_markings(chase, playground->site);
        draw_toys(chase, playground);
    }
    troupe_draw(&chase->troupe, raster, &cast, true, calm);
    raster_end(raster, canvas);
    if (playground != NULL) {
        const Vec3 star = place_of_star(playground);
        const Vec way = torus_delta(chase->world, chase->body.position, vec3_flat(star));
        signpost_draw(raster, canvas, "star ", vec3_of(vec_add(chase->body.position, way), star.z),
                      4, vec_length(way));
    }
}

void site_chase_free(SiteChase *chase)
{
    raster_free(&chase->raster);
}
