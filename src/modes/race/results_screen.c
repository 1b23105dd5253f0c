#include "app/screens.h"
#include "base/memory.h"
#include "modes/race/result_tables.h"
#include "store/replays.h"
#include "view/scenes/podium.h"

enum { WIN_ROWS = 7 }; /* besides one for each racer */

typedef struct {
    Screen screen;
    const Session *session;
    const Series *series;
    int best_before;
    bool saved;
} ResultsScreen;

static void use_replay(ResultsScreen *self, App *app, Action action)
{
    const Session *const session = self->session;
    Buffer bytes = {0};
    replayfile_write(&bytes, &session->track, &session->recording);
    if (action == ACTION_WATCH)
        screens_watch(app, (Source){"the replay", bytes.bytes, bytes.size}, false);
    else if (!self->saved)
        self->saved =
            screens_keep(app, &bytes, replays_stem_of(&session->track, &session->recording).text);
    buffer_free(&bytes);
}

static void act(Screen *screen, App *app, Action action)
{
    ResultsScreen *const self = (ResultsScreen *)screen;
    if (action == ACTION_SELECT || action == ACTION_RESTART)
        screens_pass_down(app, action);
    else if (action == ACTION_SAVE || action == ACTION_WATCH)
        use_replay(self, app, action);
    else if (action == ACTION_QUIT && self->series->quit != NULL)
        self->series->quit(self->series->context, app);
    else if (action == ACTION_QUIT)
        app_leave(app);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const ResultsScreen *const self = (const ResultsScreen *)screen;
    const Session *const session = self->session;
    const bool trial = session->options.trial;
    const char *const onward = self->series->onward;
    const Hint hints[] = {
        HINT(app, ACTION_SELECT, onward != NULL ? onward : (trial ? "again" : "race again")),
        HINT(app, ACTION_QUIT, "quit"),
        HINT(app, ACTION_SAVE, self->saved ? "saved" : "save"),
        HINT(app, ACTION_WATCH, "replay"),
        onward != NULL ? HINT(app, ACTION_RESTART, "retry") : (Hint){NULL, NULL},
        {NULL, NULL}};
    Panel panel = {
        .title = label_format("%s: %s", trial ? "Time trial" : "Results", session->track.info.name),
        .hints = hints};
    const bool won =
        !trial && session->field.race.racer_count > 1 && session_player(session)->place == 1;
    if (won && canvas->height >= session->field.race.racer_count + WIN_ROWS) {
        panel_add(&panel, ROW_TEXT, (Label){"You win!"})->ink = INK_ACCENT;
        panel_add(&panel, ROW_TEXT, (Label){""});
    }
    if (trial)
        result_tables_add_trial(&panel, canvas, session, self->best_before);
    else
        result_tables_add_race(&panel, canvas, session);
    if (won)
        podium_confetti(canvas, bar_between(canvas_whole(canvas)));
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *results_screen(const Session *session, const Series *series, int best_before)
{
    ResultsScreen *const self = NEW(ResultsScreen, 1);
    self->screen = (Screen){.act = act, .draw = draw, .overlay = true, .below_runs = true};
    self->session = session;
    self->series = series;
    self->best_before = best_before;
    return &self->screen;
}
