#include "modes/editor/editor_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "modes/editor/editor_bars.h"
#include "modes/editor/editor_mouse.h"
#include "modes/editor/opening.h"
#include "modes/editor/saving.h"
#include "modes/editor/test_drive.h"
#include "view/editor/draft_ground.h"
#include "view/editor/draft_marks.h"

/* The slow checks wait until the player has paused for this long, and then take one in each step.
 */
static const double PAUSE = 0.3;
enum { IDLE_STEPS_PER_SECOND = 3, BUSY_STEPS_PER_SECOND = 15 };

typedef struct {
    Screen screen;
    Workbench *bench;
    DraftGround *ground;
} EditorScreen;

static void capture(Screen *screen, App *app, Key key)
{
    Workbench *const bench = ((EditorScreen *)screen)->bench;
    if (app->too_small)
        return;
    workbench_follow(bench, app);
    editor_actions_take_key(bench, app, key);
}

static void see_input(Screen *screen, App *app, const Input *input)
{
    Workbench *const bench = ((EditorScreen *)screen)->bench;
    if (input->kind != INPUT_POINTER)
        return;
    workbench_follow(bench, app);
    editor_mouse_take(bench, app, input->pointer);
}

static void step_covered(Screen *screen, App *app)
{
    Workbench *const bench = ((EditorScreen *)screen)->bench;
    editor_file_tend_draft(&bench->file, app->store, &bench->document, app->now);
    if (bench->hand != HAND_FREE || app->now - app->touched_at < PAUSE)
        return;
    test_drive_update_lap(bench);
    (void)document_check(&bench->document);
}

static void step(Screen *screen, App *app)
{
    Workbench *const bench = ((EditorScreen *)screen)->bench;
    step_covered(screen, app);
    if (bench->hand == HAND_FREE)
        saving_look_outside(bench, app);
}

static void update(Screen *screen, App *app)
{
    Workbench *const bench = ((EditorScreen *)screen)->bench;
    workbench_follow(bench, app);
    workbench_try_move(bench);
    editor_file_follow(&bench->file, &bench->document);
    const bool busy = bench->hand == HAND_FREE && !document_is_checked(&bench->document);
    screen->steps_per_second = busy ? BUSY_STEPS_PER_SECOND : IDLE_STEPS_PER_SECOND;
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const EditorScreen *const self = (const EditorScreen *)screen;
    const Workbench *const bench = self->bench;
    const bool blank = workbench_is_blank(bench);
    const Camera camera =
        lens_camera(&bench->lens, blank ? (Torus){0, 0} : workbench_plan(bench)->info.world);
    canvas->clip = camera.area;
    draft_ground_draw(self->ground, canvas, &camera, &bench->document);
    if (test_drive_lap(bench) != NULL)
        draft_marks_lap(canvas, &camera, test_drive_lap(bench));
    draft_marks_drawing(canvas, &camera, &bench->drawing, bench->cursor);
    draft_marks_draw(canvas, &camera, document_shown(&bench->document), bench->picked,
                     workbench_holds(bench));
    canvas->clip = canvas_whole(canvas);
    editor_bars_draw(bench, app, canvas);
    canvas->clip = camera.area;
    if (bench->picked.kind == THING_TRACK && app_top(app) == screen)
        draft_marks_cursor(canvas, &camera, bench->cursor);
    canvas->clip = canvas_whole(canvas);
}

/* What a test drive had to say is not for here. */
static void uncover(Screen *screen, App *app)
{
    EditorScreen *const self = (EditorScreen *)screen;
    if (self->bench->driving)
        app->message_until = 0;
    self->bench->driving = false;
}

static void release(Screen *screen, App *app)
{
    EditorScreen *const self = (EditorScreen *)screen;
    (void)editor_file_keep_draft(&self->bench->file, app->store, &self->bench->document);
    workbench_free(self->bench);
    draft_ground_free(self->ground);
    free(self->ground);
}

bool editor_screen_open(App *app, const TrackSource *source, Error *error)
{
    Workbench *const bench = workbench_of(app);
    if (!opening_first(bench, app, source, error)) {
        workbench_free(bench);
        return false;
    }
    EditorScreen *const self = NEW(EditorScreen, 1);
    self->screen = (Screen){.capture = capture,
                            .see_input = see_input,
                            .step = step,
                            .step_covered = step_covered,
                            .update = update,
                            .draw = draw,
                            .uncover = uncover,
                            .release = release,
                            .menu_name = "editor",
                            .return_key = EDITOR_ACTIONS_DRIVE_KEY,
                            .steps_per_second = IDLE_STEPS_PER_SECOND,
                            .idles = true,
                            .is_menu = true};
    self->bench = bench;
    self->ground = NEW(DraftGround, 1);
    app_push(app, &self->screen);
    opening_offer_drafts(bench, app);
    return true;
}
