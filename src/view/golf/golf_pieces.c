#include "view/golf/golf_pieces.h"

#include "base/rng.h"
#include "base/trig.h"
#include "gfx/dots.h"
#include "gfx/fitter.h"
#include "gfx/pixels.h"
#include "view/palette.h"

static const double PREVIEW_LENGTH = 39, PREVIEW_LEAST = 10.4; /* metres */
static const double PUCK_COLUMNS_MIN = 1.3;                    /* its radius, to look round */
static const double FLAG_HEIGHT = 9;                           /* metres */
enum { TRAIL_STEPS = 36, DROP_STEPS = 14, FLOURISH_STEPS = 60 };

typedef struct {
    Pixels pixels;
    Canvas *canvas;
    const Camera *camera;
    bool lettered; /* pucks and the cup are letters, for want of blocks, colour or room */
} Table;

static Vec on_screen(const Camera *camera, Vec at)
{
    const Vec wrapped = torus_wrap(GOLF_WORLD, at);
    return (Vec){camera->area.x + wrapped.x / camera->cell.x,
                 camera->area.y + wrapped.y / camera->cell.y};
}

/* A small disc is round only if it lies evenly on the cells, so it is moved to the middle of a
 * column, and to the middle or the edge of a row. */
static Vec snap(Vec place, double radius)
{
    return radius < 4 ? (Vec){floor(place.x) + 0.5, round_int(2 * place.y) / 2.0} : place;
}

/* The radius is in columns. What crosses an edge of the world shows at the other too. */
static void paint_disc(Table *table, Vec centre, double radius, Paint paint)
{
    const Rect area = table->camera->area;
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            pixels_disc(&table->pixels, vec_add(centre, (Vec){x * area.width, y * area.height}),
                        radius, paint);
}

/* A speck, which leaves alone any cell that has an edge of the ground in it. A small one fills
 * the quarter of a cell that it falls in, since the fitter can show nothing less. */
static void paint_speck(Table *table, Vec at, double metres, Ink ink, char letter)
{
    const Vec place = on_screen(table->camera, at);
    const int x = floor_int(place.x);
    const int y = floor_int(place.y);
    const Cell *const cell = canvas_at(table->canvas, x, y);
    if (cell == NULL || fitter_glyph_mask(cell->glyph) != 0 || cell->style == STYLE_REVERSE)
        return;
    if (table->lettered) {
        dots_plot(table->canvas, place, letter, ink, STYLE_BOLD);
        return;
    }
    const Paint paint = {.ink = ink, .emphasis = 1};
    const double radius = metres / table->camera->cell.x;
    const double width = table->canvas->look.halves ? 1 : 0.5;
    const Vec low = {floor(place.x / width) * width, floor(2 * place.y) / 2};
    if (radius > 0.8)
        paint_disc(table, place, radius, paint);
    else
        pixels_box(&table->pixels, low, (Vec){low.x + width, low.y + 0.5}, paint);
}

static void put_letter(Table *table, Vec at, char letter, Ink ink)
{
    const Vec place = on_screen(table->camera, at);
    canvas_put(table->canvas, floor_int(place.x), floor_int(place.y), (uint32_t)letter,
               (Pen){ink, INK_BLACK, STYLE_BOLD | STYLE_REVERSE});
}

/* Steps since the shot ended in this way; negative if it has not. */
static double steps_since(const GolfView *view, GolfEnd end)
{
    const GolfShot *const shot = view->shot;
    return shot != NULL && shot->end == end ? view->steps - golf_shot_steps(shot) : -1;
}

/* Moved a little, to where the cells make it roundest. */
static Vec cup_place(const Camera *camera, Vec cup)
{
    const Vec at = on_screen(camera, cup);
    const int half_rows = round_int(2 * at.y);
    return (Vec){half_rows % 2 == 1 ? round_int(at.x) : floor(at.x) + 0.5, half_rows / 2.0};
}

static void draw_cup(Table *table, Vec cup)
{
    if (table->lettered)
        return;
    const double radius = greater(PUCK_COLUMNS_MIN, GOLF_CUP_RADIUS / table->camera->cell.x);
    const Vec at = cup_place(table->camera, cup);
    if (radius > 2.5)
        paint_disc(table, at, radius + 0.8, (Paint){.ink = {114, WHITE}});
    paint_disc(table, at, radius, (Paint){.ink = INK_BLACK, .emphasis = 1});
}

