#include "modes/race/results_screen.h"

#include "base/memory.h"
#include "modes/race/result_tables.h"
#include "modes/viewer/race_viewer.h"
#include "modes/viewer/replay_saving.h"
#include "race/standings.h"
#include "store/replays.h"
#include "ui/lettering.h"
#include "view/scenes/podium.h"

enum { HEADLINE_ROWS = 4, ROOMY_ROWS = 7 }; /* besides one for each racer */
enum { LARGE_WIN_ROWS = 34, ROWS_A_SIZE = 17 };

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

/* Without a menu to go back to, only the key for quitting ends the game. */
static void choose(Screen *screen, App *app, MenuAction action)
{
    ResultsScreen *const self = (ResultsScreen *)screen;
    if (self->series->choose != NULL && self->series->choose(self->series->context, app, action))
        return;
    const bool leaves = action == MENU_QUIT || (action == MENU_BACK && app_menu(app) != NULL);
    if (action == MENU_SELECT || action == MENU_RESET)
        app_pass_down(app, bindings_for_menu(action));
    else if (action == MENU_SAVE || action == MENU_WATCH)
        use_replay(self, app, action);
    else if (leaves && self->series->quit != NULL)
        self->series->quit(self->series->context, app);
    else if (leaves)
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

static void add_race(Panel *panel, const ResultsScreen *self, const App *app, const Canvas *canvas,
                     bool won)
{
    const int livery = app->settings.viewing.livery;
    const Field *const field = session_results(self->session);
    const Race *const race = &field->race;
    const int spare = canvas->height - race->racer_count;
    const Label headline =
        won ? (Label){"You win!"} : result_tables_why_out(race, &race->racers[field->player]);
    if (field->paired) {
        result_tables_add_duel(panel, canvas, self->session, livery);
    } else if (headline.text[0] != '\0' && spare >= HEADLINE_ROWS) {
        panel_add(panel, ROW_TEXT, headline)->ink = won ? INK_ACCENT : INK_BAD;
        if (spare >= ROOMY_ROWS)
            panel_add(panel, ROW_TEXT, (Label){""});
    }
    result_tables_add_race(panel, canvas, self->session, self->series->cup, livery);
    if (spare >= ROOMY_ROWS)
        result_tables_add_scoring(panel, canvas, race);
}

/* At the top of an area. Returns what is left of that. */
static Rect draw_large_win(Canvas *canvas, Rect area)
{
    const Lettering win = podium_lettering(
        "WIN", FONT_DISPLAY, lesser_int(canvas->height / ROWS_A_SIZE, LETTERING_SIZE_MAX), 1);
    const int width = lettering_width(&win, canvas->look);
    if (width > area.width)
        return area;
    const int margin = area.height / 12;
    const int used = margin + lettering_height(&win, canvas->look);
    lettering_draw(&win, canvas, area.x + (area.width - width) / 2, area.y + margin);
    return (Rect){area.x, area.y + used, area.width, area.height - used};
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
        app_menu(app) != NULL ? MENU_HINT(app, MENU_BACK, "back")
                              : MENU_HINT(app, MENU_QUIT, "quit"),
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
    if (trial)
        add_trial(&panel, self, app, canvas);
    else
        add_race(&panel, self, app, canvas, won);
    Rect area = canvas_whole(canvas);
    if (won)
        podium_confetti(canvas, bar_between(area));
    if (won && !field->paired && canvas->height >= LARGE_WIN_ROWS)
        area = draw_large_win(canvas, bar_between(area));
    panel_draw(&panel, canvas, area);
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
