#include "modes/race/cup_screen.h"

#include <stdlib.h>

#include "app/app.h"
#include "app/confirm_screen.h"
#include "base/memory.h"
#include "modes/race/race_screen.h"
#include "store/cups.h"
#include "view/palette.h"
#include "view/scenes/podium.h"
#include "view/scenes/preview.h"

typedef struct {
    Screen screen;
    RunOptions run;
    RaceChoices choices;
    RaceChoices asked; /* for starting over, where a saved cup has brought its own */
    const BuiltinCup *plan;
    Cup cup;
    Cup before_race; /* a race that is retried is scored anew */
    Path record;
    SavedCup stored; /* as this game last loaded or saved it */
    bool resumed, saved;
    Preview *preview;
    bool on_podium;
} CupScreen;

static bool is_over(const CupScreen *self)
{
    return self->cup.races_run == BUILTIN_CUP_RACES;
}

static Track next_track(const CupScreen *self)
{
    return race_setup_builtin(
        names_index(builtin_track_name, self->plan->tracks[self->cup.races_run]));
}

static void score(void *context, App *app, const Field *ending)
{
    CupScreen *const self = context;
    const RaceChoices *const choices = &self->choices;
    self->cup = self->before_race;
    cup_score(&self->cup, &ending->race, ending->entrants);
    self->resumed = false;
    const SavedCup now = {self->cup, choices->vehicle, (int)choices->difficulty, choices->laps,
                          choices->seed};
    self->saved =
        !self->run.autopilot && cups_save(app->store, self->plan->name, &now, &self->stored);
    if (self->saved)
        self->stored = now;
    if (!is_over(self))
        preview_show(self->preview, next_track(self));
}

static void resume(CupScreen *self, Store *store)
{
    RaceChoices *const choices = &self->choices;
    SavedCup saved;
    self->resumed = !self->run.autopilot && cups_load(store, self->plan->name, &saved);
    if (!self->resumed)
        return;
    self->stored = saved;
    self->cup = saved.cup;
    choices->vehicle = saved.vehicle;
    choices->difficulty = (Difficulty)saved.difficulty;
    choices->rivals = saved.cup.entrant_count - 1;
    choices->laps = saved.laps;
    choices->seed = saved.seed;
}

/* The saved cup stays until the first race of the new one is finished. */
static void start_over(App *app)
{
    CupScreen *const self = (CupScreen *)app_top(app);
    self->choices = self->asked;
    self->cup = (Cup){0};
    self->resumed = false;
    preview_show(self->preview, next_track(self));
}

static void ask_to_leave(void *context, App *app)
{
    const CupScreen *const self = context;
    Label text = self->saved ? (Label){"It is saved, to go on with later."}
                             : (Label){"It could not be saved."};
    if (self->run.autopilot)
        text = (Label){"The autopilot's is not saved."};
    app_push(app,
             confirm_screen((Question){{"Leave the cup?"}, text, "quit", "carry on", app_leave}));
}

static void start_race(CupScreen *self, App *app)
{
    Track track = next_track(self);
    RaceChoices choices = self->choices;
    RacePlay play = {
        self->run,
        .series = {.onward = "continue", .context = self, .score = score, .quit = ask_to_leave}};
    race_setup_cup_race(&choices, &play.run, self->cup.races_run, &self->record);
    self->before_race = self->cup;
    app_push(app, race_screen(app, &track, race_setup_spec(choices, &track, FORMAT_CIRCUIT), &play,
                              NULL));
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    CupScreen *const self = (CupScreen *)screen;
    if (action == MENU_SELECT && !is_over(self)) {
        start_race(self, app);
    } else if (action == MENU_RESET && self->resumed) {
        app_push(
            app,
            confirm_screen((Question){
                {"Start over"}, {"Give up the saved cup?"}, "start over", "keep it", start_over}));
    } else if (action == MENU_SELECT && !self->on_podium) {
        self->on_podium = true;
    } else if (action == MENU_SELECT || action == MENU_QUIT || action == MENU_BACK) {
        if (is_over(self) || self->cup.races_run == 0 || self->resumed)
            app_leave(app);
        else
            ask_to_leave(self, app);
    }
}