/* It waves when a puck has dropped. */
static void draw_flag(Table *table, Vec cup, double since_holed)
{
    const Vec cell = table->camera->cell;
    const Vec at = on_screen(table->camera, cup);
    const Ink red = {196, RED};
    if (table->lettered) {
        put_letter(table, cup, 'U', INK_TEXT);
        canvas_stamp(table->canvas, floor_int(at.x), floor_int(at.y) - 1, '|', INK_TEXT, 0);
        canvas_stamp(table->canvas, floor_int(at.x) + 1, floor_int(at.y) - 1, '>', red, STYLE_BOLD);
        return;
    }
    /* The pole takes the left edge of a cell, so that the cloth has the cells before it. */
    const double x = floor(cup_place(table->camera, cup).x);
    const double top = round_int(at.y - FLAG_HEIGHT / cell.y);
    const double drop = greater(1, round_int(0.42 * FLAG_HEIGHT / cell.y));
    const double wave = since_holed > 0 ? 0.4 * trig_direction(24 * since_holed).y : 0;
    const Vec cloth[] = {{x, top},
                         {x - greater(2.5, 6 / cell.x), top + drop * (0.55 + wave)},
                         {x, top + drop * 1.1}};
    pixels_box(&table->pixels, (Vec){x, top}, (Vec){x + 0.3, at.y - 0.5 * GOLF_CUP_RADIUS / cell.y},
               (Paint){.ink = INK_TEXT, .emphasis = 1});
    pixels_polygon(&table->pixels, cloth, COUNT_OF(cloth), (Paint){.ink = red, .emphasis = 1});
}

/* The start of the real path, so it shows the first bank but never the whole shot. */
static void draw_preview(Table *table, const GolfView *view)
{
    enum { SAMPLES_A_STEP = 8 };
    const GolfRound *const round = view->round;
    GolfShot shot;
    shot.aim = *view->aim;
    golf_shot_roll(&shot, &view->course->holes[round->hole], round->lies[round->player]);
    const double length =
        lerp(PREVIEW_LEAST, PREVIEW_LENGTH, shot.aim.power / (double)GOLF_POWER_MAX);
    /* Dots fall evenly if they are a whole number of columns or of rows apart. */
    const Vec cell = table->camera->cell;
    const bool braille = table->lettered && table->canvas->look.unicode;
    const double gap = braille ? 1.0 / DOTS_ACROSS : (cell.x > 1.2 ? 1 : 2);
    double metres = 0;
    double cells = 0;
    double next = 2 * gap;
    Vec last = round->lies[round->player];
    for (int i = 1; i <= SAMPLES_A_STEP * golf_shot_steps(&shot) && metres < length; i++) {
        const Vec at = golf_shot_place(&shot, i / (double)SAMPLES_A_STEP);
        const Vec moved = torus_delta(GOLF_WORLD, last, at);
        const double step = greater(fabs(moved.x) / cell.x, fabs(moved.y) / cell.y);
        metres += vec_length(moved);
        cells += step;
        last = at;
        if (cells >= next && step > 0) {
            paint_speck(table, vec_along(at, moved, (next + 0.01 - cells) / step), 0.45, INK_TEXT,
                        '*');
            next += gap;
        }
    }
}

/* A comet's tail, which thins as it ages. */
static void draw_trail(Table *table, const GolfShot *shot, double steps)
{
    enum { SAMPLES_A_STEP = 3 };
    const Ink ink = palette_livery(shot->player)->trail;
    for (int i = greater_int(0, (int)((steps - TRAIL_STEPS) * SAMPLES_A_STEP));
         i < SAMPLES_A_STEP * lesser(steps, golf_shot_steps(shot)); i++) {
        const double step = i / (double)SAMPLES_A_STEP;
        const double age = (steps - step) / TRAIL_STEPS;
        if (age < 0.5 || i % (2 * SAMPLES_A_STEP) == 0)
            paint_speck(table, golf_shot_place(shot, step), (1 - age) * 0.7 * GOLF_PUCK_RADIUS, ink,
                        '.');
    }
}

static void draw_confetti(Table *table, Vec cup, double age)
{
    enum { PIECES = 28, COLOURS = 5 };
    Rng rng = {1};
    for (int i = 0; i < PIECES; i++) {
        const double reach = GOLF_CUP_RADIUS + rng_between(&rng, 6, 20) * age * (2 - age);
        const Vec at = vec_along(cup, trig_direction(360.0 * i / PIECES), reach);
        if (age < rng_between(&rng, 0.7, 1))
            paint_speck(table, at, 0.9 * (1 - age / 2), palette_livery(i % COLOURS)->bright, '*');
    }
}

/* Rings spread over the water, and drops fly further. */
static void draw_splash(Table *table, const GolfHole *hole, Vec from, double age)
{
    enum { RINGS = 2, RING_SPECKS = 90, DROPS = 9 };
    for (int ring = 0; ring < RINGS; ring++) {
        const double radius = 14 * age - 5 * ring;
        for (int i = 0; i < RING_SPECKS && radius > 0; i++) {
            const Vec at = torus_wrap(
                GOLF_WORLD, vec_along(from, trig_direction(360.0 * i / RING_SPECKS), 2 + radius));
            if (golf_course_ground(hole, at) == GOLF_WATER)
                paint_speck(table, at, 0, (Ink){age < 0.6 ? 195 : 75, CYAN}, 'o');
        }
    }
    for (int i = 0; i < DROPS && age < 0.5; i++) {
        Vec at = vec_along(from, trig_direction(360.0 * i / DROPS), 14 * age);
        at.y -= 60 * age * (0.5 - age);
        paint_speck(table, at, 1 - age, INK_TEXT, '\'');
    }
}

