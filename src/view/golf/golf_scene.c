#include "view/golf/golf_scene.h"

#include "view/golf/golf_ground.h"
#include "view/golf/golf_pieces.h"
#include "view/golf/scorecard.h"
#include "view/hud/notice.h"
#include "view/palette.h"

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
    canvas_paste(canvas, area.x, area.y, ground);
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
    /* Little moves, and nothing is drawn again while a player thinks, so all is kept sharp. */
    const Look look = canvas->look;
    canvas->look.tolerance = canvas->look.recent_tolerance = 0;
    draw_ground(scene, canvas, camera, hole);
    canvas->clip = camera->area;
    golf_pieces_draw(canvas, camera, view);
    canvas->look = look;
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
