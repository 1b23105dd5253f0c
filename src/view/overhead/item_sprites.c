#include "view/overhead/item_sprites.h"

#include "base/trig.h"
#include "gfx/dots.h"
#include "gfx/pixels.h"
#include "items/oil.h"
#include "items/shot.h"
#include "items/tow.h"
#include "items/wave.h"
#include "view/item_ink.h"

static const double MARGIN = 12; /* cells round the picture in which a thing may still show */

typedef struct {
    Canvas *canvas;
    const Camera *camera;
    const Race *race;
    int player;
    int sharer; /* the other player on a shared screen, or the same one */
    bool calm;
} Sheet;

/* Draws one copy of an effect, whose anchor is at a place on the canvas. */
typedef void Draw(const Sheet *sheet, const ItemEffect *effect, Vec at);

static Paint paint_of(Ink ink)
{
    return (Paint){ink, EMPHASIS_VEHICLE, true, 0};
}

static Vec cell_middle(Vec at)
{
    return (Vec){floor(at.x) + 0.5, floor(at.y) + 0.5};
}

/* Dark letters on a colour, with their middle at a place. */
static void put_tile(Canvas *canvas, Vec at, const char *text, Ink ink)
{
    const int width = (int)strlen(text);
    canvas_text(canvas, floor_int(at.x) - width / 2, floor_int(at.y), width, text,
                (Pen){ink, INK_BLACK, STYLE_REVERSE});
}

static void stamp(Canvas *canvas, Vec at, char letter, Ink ink)
{
    canvas_stamp(canvas, floor_int(at.x), floor_int(at.y), (uint32_t)letter, ink, STYLE_BOLD);
}

static void paint_disc(Canvas *canvas, Vec at, double columns, Ink ink)
{
    Pixels pixels = pixels_begin(canvas);
    pixels_disc(&pixels, at, columns, paint_of(ink));
    pixels_end(&pixels);
}

/* A line of pixels, or else of a letter. */
static void draw_line(Canvas *canvas, Vec from, Vec to, double columns, char letter, Ink ink)
{
    if (look_has_pixels(canvas->look)) {
        Pixels pixels = pixels_begin(canvas);
        pixels_line(&pixels, from, to, columns, paint_of(ink));
        pixels_end(&pixels);
        return;
    }
    const int count = floor_int(greater(fabs(to.x - from.x), fabs(to.y - from.y))) + 1;
    for (int i = 0; i <= count; i++)
        stamp(canvas, vec_lerp(from, to, i / (double)count), letter, ink);
}

static void draw_box(const Sheet *sheet, Vec at)
{
    Canvas *const canvas = sheet->canvas;
    const Vec size = camera_in_cells(sheet->camera, (Vec){BOX_SIZE / 2, BOX_SIZE / 2});
    if (!look_has_pixels(canvas->look)) {
        put_tile(canvas, at, size.x > 1.2 ? "[?]" : "?", ITEM_INK_BOX);
        return;
    }
    /* Whole half cells keep its edges sharp. */
    const Vec half = {greater(1, round(2 * size.x)) / 2, greater(1, round(2 * size.y)) / 2};
    Pixels pixels = pixels_begin(canvas);
    pixels_box(&pixels, vec_sub(cell_middle(at), half), vec_add(cell_middle(at), half),
               paint_of(ITEM_INK_BOX));
    pixels_end(&pixels);
    put_tile(canvas, at, "?", ITEM_INK_BOX);
}

static void draw_oil(const Sheet *sheet, const ItemEffect *oil, Vec at)
{
    static const Ink POOL = {55, MAGENTA}, SHEEN = {219, WHITE};
    Canvas *const canvas = sheet->canvas;
    const double spread = item_ink_oil_spread(oil, sheet->race->tick);
    const double columns = spread * OIL_RADIUS / sheet->camera->cell.x;
    const int half = columns > 1.2 ? 1 : 0;
    /* Pale letters on a dark pool, since vehicles are bright and solid. */
    if (look_has_pixels(canvas->look))
        paint_disc(canvas, cell_middle(at), greater(columns, half + 0.5), POOL);
    for (int x = -half; x <= half; x++)
        canvas_put(
            canvas, floor_int(at.x) + x, floor_int(at.y), (uint32_t)oil_item.letter,
            (Pen){SHEEN, POOL, canvas->look.depth == DEPTH_NONE ? STYLE_REVERSE : STYLE_BOLD});
}

