#include "view/editor/draft_marks.h"

#include "base/trig.h"
#include "gfx/colour.h"
#include "gfx/dots.h"
#include "gfx/fitter.h"
#include "gfx/pixels.h"
#include "ui/label.h"
#include "view/overhead/marks.h"

static const double POINTS_APART = 4, ARROWS_APART = 16; /* columns */
static const double STROKE_WIDTH = 1.6, LAP_WIDTH = 0.7; /* columns */
static const Paint STROKE = {.ink = {253, WHITE}, .solid = true, .emphasis = 1};
enum { LEG_DOTS_MAX = 2000, DISC = 0x25cf, DIAMOND = 0x25c6 };

static void put_sign(Canvas *canvas, const Camera *camera, Vec at, uint32_t glyph, Pen pen)
{
    Vec places[CAMERA_COPIES_MAX];
    for (int i = camera_project(camera, at, 0, places) - 1; i >= 0; i--)
        canvas_put(canvas, floor_int(places[i].x), floor_int(places[i].y), glyph, pen);
}

/* On ground that would hide its ink, a sign is black. */
static void stamp(Canvas *canvas, Vec place, uint32_t glyph, Ink ink, uint16_t style)
{
    const Ink ground = fitter_paper(canvas, place);
    const bool pale = look_is_rich(canvas->look)
                          ? colour_lightness(ground.rich) > colour_lightness(247)
                          : ground.basic == ink.basic;
    fitter_stamp(canvas, place, glyph, pale ? INK_BLACK : ink, style);
}

static void stamp_sign(Canvas *canvas, const Camera *camera, Vec at, uint32_t glyph, Ink ink,
                       uint16_t style)
{
    Vec places[CAMERA_COPIES_MAX];
    for (int i = camera_project(camera, at, 0, places) - 1; i >= 0; i--)
        stamp(canvas, places[i], glyph, ink, style);
}

/* Writes a word, so many columns and rows from a place. */
static void put_word(Canvas *canvas, const Camera *camera, Vec at, Vec offset, const char *word,
                     Ink ink)
{
    Vec places[CAMERA_COPIES_MAX];
    const int width = canvas_text_width(canvas->look, word);
    for (int i = camera_project(camera, at, 0, places) - 1; i >= 0; i--)
        canvas_text(canvas, floor_int(places[i].x) + round_int(offset.x),
                    floor_int(places[i].y) + round_int(offset.y), width, word,
                    (Pen){ink, INK_PANEL, STYLE_REVERSE | STYLE_BOLD});
}

/* A dot in every other column. */
static void dot_leg(Canvas *canvas, const Camera *camera, Vec from, Vec leg, Ink ink)
{
    const double cells = greater(fabs(leg.x) / camera->cell.x / 2, fabs(leg.y) / camera->cell.y);
    const int count = round_int(lesser(cells, LEG_DOTS_MAX));
    for (int i = 1; i < count; i++)
        stamp_sign(canvas, camera, vec_along(from, leg, (double)i / count),
                   look_glyph(canvas->look, 0xb7, '.'), ink, STYLE_BOLD);
}

static void dot_leg_after(Canvas *canvas, const Camera *camera, const Plan *plan, int point,
                          Ink ink)
{
    const Vec from = plan->points[modulo(point, plan->point_count)].at;
    const Vec to = plan->points[modulo(point + 1, plan->point_count)].at;
    dot_leg(canvas, camera, from, torus_delta(plan->info.world, from, to), ink);
}

static void draw_edges(Canvas *canvas, const Camera *camera)
{
    const Rect area = camera->area;
    const Vec cell = camera->cell;
    for (int y = 0; y < area.height && camera->world.width > 0; y++) {
        const bool across =
            wrap_period((camera->row + y + 1) * cell.y, camera->world.height) < cell.y;
        for (int x = 0; x < area.width; x++) {
            const bool down =
                wrap_period((camera->column + x + 1) * cell.x, camera->world.width) < cell.x;
            if (across || down)
                stamp(canvas, (Vec){area.x + x, area.y + y},
                      across ? look_glyph(canvas->look, 0x254c, '~')
                             : look_glyph(canvas->look, 0x254e, ':'),
                      INK_GOOD, 0);
        }
    }
}

static uint32_t arrow_of(Look look, Vec way)
{
    static const uint32_t arrows[] = {0x2192, 0x2198, 0x2193, 0x2199,
                                      0x2190, 0x2196, 0x2191, 0x2197};
    return look_glyph(look, arrows[round_int(trig_heading(way) / 45) % COUNT_OF(arrows)],
                      marks_arrow(way));
}

