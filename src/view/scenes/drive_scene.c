#include "view/scenes/drive_scene.h"

#include "gfx/dots.h"
#include "view/hud/charge_meter.h"
#include "view/hud/control_lights.h"
#include "view/overhead/pointers.h"
#include "view/overhead/sprite.h"
#include "view/playground/toys.h"

enum { GRID_ACROSS = 10 };

/* The player's trail, and the second puck's. */
static const Fade FADES[] = {
    {5, {{123, CYAN}, {45, CYAN}, {33, CYAN}, {62, BLUE}, {240, BLUE}}, {'o', '+', ':', '.', '.'}},
    {4, {{217, RED}, {203, RED}, {131, RED}, {240, BLUE}}, {'x', 'x', ',', ','}}};

/* Without shades, a rule shows where the world ends. */
static void draw_edges(Canvas *canvas, Rect area)
{
    const Look look = canvas->look;
    const Pen rule = {INK_FAINT, INK_PANEL, 0};
    for (int y = area.y; y < area.y + area.height && !look_is_rich(look); y++) {
        canvas_put(canvas, area.x - 1, y, look_glyph(look, 0x2502, '|'), rule);
        canvas_put(canvas, area.x + area.width, y, look_glyph(look, 0x2502, '|'), rule);
    }
}

static void draw_floor(Canvas *canvas, const Camera *camera)
{
    static const Ink floors[2] = {{234, BLACK}, {235, BLACK}};
    const Rect area = camera->area;
    const Look look = canvas->look;
    const int down =
        greater_int(1, round_int(GRID_ACROSS * camera->world.height / camera->world.width / 2)) * 2;
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            const int square = x * GRID_ACROSS / area.width + y * down / area.height;
            canvas_row(canvas, area.y + y)[area.x + x] =
                canvas_cell(look, ' ', (Pen){.bg = floors[square % 2]});
        }
    }
    draw_edges(canvas, area);
}

/* The best chain outlasts every switch but the first. */
static void draw_top_line(Canvas *canvas, const DriveScene *scene)
{
    Bar top = bar_of_switches(scene->switches);
    if (scene->playground != NULL && scene->playground->record.best > 0)
        bar_add(&top, 1, INK_TEXT, label_format("best %d", scene->playground->record.best), "")
            ->right = true;
    bar_draw_top(&top, canvas);
}

static void draw_bottom_line(Canvas *canvas, const DriveScene *scene)
{
    Bar bottom = {0};
    const bool sport = scene->conditions->tuning == TUNING_SPORT;
    bar_add(&bottom, 99, INK_TEXT, label_format("speed %4.1f", body_speed(scene->body)),
            sport ? " m/s" : "");
    if (sport && (canvas->width >= CHARGE_METER_WIDE_LINE || scene->body->drift.charge > 0))
        charge_meter_add(&bottom, canvas->look, canvas->width, &scene->body->drift,
                         scene->keys.boost, false);
    control_lights_add(&bottom, canvas->look, scene->controls);
    control_lights_add_latch(&bottom, scene->latched);
    bar_add_hints(&bottom, scene->hints, 50);
    bar_draw_bottom(&bottom, canvas);
}

Camera drive_scene_camera(Rect whole, Look look, Torus world)
{
    return camera_fit_world(bar_between(whole), look.aspect, world);
}

Camera drive_scene_draw_floor(Canvas *canvas, Torus world)
{
    const Camera camera = drive_scene_camera(canvas_whole(canvas), canvas->look, world);
    draw_floor(canvas, &camera);
    return camera;
}

/* With nothing to hit, a vehicle is drawn large enough for its windows wherever there is room. */
static double vehicle_length(const Camera *camera)
{
    return clamp(camera->area.width / 9.0, 5.5, greater(8, camera->area.width / 14.0)) *
           camera->cell.x;
}

static Sprite sprite_of(const Camera *camera, const Vehicle *vehicle, const Body *body, int entrant)
{
    return (Sprite){.shape = vehicle->shape,
                    .body = body,
                    .length = vehicle_length(camera),
                    .livery = palette_livery(entrant),
                    .badge = '@',
                    .own = entrant == 0};
}

void drive_scene_draw_vehicle(Canvas *canvas, const Camera *camera, const Vehicle *vehicle,
                              const Body *body, const Trail *trail, int entrant)
{
    const Sprite sprite = sprite_of(camera, vehicle, body, entrant);
    canvas->clip = camera->area;
    trail_draw(trail, canvas, camera, &FADES[entrant != 0]);
    sprite_draw(canvas, camera, &sprite, 1);
    canvas->clip = canvas_whole(canvas);
}