/* Once a shot holds its lane, that is marked on the road, from the shot to beyond its target. */
static void draw_lane(const Sheet *sheet, const ItemEffect *shot, Vec at)
{
    enum { DASHES = 20 };
    static const double DASH = 2.5, PITCH = 4, BEYOND = 26; /* metres */
    const Track *const track = sheet->race->track;
    if (!shot_is_locked(shot, sheet->race->tick) ||
        (shot->target != sheet->player && shot->owner != sheet->player &&
         shot->target != sheet->sharer))
        return;
    const double gap =
        wrap_signed(sheet->race->racers[shot->target].progress.pos.distance - shot->pos.distance,
                    track->length);
    for (int i = 1; i <= DASHES && i * PITCH < gap + BEYOND; i++) {
        const TrackPos pos = {shot->pos.distance + i * PITCH, shot->pos.lateral};
        const Vec from = torus_delta(track->info.world, shot->at, track_position(track, pos));
        const Vec to = vec_along(from, track_station_at(track, pos.distance)->tangent, DASH);
        draw_line(sheet->canvas, vec_add(at, camera_in_cells(sheet->camera, from)),
                  vec_add(at, camera_in_cells(sheet->camera, to)), 0.7, '!', item_ink(ITEM_SHOT));
    }
}

static void draw_shot(const Sheet *sheet, const ItemEffect *shot, Vec at)
{
    static const double RADIUS = 1.7, TAIL = 7; /* metres */
    Canvas *const canvas = sheet->canvas;
    const Vec way = track_station_at(sheet->race->track, shot->pos.distance)->tangent;
    draw_line(canvas, at, vec_add(at, camera_in_cells(sheet->camera, vec_scale(way, -TAIL))), 0.6,
              dots_stroke(way), INK_ACCENT);
    if (look_has_pixels(canvas->look))
        paint_disc(canvas, cell_middle(at), greater(1, RADIUS / sheet->camera->cell.x),
                   item_ink(ITEM_SHOT));
    put_tile(canvas, at, "*", item_ink(ITEM_SHOT));
}

static void draw_shield(const Sheet *sheet, const ItemEffect *shield, Vec at)
{
    enum { SIDES = 16 };
    static const double RADIUS = 5.6;
    Canvas *const canvas = sheet->canvas;
    const Vec size = camera_in_cells(sheet->camera, (Vec){RADIUS, RADIUS});
    if (!item_ink_shows_shield(shield, sheet->race->tick, sheet->calm))
        return;
    if (!look_has_pixels(canvas->look)) {
        stamp(canvas, (Vec){at.x - size.x - 0.5, at.y}, '(', item_ink(ITEM_SHIELD));
        stamp(canvas, (Vec){at.x + size.x + 0.5, at.y}, ')', item_ink(ITEM_SHIELD));
        return;
    }
    Pixels pixels = pixels_begin(canvas);
    for (int i = 0; i < SIDES; i++) {
        const Vec from = trig_direction(360.0 * i / SIDES);
        const Vec to = trig_direction(360.0 * (i + 1) / SIDES);
        pixels_line(&pixels, (Vec){at.x + from.x * size.x, at.y + from.y * size.y},
                    (Vec){at.x + to.x * size.x, at.y + to.y * size.y}, 0.6,
                    paint_of(item_ink(ITEM_SHIELD)));
    }
    pixels_end(&pixels);
}

static void draw_tow(const Sheet *sheet, const ItemEffect *tow, Vec at)
{
    const Race *const race = sheet->race;
    const Vec way = torus_delta(race->track->info.world, race->racers[tow->owner].body.position,
                                race->racers[tow->target].body.position);
    const Vec hook = vec_along(at, camera_in_cells(sheet->camera, way), tow_cast(tow, race->tick));
    if (vec_length(way) > 2 * tow_item.reach)
        return;
    draw_line(sheet->canvas, at, hook, 0.5, '+', item_ink(ITEM_TOW));
    put_tile(sheet->canvas, vec_lerp(at, hook, 0.5), "&", item_ink(ITEM_TOW));
}

/* Arrowheads stream out behind it, beyond the flame that any boost has. */
static void draw_turbo(const Sheet *sheet, const ItemEffect *turbo, Vec at)
{
    enum { ARROWS = 3 };
    static const double FIRST = 10, PITCH = 4; /* metres */
    const Body *const body = &sheet->race->racers[turbo->owner].body;
    const Vec way = camera_in_cells(sheet->camera, trig_direction(body->heading));
    const char arrow = ">v<^"[modulo(round_int(body->heading / 90), 4)];
    for (int i = 0; i < ARROWS; i++)
        stamp(sheet->canvas, vec_along(at, way, -FIRST - i * PITCH), arrow, item_ink(ITEM_TURBO));
}

