#include "view/flight/flight_scene.h"

#include "track/land.h"
#include "view/chase/sky.h"
#include "view/flight/landmarks.h"
#include "view/flight/lowland.h"
#include "view/flight/plane_model.h"
#include "view/flight/rings.h"

static const double DISTANCE = 16.5, HEIGHT = 6.8, AIM_ABOVE = 4.6; /* metres from the plane */
static const double NOSE_FOLLOW = 0.12, UP_FOLLOW = 0.05; /* shares of the way, each step */
static const double ZOOM_NOTCH = 0.15;
static const double LEAP = 20; /* metres in one step that only a restart covers */
enum { ZOOM_NEAREST = -3, ZOOM_FURTHEST = 12, BURST_STEPS = 30 };

static Vec3 place_of(const Body *body)
{
    return vec3_of(body->position, body->air.height);
}

void flight_scene_start(FlightScene *scene, const Body *body)
{
    scene->nose = body->air.nose;
    scene->up = body->air.up;
    scene->last_place = place_of(body);
    scene->smoke.count = scene->smoke.steps = 0;
    scene->burst_steps = 0;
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
    scene->burst_steps -= scene->burst_steps > 0;
    if (!air->landed && leap > 0)
        smoke_step(&scene->smoke, body, scene->burst_steps > 0);
}

void flight_scene_pass_ring(FlightScene *scene, int gate)
{
    scene->burst_gate = gate;
    scene->burst_steps = BURST_STEPS;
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

static void draw_ghosts(Raster *raster, const Climate *climate, const FlightSubject *subject)
{
    const Paint paints[1 + TRIAL_RIVALS_MAX] = {
        {{climate->ghost, CYAN}, EMPHASIS_VEHICLE, false, 'b'},
        {{climate->rival_ghost, WHITE}, EMPHASIS_VEHICLE, false, 'g'},
        {{117, CYAN}, EMPHASIS_VEHICLE, false, 'h'},
        {{156, GREEN}, EMPHASIS_VEHICLE, false, 'k'}};
    const Torus world = subject->track->info.world;
    for (int i = 0; i < COUNT_OF(paints); i++) {
        const Ghost *const ghost =
            i == 0 ? &subject->trial->best : trial_rival(subject->trial, i - 1);
        if (ghost->time == 0)
            continue;
        const Body body = ghost_body(ghost, world, subject->lap_time);
        plane_model_draw_ghost(raster, world, &body, paints[i]);
    }
}

static void draw_planes(Raster *raster, const Climate *climate, const FlightSubject *subject)
{
    const TrackInfo *const info = &subject->track->info;
    if (subject->trial != NULL && !subject->trial->hidden)
        draw_ghosts(raster, climate, subject);
    if (subject->wreck_age > 0) {
        plane_model_draw_wreck(raster, climate, info, subject->body, subject->wreck_age);
        return;
    }
    plane_model_draw_shadow(raster, climate, info, subject->body);
    plane_model_draw(raster, climate, info, subject->body);
}

void flight_scene_draw(FlightScene *scene, Canvas *canvas, Rect area, const FlightSubject *subject)
{
    const Track *const track = subject->track;
    const Climate colours = climate_of(track->info.theme, canvas->look);
    const Climate *const climate = &colours;
    Raster *const raster = &scene->raster;
    raster_begin(raster, area, canvas->look, lens_of(scene, subject),
                 (Paint){.ink = {climate->haze, GREEN}});
    sky_draw(raster, track->info.theme);
    lowland_draw(raster, climate, track);
    landmarks_draw(raster, climate, &track->info);
    if (subject->next_gate != FLIGHT_NO_RINGS)
        rings_draw(raster, climate, track, subject->next_gate, subject->last_gate);
    if (scene->burst_steps > 0 && !look_is_coarse(canvas->look))
        rings_draw_burst(raster, climate, track, scene->burst_gate,
                         plane_model_placing(subject->body).at,
                         1 - scene->burst_steps / (double)BURST_STEPS);
    if (!look_is_coarse(canvas->look))
        smoke_draw(&scene->smoke, raster, climate, &track->info);
    draw_planes(raster, climate, subject);
    raster_end(raster, canvas);
    if (!canvas->look.unicode && canvas->look.depth == DEPTH_NONE)
        canvas_reverse_glyph(canvas, area, RINGS_NEXT_LETTER);
}

void flight_scene_free(FlightScene *scene)
{
    raster_free(&scene->raster);
}
