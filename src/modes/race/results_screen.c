#include "modes/race/results_screen.h"

#include "base/memory.h"
#include "modes/race/result_tables.h"
#include "modes/viewer/race_viewer.h"
#include "modes/viewer/replay_saving.h"
#include "race/standings.h"
#include "store/replays.h"
#include "view/scenes/podium.h"

enum { WIN_ROWS = 7 }; /* besides one for each racer */

typedef struct {
    Screen screen;
    const Session *session;
    const Series *series;
    const TrialBoard *board;
    int best_before;
    bool autopilot, saved;
} ResultsScreen;

static void use_replay(ResultsScreen *self, App *app, MenuAction action)
{
    const Session *const session = self->session;
    Buffer bytes = {0};
    Error error;
    replayfile_write(&bytes, &session->track, &session->recording);
    if (action == MENU_WATCH)
        app_push_or_say(app,
                        race_viewer((Source){"the replay", bytes.bytes, bytes.size}, false, &error),
                        &error);
    else if (!self->saved)
        self->saved = replay_saving_keep(
            app, &bytes, replays_stem_of(&session->track, &session->recording).text);
    buffer_free(&bytes);
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    ResultsScreen *const self = (ResultsScreen *)screen;
    if (self->series->choose != NULL && self->series->choose(self->series->context, app, action))
        return;
    if (action == MENU_SELECT || action == MENU_RESET)
        app_pass_down(app, bindings_for_menu(action));
    else if (action == MENU_SAVE || action == MENU_WATCH)
        use_replay(self, app, action);
    else if (action == MENU_QUIT && self->series->quit != NULL)
        self->series->quit(self->series->context, app);
    else if (action == MENU_QUIT)
        app_leave(app);
}

static void add_trial(Panel *panel, const ResultsScreen *self, const App *app, const Canvas *canvas)
{
    result_tables_add_trial(panel, canvas, self->session, self->best_before, self->autopilot);
    trial_board_add_rows(self->board, app, panel);
    if (canvas->height >= RESULT_TABLES_ROOMY_ROWS)
        panel_add(panel, ROW_TEXT, (Label){""});
    result_tables_add_medals(panel, &self->session->trial);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const ResultsScreen *const self = (const ResultsScreen *)screen;
    const Session *const session = self->session;
    if (self->series->draw_results != NULL) {
        self->series->draw_results(self->series->context, app, canvas, self->saved);
        return;
    }
    const bool trial = session->spec.format == FORMAT_TRIAL;
    const char *const onward = self->series->onward;
    const Hint hints[] = {
        MENU_HINT(app, MENU_SELECT, onward != NULL ? onward : (trial ? "again" : "race again")),
        MENU_HINT(app, MENU_QUIT, "quit"),
        MENU_HINT(app, MENU_SAVE, self->saved ? "saved" : "save"),
        MENU_HINT(app, MENU_WATCH, "replay"),
        onward != NULL ? MENU_HINT(app, MENU_RESET, "retry") : (Hint){NULL, NULL},
        {NULL, NULL}};
    Panel panel = {.title = label_format("%s: %s",
                                         session->spec.format == FORMAT_CIRCUIT
                                             ? "Results"
                                             : race_spec_format(session->spec.format)->title,
                                         session->track.info.name),
                   .hints = hints};
    const Field *const field = session_results(session);
    const bool won = !trial && field->race.racer_count > 1 &&
                     field_is_player(field, standings_at(&field->race, 1));
    if (field->paired) {
        result_tables_add_duel(&panel, canvas, session);
    } else if (won && canvas->height >= session->field.race.racer_count + WIN_ROWS) {
        panel_add(&panel, ROW_TEXT, (Label){"You win!"})->ink = INK_ACCENT;
        panel_add(&panel, ROW_TEXT, (Label){""});
    }
    if (trial)
        add_trial(&panel, self, app, canvas);
    else
        result_tables_add_race(&panel, canvas, session, self->series->cup);
    if (won)
        podium_confetti(canvas, bar_between(canvas_whole(canvas)));
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *results_screen(const Session *session, const Series *series, const TrialBoard *board,
                       int best_before, bool autopilot)
{
    ResultsScreen *const self = NEW(ResultsScreen, 1);
    self->screen = (Screen){.choose = choose, .draw = draw, .overlay = true, .below_runs = true};
    self->session = session;
    self->series = series;
    self->board = board;
    self->best_before = best_before;
    self->autopilot = autopilot;
    return &self->screen;
}
