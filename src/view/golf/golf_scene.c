#include "view/golf/golf_scene.h"

#include "gfx/dots.h"
#include "view/golf/golf_ground.h"
#include "view/golf/scorecard.h"
#include "view/hud/notice.h"
#include "view/palette.h"

static const double PREVIEW_LENGTH = 30, PREVIEW_LEAST = 8, PREVIEW_GAP = 2.4; /* metres */
enum { TRAIL_STEPS = 50 };

static void draw_ground(GolfScene *scene, Canvas *canvas, const Camera *camera,
                        const GolfHole *hole)
{
    const Rect area = camera->area;
    Canvas *const ground = &scene->ground;
    if (scene->hole != hole || ground->width != area.width || ground->height != area.height ||
        !look_same(ground->look, canvas->look)) {
        scene->hole = hole;
        canvas_begin(ground, area.width, area.height, canvas->look);
        golf_ground_draw(ground, camera, hole);
    }
    for (int y = 0; y < area.height; y++)
        memcpy(canvas_row(canvas, area.y + y) + area.x, canvas_row(ground, y),
               (size_t)area.width * sizeof(Cell));
}

static Vec on_screen(const Camera *camera, Vec at)
{
    const Vec wrapped = torus_wrap(GOLF_WORLD, at);
    return (Vec){camera->area.x + wrapped.x / camera->cell.x,
                 camera->area.y + wrapped.y / camera->cell.y};
}

/* A cell that is half wall has no room for dots, and would turn all to wall behind them. */
static void plot(Canvas *canvas, const Camera *camera, Vec at, char ascii, Ink ink, uint16_t style)
{
    const Vec place = on_screen(camera, at);
    const Cell *const cell = canvas_at(canvas, floor_int(place.x), floor_int(place.y));
    if (cell != NULL && cell->glyph != GLYPH_LOWER_HALF)
        dots_plot(canvas, place, ascii, ink, style);
}

/* In pixels where they are to be had, or else as a letter. */
static void draw_disc(Canvas *canvas, const Camera *camera, Vec at, double radius, Ink ink,
                      char letter)
{
    const Look look = canvas->look;
    Vec centre = on_screen(camera, at);
    if (!look.unicode || look.depth == DEPTH_NONE) {
        canvas_put(
            canvas, floor_int(centre.x), floor_int(centre.y), (uint32_t)letter,
            (Pen){ink.basic == BLACK ? INK_TEXT : ink, INK_BLACK, STYLE_BOLD | STYLE_REVERSE});
        return;
    }
    /* On the pixels' own grid, it keeps one shape as it moves. */
    const int across = greater_int(2, round_int(2 * radius / camera->cell.x));
    const double half = across % 2 / 2.0;
    centre = (Vec){round_int(centre.x - half) + half, (round_int(2 * centre.y - half) + half) / 2};
    radius = 0.46 * across * camera->cell.x;
    const int reach = 1 + (int)(radius / camera->cell.x);
    for (int y = floor_int(2 * centre.y) - reach; y <= floor_int(2 * centre.y) + reach; y++) {
        for (int x = floor_int(centre.x) - reach; x <= floor_int(centre.x) + reach; x++) {
            const Vec off = {(x + 0.5 - centre.x) * camera->cell.x,
                             ((y + 0.5) / 2 - centre.y) * camera->cell.y};
            const Rect area = camera->area;
            Cell *const cell = canvas_at(canvas, area.x + modulo(x - area.x, area.width),
                                         area.y + modulo(y - 2 * area.y, 2 * area.height) / 2);
            if (vec_length(off) > radius || cell == NULL)
                continue;
            const Ink upper = {cell->bg, cell->bg};
            const Ink lower = cell->glyph == GLYPH_LOWER_HALF ? (Ink){cell->fg, cell->fg} : upper;
            *cell = modulo(y, 2) == 0 ? canvas_pixels(look, ink, lower)
                                      : canvas_pixels(look, upper, ink);
        }
    }
}

static void draw_cup(Canvas *canvas, const Camera *camera, Vec cup)
{
    const Vec at = on_screen(camera, cup);
    const int above = floor_int(at.y - GOLF_CUP_RADIUS / camera->cell.y - 0.4);
    draw_disc(canvas, camera, cup, GOLF_CUP_RADIUS, INK_BLACK, 'U');
    canvas_stamp(canvas, floor_int(at.x), above, look_glyph(canvas->look, 0x2502, '|'), INK_TEXT,
                 0);
    canvas_stamp(canvas, floor_int(at.x) + 1, above, look_glyph(canvas->look, 0x25ba, '>'),
                 (Ink){196, RED}, STYLE_BOLD);
}

/* The start of the real path, so it shows the first bank but never the whole shot. */
static void draw_preview(Canvas *canvas, const Camera *camera, const GolfView *view)
{
    const GolfRound *const round = view->round;
    GolfShot shot;
    shot.aim = *view->aim;
    golf_shot_roll(&shot, &view->course->holes[round->hole], round->lies[round->player]);
    const double length =
        lerp(PREVIEW_LEAST, PREVIEW_LENGTH, shot.aim.power / (double)GOLF_POWER_MAX) * 1.3;
    double come = 0;
    double next = PREVIEW_GAP;
    Vec last = round->lies[round->player];
    for (int half = 1; half <= 2 * golf_shot_steps(&shot) && come < length; half++) {
        const Vec at = golf_shot_place(&shot, half / 2.0);
        come += torus_distance(GOLF_WORLD, last, at);
        last = at;
        if (come >= next)
            plot(canvas, camera, at, '*', INK_TEXT, STYLE_BOLD);
        next += come >= next ? PREVIEW_GAP / 3 : 0;
    }
}