static void draw_arrows(Canvas *canvas, const Camera *camera, const Track *track)
{
    const double apart = ARROWS_APART * camera->cell.x;
    for (int i = 0; (i + 0.75) * apart < track->length; i++) {
        const Station *const station = track_station_at(track, (i + 0.25) * apart);
        stamp_sign(canvas, camera, station->at, arrow_of(canvas->look, station->tangent), INK_TEXT,
                   0);
    }
}

/* The word stands beside the road, on the left of the way that the race goes. */
static void label_start(Canvas *canvas, const Camera *camera, const Track *track)
{
    const Station *const start = track->stations;
    const char arrow = marks_arrow(start->tangent);
    const Label word = label_format(arrow == '<' ? "%c Start" : "Start %c", arrow);
    const int width = (int)strlen(word.text);
    const double rows = floor(start->half_width / camera->cell.y) + 1;
    const double columns = floor(start->half_width / camera->cell.x) + 2;
    const Vec offset = arrow == '>' || arrow == '<'
                           ? (Vec){-0.5 * width, arrow == '>' ? -rows : rows}
                           : (Vec){arrow == 'v' ? columns : 1 - columns - width, 0};
    put_word(canvas, camera, start->at, offset, word.text, INK_TEXT);
}

static uint32_t sign_of(Look look, const Plan *plan, Thing thing)
{
    if (thing.kind == THING_PATCH)
        return plan->info.patches[thing.index].solid ? '#' : '*';
    if (thing.kind == THING_POINT)
        return look_glyph(look, DISC, 'O');
    return thing.kind == THING_RAMP ? 'R' : 'S';
}

/* Where points crowd, only some are drawn. */
static void draw_things(Canvas *canvas, const Camera *camera, const Plan *plan)
{
    Vec last = {0, 0};
    const bool crowded = plan->point_count > camera->area.width;
    for (int i = 0, count = things_count(plan); i < count; i++) {
        const Thing thing = things_at(plan, i);
        const Vec at = things_place(plan, thing);
        const uint32_t sign = sign_of(canvas->look, plan, thing);
        if (thing.kind != THING_POINT) {
            put_sign(canvas, camera, at, sign, (Pen){INK_GOOD, INK_PANEL, STYLE_REVERSE});
        } else if (i == 0 || !crowded ||
                   torus_distance(camera->world, last, at) >= POINTS_APART * camera->cell.x) {
            stamp_sign(canvas, camera, at, sign, INK_ACCENT, STYLE_BOLD);
            last = at;
        }
    }
}

static void label_heights(Canvas *canvas, const Camera *camera, const Plan *plan)
{
    for (const PlanPoint *point = plan->points; point < plan->points + plan->point_count; point++)
        if (point->has_height && point->height != 0)
            put_word(canvas, camera, point->at, (Vec){2, 0},
                     label_format("%+g", point->height).text, INK_DIM);
}

/* Returns whether the picked thing has one. */
static bool draw_faults(Canvas *canvas, const Camera *camera, const Edition *edition, Thing picked)
{
    bool picked_is_faulty = false;
    for (int i = 0; i < edition->faults.all.count; i++) {
        const Thing thing = things_on_line(&edition->plan, edition->faults.all.items[i].line);
        if (thing.kind != THING_TRACK)
            put_word(canvas, camera, things_place(&edition->plan, thing), (Vec){-1, 0}, " ! ",
                     INK_BAD);
        picked_is_faulty = picked_is_faulty || things_same(thing, picked);
    }
    return picked_is_faulty;
}

static void draw_picked(Canvas *canvas, const Camera *camera, const Plan *plan, Thing picked,
                        bool held, bool faulty)
{
    const Vec at = things_place(plan, picked);
    const Ink ink = faulty ? INK_BAD : held ? INK_TEXT : INK_ACCENT;
    put_word(canvas, camera, at, (Vec){-1, 0}, held ? "< >" : "[ ]", ink);
    put_sign(canvas, camera, at, faulty ? '!' : sign_of(canvas->look, plan, picked),
             (Pen){ink, INK_PANEL, STYLE_REVERSE | STYLE_BOLD});
}

