#include "view/overhead/pointers.h"

#include "gfx/fitter.h"
#include "gfx/pixels.h"
#include "view/overhead/bodywork.h"
#include "view/overhead/marks.h"

enum { GATES_SHOWN = 3 };
static const double PYLON_RADIUS = 2.4, CROWD_DISTANCE = 3 * BODY_LENGTH; /* metres */
static const double JOSTLE_DISTANCE = 1.4 * BODY_LENGTH;
static const double RETURN_SECONDS = 1.2;

/* A gate is two pylons, with a beam between them. */
typedef struct {
    Paint beam, rim, lamp;
    double breadth; /* of the beam, in metres; 0 for a thin line */
} GateStyle;

static const GateStyle UNLIT = {
    {{238, BLUE}, 1, false, '.'}, {{243, WHITE}, 1, false, 'o'}, {{236, BLACK}, 1, false, 'o'}, 0};
static const GateStyle LIT = {
    {{29, GREEN}, 1, false, ':'}, {{41, GREEN}, 1, true, 'o'}, {{194, WHITE}, 1, false, 'O'}, 0};
static const GateStyle CHECKPOINT = {
    {{37, CYAN}, 1, false, '+'}, {{87, CYAN}, 1, true, 'o'}, {{231, WHITE}, 1, false, 'O'}, 4};

/* `span` is from the middle to one of the pylons. */
static void paint_gate(Pixels *pixels, const Camera *camera, Vec middle, Vec span,
                       const GateStyle *style)
{
    const double radius = greater(PYLON_RADIUS / camera->cell.x, 1.2);
    const Look look = pixels->canvas->look;
    const bool fine = look_has_pixels(look) && !look_is_coarse(look);
    pixels_line(pixels, vec_sub(middle, span), vec_add(middle, span),
                greater(fine ? 1.1 : 2, style->breadth / camera->cell.x), style->beam);
    for (int side = -1; side <= 1; side += 2) {
        const Vec at = vec_along(middle, span, side);
        const Vec pylon = {floor(at.x) + 0.5, floor(at.y) + 0.5};
        pixels_disc(pixels, pylon, radius, style->rim);
        pixels_disc(pixels, pylon, greater(0.45 * radius, 0.7), style->lamp);
    }
}

static void paint_copies(Pixels *pixels, const Camera *camera, const Station *station,
                         const GateStyle *style)
{
    const double reach = station->half_width + PYLON_RADIUS / 2;
    const Vec span = camera_in_cells(camera, vec_scale(vec_right(station->tangent), reach));
    Vec places[CAMERA_COPIES_MAX];
    const int copies =
        camera_project(camera, station->at, (reach + PYLON_RADIUS) / camera->cell.x, places);
    for (int copy = 0; copy < copies; copy++)
        paint_gate(pixels, camera, places[copy], span, style);
}

/* The gates from `next` on, the furthest first. */
static void paint_gates(Pixels *pixels, const Camera *camera, const Track *track, int next,
                        int count)
{
    for (int i = count - 1; i >= 0; i--)
        paint_copies(pixels, camera, track_gate_station(track, next + i), i == 0 ? &LIT : &UNLIT);
}

void pointers_draw_gates(Canvas *canvas, const Camera *camera, const Track *track, int next,
                         int also_next)
{
    Pixels pixels = pixels_begin(canvas);
    paint_gates(&pixels, camera, track, next, GATES_SHOWN);
    if (also_next != next)
        paint_gates(&pixels, camera, track, also_next, 1);
    pixels_end(&pixels);
}

void pointers_draw_checkpoint(Canvas *canvas, const Camera *camera, const Station *station,
                              bool next)
{
    Pixels pixels = pixels_begin(canvas);
    paint_copies(&pixels, camera, station, next ? &CHECKPOINT : &UNLIT);
    pixels_end(&pixels);
}

static double time_to_edge(double at, double speed, double size)
{
    if (speed == 0)
        return DBL_MAX;
    return speed > 0 ? (size - at) / speed : -at / speed;
}

/* Two arrowheads that point into the picture from a place on its edge. They are letters unless
 * the vehicle is large, since a small solid shape would pass for another vehicle. */
static void draw_arrowheads(Canvas *canvas, Vec edge, Vec inward, double columns, Ink ink)
{
    static const double SOLID_COLUMNS = 9;
    const Look look = canvas->look;
    if (!look.unicode || columns < SOLID_COLUMNS) {
        const Vec second = inward.x != 0 ? inward : (Vec){1, 0};
        for (int i = 0; i < 2; i++) {
            const Vec at = vec_along(vec_along(edge, inward, 0.5), second, i);
            canvas_put(canvas, floor_int(at.x), floor_int(at.y), (uint32_t)marks_arrow(inward),
                       (Pen){ink, INK_BLACK, STYLE_REVERSE});
        }
        return;
    }
    const Vec in = vec_scale((Vec){inward.x, inward.y / look.aspect}, columns / 4);
    const Vec side = vec_scale((Vec){inward.y, inward.x / look.aspect}, columns / 4);
    Pixels pixels = pixels_begin(canvas);
    for (int i = 0; i < 2; i++) {
        const Vec base = vec_along((Vec){round(edge.x), round(edge.y)}, in, i);
        const Vec corners[] = {vec_add(base, side), vec_add(base, in), vec_sub(base, side)};
        pixels_polygon(&pixels, corners, COUNT_OF(corners), (Paint){ink, 1, true, 0});
    }
    pixels_end(&pixels);
}

