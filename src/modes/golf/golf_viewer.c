#include "modes/golf/golf_viewer.h"

#include "base/memory.h"
#include "modes/golf/golf_play.h"
#include "modes/viewer/transport.h"
#include "view/golf/scorecard.h"

static const Help HELP = {
    .does = {[ACTION_THROTTLE] = "faster",
             [ACTION_BRAKE] = "slower",
             [ACTION_COAST] = "pause or play",
             [ACTION_RESTART] = "from the start",
             [ACTION_LEFT] = "a shot back",
             [ACTION_RIGHT] = "a shot on"},
};

typedef struct {
    Screen screen;
    GolfPlay play;
    Transport transport;
} GolfViewer;

static void settle(GolfViewer *self)
{
    self->transport.at_end = !golf_play_rolling(&self->play);
    self->screen.steps_per_second = transport_steps_per_second(&self->transport);
}

static void step(Screen *screen, App *app)
{
    (void)app;
    GolfViewer *const self = (GolfViewer *)screen;
    (void)golf_play_step(&self->play, transport_rate(&self->transport));
    settle(self);
}

static void act(Screen *screen, App *app, Action action)
{
    GolfViewer *const self = (GolfViewer *)screen;
    if (transport_act(&self->transport, action))
        golf_play_seek(&self->play, 0);
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        golf_play_seek(&self->play, self->play.shown + transport_way(action));
    settle(self);
    transport_leave(app, action);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const GolfViewer *const self = (const GolfViewer *)screen;
    const GolfView view = golf_play_view(&self->play);
    golf_scene_draw(self->play.scene, canvas, &view);
    if (view.shot == NULL) {
        const Panel panel = scorecard_panel(canvas, view.course, view.log, view.round);
        panel_draw(&panel, canvas, canvas_whole(canvas));
    }
    Bar bar = transport_bar(&self->transport, canvas->look,
                            self->play.shown / greater(1, view.log->shot_count),
                            view.log->rules - GOLF_RULES);
    transport_draw(&self->transport, &bar, app, canvas, false);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    golf_play_free(&((GolfViewer *)screen)->play);
}

Screen *golf_viewer(Source source, Error *error)
{
    GolfReplay replay;
    if (!roundfile_read(&replay, source, TRUST_CHECKSUM, error))
        return NULL;
    GolfViewer *const self = NEW(GolfViewer, 1);
    self->screen =
        (Screen){.act = act, .step = step, .draw = draw, .release = release, .help = &HELP};
    self->play = golf_play_start(&replay);
    golf_play_seek(&self->play, 0);
    settle(self);
    return &self->screen;
}