static void draw_flourish(Table *table, const GolfView *view, const GolfHole *hole)
{
    const double holed = (steps_since(view, GOLF_HOLED) - DROP_STEPS / 2.0) / FLOURISH_STEPS;
    const double sunk = steps_since(view, GOLF_SUNK) / FLOURISH_STEPS;
    if (holed > 0 && holed < 1)
        draw_confetti(table, hole->cup, holed);
    if (sunk > 0 && sunk < 1)
        draw_splash(table, hole, golf_shot_place(view->shot, view->steps), sunk);
}

/* Among eight colours a puck may have the ground's own, and then needs a dark rim. */
static bool is_beside(const Canvas *canvas, Vec place, uint8_t colour)
{
    bool found = false;
    for (int i = 0; i < 9; i++) {
        const Cell *const cell =
            canvas_at(canvas, floor_int(place.x) + i % 3 - 1, floor_int(place.y) + i / 3 - 1);
        found = found || (cell != NULL && cell->bg == colour);
    }
    return found;
}

/* `size` is 1 until it drops out of sight. A puck that waits its turn wears its player's number. */
static void draw_puck(Table *table, int player, Vec at, double size, bool waiting)
{
    const Ink ink = palette_livery(player)->bright;
    const char number = (char)('1' + player);
    if (table->lettered) {
        put_letter(table, at, (char)(waiting ? number : '@'), ink);
        return;
    }
    const double radius =
        size * greater(PUCK_COLUMNS_MIN, GOLF_PUCK_RADIUS / table->camera->cell.x);
    const Vec exact = on_screen(table->camera, at);
    const Vec place =
        waiting ? (Vec){floor(exact.x) + 0.5, floor(exact.y) + 0.5} : snap(exact, radius);
    if (table->canvas->look.depth == DEPTH_BASIC && is_beside(table->canvas, place, ink.basic))
        paint_disc(table, place, radius + 0.7, (Paint){.ink = INK_BLACK});
    paint_disc(table, place, radius, (Paint){.ink = ink});
    if (waiting) {
        pixels_flush(&table->pixels);
        canvas_put(table->canvas, floor_int(place.x), floor_int(place.y), (uint32_t)number,
                   (Pen){INK_BLACK, ink, 0});
    }
}

static void draw_pucks(Table *table, const GolfView *view, const GolfHole *hole)
{
    const GolfRound *const round = view->round;
    const GolfShot *const shot = view->shot;
    const int mover = shot != NULL ? shot->player : round->player;
    for (int i = 1; i <= round->player_count; i++) {
        const int player = (mover + i) % round->player_count;
        if (!round->done[player] && (player != mover || shot == NULL))
            draw_puck(table, player, round->lies[player], 1, player != mover);
    }
    if (shot == NULL)
        return;
    const double holed = clamp(steps_since(view, GOLF_HOLED) / DROP_STEPS, 0, 1);
    const double dropped = greater(holed, 2 * steps_since(view, GOLF_SUNK) / DROP_STEPS);
    const Vec at = golf_shot_place(shot, view->steps);
    if (dropped < 1)
        draw_puck(table, mover, vec_along(at, torus_delta(GOLF_WORLD, at, hole->cup), holed),
                  1 - dropped, false);
}

static void draw_ghost(Table *table, const GolfView *view)
{
    const Vec at = on_screen(table->camera,
                             golf_shot_place(view->ghost, view->shot != NULL ? view->steps : 0));
    canvas_stamp(table->canvas, floor_int(at.x), floor_int(at.y),
                 look_glyph(table->canvas->look, 0x25cb, 'g'), INK_TEXT, STYLE_BOLD);
}

void golf_pieces_draw(Canvas *canvas, const Camera *camera, const GolfView *view)
{
    const GolfHole *const hole = &view->course->holes[view->round->hole];
    Table table = {pixels_begin(canvas), canvas, camera,
                   !look_has_pixels(canvas->look) || camera->cell.x > 2 * GOLF_PUCK_RADIUS};
    if (view->shot != NULL)
        draw_trail(&table, view->shot, view->steps);
    draw_cup(&table, hole->cup);
    if (view->aim != NULL)
        draw_preview(&table, view);
    draw_flourish(&table, view, hole);
    draw_flag(&table, hole->cup, steps_since(view, GOLF_HOLED));
    if (view->ghost != NULL) {
        pixels_flush(&table.pixels);
        draw_ghost(&table, view);
    }
    draw_pucks(&table, view, hole);
    pixels_end(&table.pixels);
}