/* A crest right across the picture, with foam behind it. */
static void draw_front(const Sheet *sheet, Vec at, Vec way, bool risen)
{
    Canvas *const canvas = sheet->canvas;
    const Rect area = sheet->camera->area;
    const bool upright = way.y == 0;
    const Ink ink = item_ink(ITEM_WAVE);
    const int foam = !risen || look_is_coarse(canvas->look) ? 0 : (upright ? 3 : 1);
    for (int i = 0; i < (upright ? area.height : area.width); i++) {
        const Vec crest = upright ? (Vec){at.x, area.y + i} : (Vec){area.x + i, at.y};
        if (risen)
            put_tile(canvas, crest, "~", ink);
        else
            stamp(canvas, crest, '~', ink);
        for (int back = 1; back <= foam; back++)
            if ((i + back) % 2 == 0 || back == 1)
                stamp(canvas, vec_along(crest, way, -back), '~', ink);
    }
}

static void draw_wave(const Sheet *sheet, const ItemEffect *wave)
{
    const Race *const race = sheet->race;
    const Vec me = race->racers[sheet->player].body.position;
    WaveFront fronts[WAVE_FRONTS_MAX];
    const int count = wave_fronts(wave, race->track->info.world, race->tick, fronts);
    for (const WaveFront *front = fronts; front < fronts + count; front++) {
        const Vec abreast = front->way.y == 0 ? (Vec){front->at.x, me.y} : (Vec){me.x, front->at.y};
        Vec places[CAMERA_COPIES_MAX];
        for (int i = camera_project(sheet->camera, abreast, MARGIN, places) - 1; i >= 0; i--)
            draw_front(sheet, places[i], front->way, race->tick - wave->born >= WAVE_RISE_STEPS);
    }
}

static const struct {
    Draw *under, *over;
    bool carried;                                                /* it is anchored to its owner */
    void (*whole)(const Sheet *sheet, const ItemEffect *effect); /* once, with no anchor */
} SPRITES[ITEM_KIND_COUNT] = {
    [ITEM_OIL] = {.under = draw_oil},
    [ITEM_SHIELD] = {.under = draw_shield, .carried = true},
    [ITEM_SHOT] = {.under = draw_lane, .over = draw_shot},
    [ITEM_TOW] = {.under = draw_tow, .carried = true},
    [ITEM_TURBO] = {.under = draw_turbo, .carried = true},
    [ITEM_WAVE] = {.whole = draw_wave},
};

static void draw_effects(const Sheet *sheet, bool over)
{
    static const double LONGEST = 80; /* metres that a line or a lane reaches from its anchor */
    const ItemState *const state = &sheet->race->kit.state;
    for (const ItemEffect *effect = state->effects; effect < state->effects + state->effect_count;
         effect++) {
        Draw *const draw = over ? SPRITES[effect->kind].over : SPRITES[effect->kind].under;
        if (SPRITES[effect->kind].whole != NULL && !over)
            SPRITES[effect->kind].whole(sheet, effect);
        if (draw == NULL)
            continue;
        const Vec anchor = SPRITES[effect->kind].carried
                               ? sheet->race->racers[effect->owner].body.position
                               : effect->at;
        const bool aimed = item_of(effect->kind)->reach > 0;
        Vec places[CAMERA_COPIES_MAX];
        const int count = camera_project(sheet->camera, anchor,
                                         aimed ? LONGEST / sheet->camera->cell.x : MARGIN, places);
        for (int i = 0; i < count; i++)
            draw(sheet, effect, places[i]);
    }
}

static Sheet sheet_of(Canvas *canvas, const Camera *camera, const RaceView *race_view)
{
    const RaceView *const sharer = race_view->sharer != NULL ? race_view->sharer : race_view;
    return (Sheet){canvas,          camera,
                   race_view->race, race_view->player,
                   sharer->player,  race_view->viewing.calm};
}

void item_sprites_draw_under(Canvas *canvas, const Camera *camera, const RaceView *race_view)
{
    const Sheet sheet = sheet_of(canvas, camera, race_view);
    const Items *const items = &race_view->race->kit;
    for (int i = 0; i < items->boxes.count; i++) {
        Vec places[CAMERA_COPIES_MAX];
        const int count = camera_project(
            camera, boxes_at(&items->boxes, race_view->race->track, i).at, MARGIN, places);
        for (int copy = 0; copy < count && boxes_is_there(&items->state, i); copy++)
            draw_box(&sheet, places[copy]);
    }
    draw_effects(&sheet, false);
}

void item_sprites_draw_over(Canvas *canvas, const Camera *camera, const RaceView *race_view)
{
    const Sheet sheet = sheet_of(canvas, camera, race_view);
    draw_effects(&sheet, true);
}