void pointers_draw_return(Canvas *canvas, const Camera *camera, Vec position, Vec travel,
                          double length, Ink ink)
{
    const Torus world = camera->world;
    if (camera->follows || world.width <= 0)
        return;
    const Vec times = {time_to_edge(position.x, travel.x, world.width),
                       time_to_edge(position.y, travel.y, world.height)};
    const double time = lesser(times.x, times.y);
    if (time > RETURN_SECONDS)
        return;
    const Rect area = camera->area;
    const bool sideways = times.x <= times.y;
    const Vec inward = sideways ? (Vec){copysign(1, travel.x), 0} : (Vec){0, copysign(1, travel.y)};
    Vec edge = camera_in_cells(camera, vec_along(position, travel, time));
    edge = (Vec){area.x + edge.x - inward.x * area.width, area.y + edge.y - inward.y * area.height};
    draw_arrowheads(canvas, edge, inward, length / camera->cell.x, ink);
}

void pointers_draw_road_return(Canvas *canvas, const Camera *camera, const Track *track,
                               const Racer *racer, Ink ink)
{
    const Body *const body = &racer->body;
    TrackPos pos = racer->progress.pos;
    const double speed = vec_dot(body->velocity, track_station_at(track, pos.distance)->tangent);
    if (camera->follows)
        return;
    if (speed <= 0 || racer->progress.astray) {
        pointers_draw_return(canvas, camera, body->position, body->velocity, BODY_LENGTH, ink);
        return;
    }
    Vec from = track_position(track, pos);
    for (int i = 0; i * track->spacing < speed * RETURN_SECONDS; i++) {
        pos.distance += track->spacing;
        const Vec to = track_position(track, pos);
        const Vec step = torus_delta(camera->world, from, to);
        if (vec_distance(to, from) > 2 * vec_length(step)) {
            pointers_draw_return(canvas, camera, from, step, BODY_LENGTH, ink);
            return;
        }
        from = to;
    }
}

/* The distance from a place to the nearest vehicle but one. */
static double room_at(const Race *race, int player, Vec at)
{
    double least = DBL_MAX;
    for (int i = 0; i < race->racer_count; i++)
        if (i != player && race->racers[i].out_time == 0)
            least = lesser(
                least, torus_distance(race->track->info.world, at, race->racers[i].body.position));
    return least;
}

bool pointers_crowded(const Race *race, int player)
{
    return room_at(race, player, race->racers[player].body.position) < CROWD_DISTANCE;
}

bool pointers_jostled(const Race *race, int racer)
{
    return room_at(race, racer, race->racers[racer].body.position) < JOSTLE_DISTANCE;
}

/* False if it would hide a vehicle or an edge. `drop` is in metres below the player. */
static bool try_arrowhead(Canvas *canvas, const Camera *camera, const Race *race, int player,
                          double drop, const Livery *livery)
{
    enum { POINTS_DOWN = 0x25bc, POINTS_UP = 0x25b2 };
    const Vec at = vec_add(race->racers[player].body.position, (Vec){0, drop});
    Vec place;
    if (room_at(race, player, at) < 0.6 * BODY_LENGTH || !camera_find(camera, at, &place))
        return false;
    const int x = floor_int(place.x + camera->slack.x);
    const int y = floor_int(place.y + camera->slack.y);
    const Cell *const under = canvas_at(canvas, x, y);
    if (under == NULL || fitter_glyph_mask(under->glyph) != 0)
        return false;
    const Ink paper = {under->bg, under->bg};
    canvas_put(canvas, x, y,
               drop < 0 ? look_glyph(canvas->look, POINTS_DOWN, 'v')
                        : look_glyph(canvas->look, POINTS_UP, '^'),
               (Pen){palette_livery_on(livery, paper), paper, STYLE_BOLD});
    return true;
}

void pointers_draw_own(Canvas *canvas, const Camera *camera, const Race *race, int player,
                       const Livery *livery)
{
    const double clearance = 0.55 * BODY_LENGTH + 0.8 * camera->cell.y;
    if (BODY_LENGTH / camera->cell.x >= BODYWORK_DETAILED_COLUMNS &&
        pointers_crowded(race, player) &&
        !try_arrowhead(canvas, camera, race, player, -clearance, livery))
        (void)try_arrowhead(canvas, camera, race, player, clearance, livery);
}