static void add_standings(const CupScreen *self, const App *app, Panel *panel, Look look,
                          int columns)
{
    enum { NUMBER_COLUMNS = 13 };
    const Cup *const cup = &self->cup;
    for (int place = 1; place <= cup->entrant_count; place++) {
        const int entrant = cup_entrant_at(cup, place);
        const Label name = label_fit(look, race_setup_entrant_name(app->settings.name, entrant),
                                     columns - NUMBER_COLUMNS);
        panel_add(panel, entrant == FIELD_PLAYER ? ROW_CHOSEN : ROW_TEXT,
                  label_format("%s %s %+3d %4d", label_place(place).text, name.text,
                               cup->last_points[entrant], cup->points[entrant]))
            ->ink = palette_livery(entrant)->bright;
    }
}

static void draw_next(const CupScreen *self, const App *app, Canvas *canvas)
{
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "race"),
                          MENU_HINT(app, MENU_QUIT, "quit"),
                          self->resumed ? MENU_HINT(app, MENU_RESET, "start over")
                                        : (Hint){NULL, NULL},
                          {NULL, NULL}};
    const Track *const track = &self->preview->track;
    const RaceSpec spec = race_setup_spec(self->choices, track, FORMAT_CIRCUIT);
    const int columns = preview_list_columns(canvas);
    Panel panel = {.title =
                       label_format("%s  race %d/%d: %s", self->plan->title,
                                    self->cup.races_run + 1, BUILTIN_CUP_RACES, track->info.name),
                   .hints = hints};
    if (self->resumed)
        panel_add(&panel, ROW_TEXT,
                  label_format("Resumed, on %s", driver_difficulty_name((int)spec.difficulty)))
            ->ink = INK_GOOD;
    if (self->cup.races_run > 0) {
        panel_add(&panel, ROW_DIM, label_format("%-*s Points", columns - 7, "Standings"));
        add_standings(self, app, &panel, canvas->look, columns);
        panel_add(&panel, ROW_TEXT, (Label){""});
    }
    panel_add_wrapped(&panel, canvas->look, ROW_TEXT, track->info.about, columns);
    panel_add(&panel, ROW_DIM,
              label_format("%s, %d x %.0f m", spec.vehicles[0]->name, spec.laps, track->length));
    preview_draw(self->preview, canvas, &panel);
}

static void draw_final(const CupScreen *self, const App *app, Canvas *canvas)
{
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "podium"), {NULL, NULL}};
    Panel panel = {.title = label_format("%s: final standings", self->plan->title), .hints = hints};
    add_standings(self, app, &panel, canvas->look, 30);
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

static void draw_podium(const CupScreen *self, const App *app, Canvas *canvas)
{
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "done"), {NULL, NULL}};
    const Cup *const cup = &self->cup;
    Winner winners[RACE_RACERS_MAX];
    int own_place = 1;
    for (int i = 0; i < cup->entrant_count; i++) {
        const int entrant = cup_entrant_at(cup, i + 1);
        winners[i] = (Winner){race_setup_entrant_name(app->settings.name, entrant), entrant,
                              cup->points[entrant]};
        own_place = entrant == FIELD_PLAYER ? i + 1 : own_place;
    }
    podium_draw(
        canvas, bar_between(canvas_whole(canvas)), winners, cup->entrant_count,
        race_setup_spec(self->choices, &self->preview->track, FORMAT_CIRCUIT).vehicles[0]->shape);
    const Label verdict = own_place == 1
                              ? label_format("You win the %s!", self->plan->title)
                              : label_format("You finish %s in the %s", label_place(own_place).text,
                                             self->plan->title);
    canvas_text_centred(canvas, canvas_whole(canvas), verdict.text,
                        (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});
    Bar bar = {0};
    bar_add_hints(&bar, hints, 0);
    bar_draw_bottom(&bar, canvas);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const CupScreen *const self = (const CupScreen *)screen;
    if (self->on_podium)
        draw_podium(self, app, canvas);
    else if (is_over(self))
        draw_final(self, app, canvas);
    else
        draw_next(self, app, canvas);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    preview_free(((CupScreen *)screen)->preview);
    free(((CupScreen *)screen)->preview);
}

Screen *cup_screen(App *app, const BuiltinCup *cup, RaceChoices choices, RunOptions run)
{
    CupScreen *const self = NEW(CupScreen, 1);
    self->screen = (Screen){.choose = choose, .draw = draw, .release = release};
    self->run = run;
    self->choices = self->asked = choices;
    self->preview = NEW(Preview, 1);
    self->plan = cup;
    resume(self, app->store);
    preview_show(self->preview, next_track(self));
    return &self->screen;
}
