#include "app/screens.h"
#include "base/memory.h"
#include "race/standings.h"
#include "view/palette.h"
#include "view/panel.h"

typedef struct {
    Screen screen;
    const Session *session;
    bool in_cup;
} ResultsScreen;

static void act(Screen *screen, App *app, Action action)
{
    const ResultsScreen *const self = (const ResultsScreen *)screen;
    if (action == ACTION_SELECT || action == ACTION_RESTART)
        screens_pass_down(app, action);
    else if (action == ACTION_QUIT && self->in_cup)
        app_push(app, screen_quit());
    else if (action == ACTION_QUIT)
        app_leave(app);
}

static Label time_of(const Race *race, const Racer *racer)
{
    const int winner = race->racers[standings_at(race, 1)].finish_time;
    const int gap = racer->finish_time - winner;
    if (racer->finish_time == 0)
        return race_over(race) ? (Label){"out"} : label_format("lap %d", race_lap(race, racer));
    return racer->place == 1 ? label_time(winner, 3)
                             : label_format("+%d.%03d", gap / 1000, gap % 1000);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    static const Hint single[] = {{"Enter", "race again"}, {"q", "quit"}, {NULL, NULL}};
    static const Hint cup[] = {
        {"Enter", "continue"}, {"q", "quit"}, {"Backspace", "retry"}, {NULL, NULL}};
    (void)app;
    const ResultsScreen *const self = (const ResultsScreen *)screen;
    const Seat seat = session_seat(self->session);
    const Race *const race = seat.race;
    const int name_columns = canvas->width < 50 ? 11 : 16;
    Panel panel = {.title = label_format("Results: %s", race->track->info.name),
                   .hints = self->in_cup ? cup : single};
    panel_add(&panel, ROW_DIM,
              label_format("    %*s %9s %9s", name_columns, "", "Time", "Best lap"));
    for (int place = 1; place <= race->racer_count; place++) {
        const int index = standings_at(race, place);
        const Racer *const racer = &race->racers[index];
        const Label best = racer->best_lap > 0 ? label_time(racer->best_lap, 3) : (Label){"-"};
        panel_add(&panel, index == seat.player ? ROW_CHOSEN : ROW_TEXT,
                  label_format("%s %s %9s %9s", label_place(place).text,
                               label_fit(canvas->look, seat.names[index], name_columns).text,
                               time_of(race, racer).text, best.text))
            ->ink = palette_livery(seat.entrants[index])->bright;
    }
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *screen_results(const Session *session, bool in_cup)
{
    ResultsScreen *const self = NEW(ResultsScreen, 1);
    *self = (ResultsScreen){
        {.act = act, .draw = draw, .overlay = true, .below_runs = true}, session, in_cup};
    return &self->screen;
}