void drive_scene_draw_launch(Canvas *canvas, const Camera *camera, const Body *body, double time)
{
    enum { DOTS = 24, FIRST_CLEAR = 5 };
    for (int i = FIRST_CLEAR; i <= DOTS; i++) {
        Vec place;
        if (camera_find(camera, vec_along(body->position, body->velocity, time * i / DOTS), &place))
            dots_plot(canvas, place, '*', INK_TEXT, STYLE_BOLD);
    }
}

static void draw_marks(Canvas *canvas, const Camera *camera, const DriveScene *scene)
{
    traces_draw(scene->traces, canvas, camera);
    trail_draw(scene->trail, canvas, camera, &FADES[0]);
}

/* Returns the vehicle's sprite, as it suits this ground. */
static Sprite draw_bare_world(Canvas *canvas, const Camera *camera, const DriveScene *scene)
{
    draw_floor(canvas, camera);
    if (body_speed(scene->body) == 0 &&
        canvas_text_width(canvas->look, scene->vehicle->character) <= canvas->width)
        canvas_text_centred(canvas, bar_between(canvas_whole(canvas)), scene->vehicle->character,
                            (Pen){INK_TEXT, INK_PANEL, 0});
    canvas->clip = camera->area;
    draw_marks(canvas, camera, scene);
    return sprite_of(camera, scene->vehicle, scene->body, 0);
}

static Sprite draw_playground(Canvas *canvas, const Camera *camera, const DriveScene *scene)
{
    static const double LEAST_COLUMNS = 4.7; /* in which a vehicle's heading can be read */
    const Site *const site = scene->playground->site;
    site_floor_draw_flat(scene->floor, canvas, site, camera);
    draw_edges(canvas, camera->area);
    canvas->clip = camera->area;
    draw_marks(canvas, camera, scene);
    site_floor_draw_detail(scene->floor, canvas, camera);
    canvas->clip = canvas_whole(canvas);
    score_hud_draw(scene->score_hud, canvas, bar_between(canvas_whole(canvas)), scene->playground,
                   scene->keys);
    canvas->clip = camera->area;
    toys_draw(canvas, camera, scene->playground);
    score_hud_draw_feat(scene->score_hud, canvas, camera);
    Sprite sprite = sprite_of(camera, scene->vehicle, scene->body, 0);
    sprite.length = greater(CONES_VEHICLE_LENGTH, LEAST_COLUMNS * camera->cell.x);
    sprite.boost = site_surface(site, scene->body->position) == SURFACE_BOOST;
    return sprite;
}

static void draw_from_above(Canvas *canvas, const DriveScene *scene)
{
    const Camera camera =
        drive_scene_camera(canvas_whole(canvas), canvas->look, scene->conditions->world);
    Sprite sprite = scene->playground != NULL ? draw_playground(canvas, &camera, scene)
                                              : draw_bare_world(canvas, &camera, scene);
    sprite.livery = palette_own_livery(scene->viewing.livery);
    sprite.braking = scene->controls.brake > 0;
    const Vec travel = scene->conditions->tuning == TUNING_SPORT
                           ? scene->body->velocity
                           : vec_scale(trail_last_step(scene->trail), CLASSIC_STEPS_PER_SECOND);
    pointers_draw_return(canvas, &camera, scene->body->position, travel, sprite.length,
                         sprite.livery->bright);
    sprite_draw(canvas, &camera, &sprite, 1);
    canvas->clip = canvas_whole(canvas);
}

static void draw_from_behind(Canvas *canvas, const DriveScene *scene)
{
    const Rect area = bar_between(canvas_whole(canvas));
    site_chase_draw(scene->chase, canvas, area, scene->playground, scene->viewing);
    if (scene->playground == NULL)
        return;
    const Notice *const feat = &scene->score_hud->feat;
    score_hud_draw(scene->score_hud, canvas, area, scene->playground, scene->keys);
    if (feat->steps_left > 0)
        notice_draw_banner(canvas, area, area.y + 2, feat->text.text, feat->ink);
}

void drive_scene_draw(Canvas *canvas, const DriveScene *scene)
{
    (scene->viewing.viewpoint == VIEWPOINT_CHASE ? draw_from_behind : draw_from_above)(canvas,
                                                                                       scene);
    draw_top_line(canvas, scene);
    draw_bottom_line(canvas, scene);
}
