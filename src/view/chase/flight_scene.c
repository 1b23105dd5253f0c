#include "view/chase/flight_scene.h"

#include "gfx/dots.h"
#include "track/land.h"
#include "view/chase/horizon.h"
#include "view/chase/models.h"

static const double DISTANCE = 19, HEIGHT = 6.5, AIM_ABOVE = 4.5; /* metres from the plane */
static const double NOSE_FOLLOW = 0.12, UP_FOLLOW = 0.05;         /* shares of the way, each step */
static const double ZOOM_NOTCH = 0.15;
static const double LEAP = 20; /* metres in one step that only a restart covers */
enum { ZOOM_NEAREST = -3, ZOOM_FURTHEST = 12, PUFF_STEPS = 2, RINGS_SHOWN = 3, SCENE_WEIGHT = 4 };

static Vec3 place_of(const Body *body)
{
    return vec3_of(body->position, body->air.height);
}

void flight_scene_start(FlightScene *scene, const Body *body)
{
    scene->nose = body->air.nose;
    scene->up = body->air.up;
    scene->last_place = place_of(body);
    scene->puff_count = 0;
}

void flight_scene_step(FlightScene *scene, const Body *body, Torus world)
{
    const Flight *const air = &body->air;
    const Vec moved = torus_delta(world, vec3_flat(scene->last_place), body->position);
    const double leap = vec3_length(vec3_of(moved, air->height - scene->last_place.z));
    if (leap > LEAP)
        flight_scene_start(scene, body);
    scene->last_place = place_of(body);
    scene->nose = vec3_unit(vec3_lerp(scene->nose, air->nose, NOSE_FOLLOW));
    scene->up = vec3_square_to(vec3_lerp(scene->up, air->up, UP_FOLLOW), scene->nose);
    if (++scene->steps % PUFF_STEPS == 0 && !air->landed && leap > 0)
        scene->puffs[scene->puff_count++ % FLIGHT_PUFFS] =
            vec3_along(vec3_along(place_of(body), air->nose, -4.5), (Vec3){0, 0, 1}, 1.2);
}

void flight_scene_zoom(FlightScene *scene, int notches_in)
{
    scene->zoom = clamp_int(scene->zoom - notches_in, ZOOM_NEAREST, ZOOM_FURTHEST);
}

static Lens lens_of(const FlightScene *scene, const FlightSubject *subject)
{
    const double scale = 1 + ZOOM_NOTCH * scene->zoom;
    const Vec3 plane = place_of(subject->body);
    Lens lens = {.eye = vec3_along(vec3_along(plane, scene->nose, -DISTANCE * scale), scene->up,
                                   HEIGHT * scale)};
    lens.eye.z = greater(lens.eye.z, land_height(&subject->track->info, vec3_flat(lens.eye)) + 2);
    lens.forward = vec3_unit(vec3_sub(vec3_along(plane, scene->up, AIM_ABOVE * scale), lens.eye));
    lens.up = vec3_square_to(scene->up, lens.forward);
    lens.right = vec3_right(lens.forward, lens.up);
    return lens;
}

static void draw_ghost(Raster *raster, const FlightSubject *subject, const Ghost *ghost,
                       Material material)
{
    if (ghost->time == 0)
        return;
    const Body body = ghost_body(ghost, subject->track->info.world, subject->lap_time);
    models_draw_ghost(raster, subject->track->info.world, &body, material);
}

static void draw_solids(Raster *raster, const FlightSubject *subject, int rings)
{
    const TrackInfo *const info = &subject->track->info;
    models_draw_land(raster, subject->track);
    const int last = lesser_int(subject->next_gate + rings - 1, subject->last_gate);
    for (int gate = last; gate >= subject->next_gate && gate != FLIGHT_NO_RINGS; gate--)
        models_draw_ring(raster, subject->track, gate,
                         gate == subject->next_gate ? MATERIAL_RING_NEXT : MATERIAL_RING);
    if (subject->trial != NULL && !subject->trial->hidden) {
        draw_ghost(raster, subject, &subject->trial->best, MATERIAL_GHOST);
        draw_ghost(raster, subject, &subject->trial->rival, MATERIAL_RIVAL_GHOST);
    }
    if (subject->wreck_age > 0) {
        models_draw_wreck(raster, info->world, subject->body, subject->wreck_age);
        return;
    }
    models_draw_shadow(raster, info, subject->body);
    models_draw_plane(raster, info->world, subject->body);
}

static void draw_smoke(const FlightScene *scene, Canvas *canvas, Rect area, const TrackInfo *info)
{
    const Ink ink = info->theme == THEME_SNOW ? (Ink){240, WHITE} : (Ink){255, WHITE};
    const Raster *const raster = &scene->raster;
    for (int i = 0; i < lesser_int(scene->puff_count, FLIGHT_PUFFS); i++) {
        const Vec3 puff = scene->puffs[i];
        const Vec3 seen =
            raster_see(raster, models_nearest(raster, info->world, vec3_flat(puff), puff.z));
        Vec pixel;
        if (!raster_project(raster, seen, &pixel) || !raster_shows(raster, pixel, seen.z) ||
            raster->materials[(int)pixel.y * raster->width + (int)pixel.x] >= MATERIAL_WING)
            continue;
        const Vec at = {area.x + pixel.x, area.y + pixel.y / 2};
        /* A puff that is close is more than a dot across. */
        if (seen.z < DISTANCE && canvas->look.unicode)
            dots_merge(canvas, floor_int(at.x), floor_int(at.y),
                       seen.z < DISTANCE / 2 ? 0xff : 0x36, ink, 0);
        else
            dots_plot(canvas, at, seen.z < DISTANCE ? 'o' : '\'', ink, 0);
    }
}

void flight_scene_draw(FlightScene *scene, Canvas *canvas, Rect area, const FlightSubject *subject)
{
    const TrackInfo *const info = &subject->track->info;
    const Look look = canvas->look;
    const bool textured = look_is_rich(look) && look.detail == DETAIL_FULL;
    Raster *const raster = &scene->raster;
    raster_begin(raster, area, look.aspect, lens_of(scene, subject));
    horizon_draw(raster, info->world, textured);
    draw_solids(raster, subject, look.detail == DETAIL_FULL ? RINGS_SHOWN : RINGS_SHOWN - 1);
    materials_resolve(raster, canvas, area, info->theme);
    if (!textured)
        horizon_mark(raster, canvas, area, info->world,
                     look_is_lines(look) ? materials_ink(info->theme, MATERIAL_FIELD) : INK_BLACK);
    if (look.detail == DETAIL_FULL)
        draw_smoke(scene, canvas, area, info);
    canvas->weight = SCENE_WEIGHT;
}

void flight_scene_free(FlightScene *scene)
{
    raster_free(&scene->raster);
}