void draft_marks_draw(Canvas *canvas, const Camera *camera, const Edition *edition, Thing picked,
                      bool held)
{
    const Plan *const plan = &edition->plan;
    draw_edges(canvas, camera);
    for (int i = 0; i < plan->point_count && edition->track.station_count == 0; i++)
        dot_leg_after(canvas, camera, plan, i, INK_TEXT);
    for (int i = -1; i <= 0 && picked.kind == THING_POINT; i++)
        dot_leg_after(canvas, camera, plan, picked.index + i, INK_ACCENT);
    if (edition->track.station_count > 0) {
        draw_arrows(canvas, camera, &edition->track);
        label_start(canvas, camera, &edition->track);
    }
    label_heights(canvas, camera, plan);
    draw_things(canvas, camera, plan);
    const bool faulty = draw_faults(canvas, camera, edition, picked);
    if (picked.kind != THING_TRACK)
        draw_picked(canvas, camera, plan, picked, held, faulty);
}

void draft_marks_cursor(Canvas *canvas, const Camera *camera, Vec at)
{
    Camera flat = *camera;
    flat.world = (Torus){0, 0};
    put_word(canvas, &flat, at, (Vec){0, 0}, "+", INK_TEXT);
}

static Vec on_canvas(const Camera *camera, Vec at)
{
    return (Vec){camera->area.x + at.x / camera->cell.x - camera->column,
                 camera->area.y + at.y / camera->cell.y - camera->row};
}

static void stroke_leg(Pixels *pixels, const Camera *camera, Vec from, Vec to)
{
    const Vec leg = vec_sub(to, from);
    const int count = 1 + round_int(lesser(2 * vec_length(leg) / camera->cell.x, LEG_DOTS_MAX));
    for (int i = 0; i <= count; i++) {
        const Vec place = on_canvas(camera, vec_along(from, leg, (double)i / count));
        if (pixels->canvas->look.unicode)
            pixels_disc(pixels, place, STROKE_WIDTH / 2, STROKE);
        else
            stamp(pixels->canvas, place, (uint32_t)dots_stroke(leg), INK_TEXT, STYLE_BOLD);
    }
}

void draft_marks_drawing(Canvas *canvas, const Camera *camera, const Freehand *drawing, Vec cursor)
{
    if (drawing->count == 0)
        return;
    const Vec end = drawing->places[drawing->count - 1];
    Pixels pixels = pixels_begin(canvas);
    for (int i = 1; i < drawing->count; i++)
        stroke_leg(&pixels, camera, drawing->places[i - 1], drawing->places[i]);
    pixels_end(&pixels);
    dot_leg(canvas, camera, end, vec_sub(cursor, end), INK_ACCENT);
    for (int i = 1; i < drawing->count && !drawing->traced; i++)
        put_sign(canvas, camera, drawing->places[i], look_glyph(canvas->look, DISC, 'O'),
                 (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});
    put_sign(canvas, camera, drawing->places[0], look_glyph(canvas->look, DIAMOND, '@'),
             (Pen){INK_ACCENT, INK_PANEL, STYLE_REVERSE});
}

Ink draft_marks_pace_ink(DrivingPace pace)
{
    static const Ink inks[PACE_COUNT] = {
        [PACE_DRIVING] = {51, CYAN}, [PACE_BRAKING] = {196, RED}, [PACE_DRIFTING] = {213, MAGENTA}};
    return inks[pace];
}

char draft_marks_pace_sign(DrivingPace pace)
{
    static const char signs[PACE_COUNT] = {
        [PACE_DRIVING] = '=', [PACE_BRAKING] = 'b', [PACE_DRIFTING] = 'd'};
    return signs[pace];
}

void draft_marks_lap(Canvas *canvas, const Camera *camera, const Demonstration *lap)
{
    const bool painted = look_has_pixels(canvas->look);
    Pixels pixels = pixels_begin(canvas);
    pixels.tolerance = 0;
    for (const Footprint *step = lap->footprints; step < lap->footprints + lap->count; step++) {
        const Ink ink = draft_marks_pace_ink(step->pace);
        Vec places[CAMERA_COPIES_MAX];
        for (int i = camera_project(camera, step->at, 0, places) - 1; i >= 0; i--) {
            if (painted)
                pixels_disc(&pixels, places[i], LAP_WIDTH / 2,
                            (Paint){ink, .emphasis = 2 * EMPHASIS_VEHICLE});
            else
                stamp(canvas, places[i], (uint32_t)draft_marks_pace_sign(step->pace), ink,
                      STYLE_BOLD);
        }
    }
    pixels_end(&pixels);
}