static void draw_trail(Canvas *canvas, const Camera *camera, const GolfShot *shot, double steps,
                       Ink ink)
{
    for (int step = greater_int(0, (int)steps - TRAIL_STEPS);
         step < lesser(steps, golf_shot_steps(shot)); step++)
        plot(canvas, camera, golf_shot_place(shot, step), '.', ink, 0);
}

static void draw_pucks(Canvas *canvas, const Camera *camera, const GolfView *view)
{
    const GolfRound *const round = view->round;
    const GolfShot *const shot = view->shot;
    const int mover = shot != NULL ? shot->player : round->player;
    if (view->ghost != NULL) {
        const Vec at =
            on_screen(camera, golf_shot_place(view->ghost, shot != NULL ? view->steps : 0));
        canvas_stamp(canvas, floor_int(at.x), floor_int(at.y),
                     look_glyph(canvas->look, 0x25cb, 'g'), INK_TEXT, STYLE_BOLD);
    }
    if (shot != NULL)
        draw_trail(canvas, camera, shot, view->steps, palette_livery(mover)->bright);
    for (int i = 1; i <= round->player_count; i++) {
        const int player = (mover + i) % round->player_count;
        const bool rolling = player == mover && shot != NULL;
        const bool gone = rolling ? view->steps > golf_shot_steps(shot) && shot->end != GOLF_RESTS
                                  : round->done[player];
        if (!gone)
            draw_disc(canvas, camera,
                      rolling ? golf_shot_place(shot, view->steps) : round->lies[player],
                      GOLF_PUCK_RADIUS, palette_livery(player)->bright,
                      (char)(player == mover ? '@' : '1' + player));
    }
}

static void draw_line(Canvas *canvas, const GolfView *view)
{
    const GolfRound *const round = view->round;
    const GolfHole *const hole = &view->course->holes[round->hole];
    Bar bar = {0};
    bar_add(&bar, 9, INK_TEXT, label_format("Hole %d", round->hole + 1),
            label_format("/%d", view->course->hole_count).text);
    bar_add(&bar, 8, INK_TEXT, label_format("Par %d", hole->par), "");
    bar_add(&bar, 2, INK_TEXT, (Label){""}, hole->name);
    BarField *const name = bar_add(
        &bar, round->player_count > 1 ? 10 : 1, palette_livery(round->player)->bright,
        label_format(" %s", label_fit(canvas->look, view->log->names[round->player], 9).text), "");
    name->right = true;
    name->pen.style = round->player_count > 1 ? STYLE_REVERSE : STYLE_BOLD;
    bar_add(&bar, 7, INK_TEXT,
            label_format("Stroke %d", round->strokes[round->player][round->hole] + !round->over),
            "")
        ->right = true;
    bar_add(&bar, 6, INK_GOOD,
            scorecard_against_par(golf_round_over_par(round, view->course, round->player)),
            " so far")
        ->right = true;
    bar_draw_top(&bar, canvas);
}

static Label verdict_on(const GolfView *view)
{
    static const char *const scores[] = {"Albatross!", "Eagle!", "Birdie!",
                                         "Par",        "Bogey",  "Double bogey"};
    const GolfShot *const shot = view->shot;
    const int par = view->course->holes[shot->hole].par;
    const int strokes = view->round->strokes[shot->player][shot->hole] + 1;
    if (shot->end == GOLF_SUNK)
        return (Label){"Splash! It costs a stroke"};
    if (shot->end == GOLF_RESTS)
        return strokes >= golf_round_limit(view->course, shot->hole) ? (Label){"Picked up"}
                                                                     : (Label){""};
    if (strokes == 1)
        return (Label){"Hole in one!"};
    return strokes - par > 2 ? label_format("In, in %d", strokes)
                             : label_format("%s", scores[greater_int(0, strokes - par + 3)]);
}

Camera golf_scene_camera(Rect whole, Look look)
{
    return camera_fit_world(bar_between(whole), look.aspect, GOLF_WORLD);
}

void golf_scene_draw(GolfScene *scene, Canvas *canvas, const GolfView *view)
{
    const GolfHole *const hole = &view->course->holes[view->round->hole];
    const Camera fitted = golf_scene_camera(canvas_whole(canvas), canvas->look);
    const Camera *const camera = &fitted;
    draw_ground(scene, canvas, camera, hole);
    canvas->clip = camera->area;
    draw_cup(canvas, camera, hole->cup);
    if (view->aim != NULL)
        draw_preview(canvas, camera, view);
    draw_pucks(canvas, camera, view);
    canvas->clip = canvas_whole(canvas);
    const bool ended = view->shot != NULL && view->steps > golf_shot_steps(view->shot);
    if (ended && verdict_on(view).text[0] != '\0')
        notice_draw_banner(canvas, camera->area, camera->area.y + 1, verdict_on(view).text,
                           view->shot->end == GOLF_HOLED ? INK_ACCENT : INK_BAD);
    draw_line(canvas, view);
}

void golf_scene_free(GolfScene *scene)
{
    canvas_free(&scene->ground);
}
