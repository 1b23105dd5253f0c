/* A cup between its races: the standings with the next track, and at the end the podium. */
#include "app/screens.h"
#include "base/memory.h"
#include "cli/race_setup.h"
#include "store/cups.h"
#include "view/palette.h"
#include "view/scenes/podium.h"
#include "view/scenes/preview.h"

typedef struct {
    Screen screen;
    Options options;
    Options asked; /* for starting over, where a saved cup has brought its own */
    const BuiltinCup *plan;
    Cup cup;
    Cup before_race; /* a race that is retried is scored anew */
    Path record;
    SavedCup stored; /* as this game last loaded or saved it */
    bool resumed, saved;
    Preview preview;
    bool on_podium;
} CupScreen;

static bool is_over(const CupScreen *self)
{
    return self->cup.races_run == BUILTIN_CUP_RACES;
}

static Track next_track(const CupScreen *self)
{
    return entry_builtin(names_index(builtin_track_name, self->plan->tracks[self->cup.races_run]));
}

static void score(void *context, App *app, const Field *ending)
{
    (void)app;
    CupScreen *const self = context;
    const Options *const options = &self->options;
    self->cup = self->before_race;
    cup_score(&self->cup, &ending->race, ending->entrants);
    self->resumed = false;
    const SavedCup now = {self->cup, options->vehicle, (int)options->difficulty, options->laps,
                          options->seed};
    self->saved =
        !options->autopilot && cups_save(options->store, self->plan->name, &now, &self->stored);
    if (self->saved)
        self->stored = now;
    if (!is_over(self))
        preview_show(&self->preview, next_track(self));
}

static void resume(CupScreen *self)
{
    Options *const options = &self->options;
    SavedCup saved;
    self->resumed = !options->autopilot && cups_load(options->store, self->plan->name, &saved);
    if (!self->resumed)
        return;
    self->stored = saved;
    self->cup = saved.cup;
    options->vehicle = saved.vehicle;
    options->difficulty = (Difficulty)saved.difficulty;
    options->rivals = saved.cup.entrant_count - 1;
    options->laps = saved.laps;
    options->seed = saved.seed;
}

/* The saved cup stays until the first race of the new one is finished. */
static void start_over(App *app)
{
    CupScreen *const self = (CupScreen *)app_top(app);
    self->options = self->asked;
    self->cup = (Cup){0};
    self->resumed = false;
    preview_show(&self->preview, next_track(self));
}

static void ask_to_leave(void *context, App *app)
{
    const CupScreen *const self = context;
    Label text = self->saved ? (Label){"It is saved, to go on with later."}
                             : (Label){"It could not be saved."};
    if (self->options.autopilot)
        text = (Label){"The autopilot's is not saved."};
    app_push(app,
             confirm_screen((Question){{"Leave the cup?"}, text, "quit", "carry on", app_leave}));
}

static void act(Screen *screen, App *app, Action action)
{
    CupScreen *const self = (CupScreen *)screen;
    if (action == ACTION_SELECT && !is_over(self)) {
        Track track = next_track(self);
        const Options options = entry_round(&self->options, self->cup.races_run, &self->record);
        self->before_race = self->cup;
        app_push(app, race_screen(&options, &track,
                                  &(Series){"continue", self, score, NULL, ask_to_leave}));
    } else if (action == ACTION_RESTART && self->resumed) {
        app_push(
            app,
            confirm_screen((Question){
                {"Start over"}, {"Give up the saved cup?"}, "start over", "keep it", start_over}));
    } else if (action == ACTION_SELECT && !self->on_podium) {
        self->on_podium = true;
    } else if (action == ACTION_SELECT || action == ACTION_QUIT || action == ACTION_PAUSE) {
        if (is_over(self) || self->cup.races_run == 0 || self->resumed)
            app_leave(app);
        else
            ask_to_leave(self, app);
    }
}

static void add_standings(const CupScreen *self, Panel *panel, Look look, int columns)
{
    enum { NUMBER_COLUMNS = 13 };
    const Cup *const cup = &self->cup;
    for (int place = 1; place <= cup->entrant_count; place++) {
        const int entrant = cup_entrant_at(cup, place);
        const Label name =
            label_fit(look, entry_name(&self->options, entrant), columns - NUMBER_COLUMNS);
        panel_add(panel, entrant == FIELD_PLAYER ? ROW_CHOSEN : ROW_TEXT,
                  label_format("%s %s %+3d %4d", label_place(place).text, name.text,
                               cup->last_points[entrant], cup->points[entrant]))
            ->ink = palette_livery(entrant)->bright;
    }
}

static void draw_next(CupScreen *self, const App *app, Canvas *canvas)
{
    const Hint hints[] = {HINT(app, ACTION_SELECT, "race"),
                          HINT(app, ACTION_QUIT, "quit"),
                          self->resumed ? HINT(app, ACTION_RESTART, "start over")
                                        : (Hint){NULL, NULL},
                          {NULL, NULL}};
    const Track *const track = &self->preview.track;
    const RaceSpec rules = entry_rules(&self->options, track);
    const int columns = preview_list_columns(canvas);
    Panel panel = {.title =
                       label_format("%s  race %d/%d: %s", self->plan->title,
                                    self->cup.races_run + 1, BUILTIN_CUP_RACES, track->info.name),
                   .hints = hints};
    if (self->resumed)
        panel_add(&panel, ROW_TEXT,
                  label_format("Resumed, on %s", driver_difficulty_name((int)rules.difficulty)))
            ->ink = INK_GOOD;
    if (self->cup.races_run > 0) {
        panel_add(&panel, ROW_DIM, label_format("%-*s Points", columns - 7, "Standings"));
        add_standings(self, &panel, canvas->look, columns);
        panel_add(&panel, ROW_TEXT, (Label){""});
    }
    panel_add_wrapped(&panel, canvas->look, ROW_TEXT, track->info.about, columns);
    panel_add(&panel, ROW_DIM,
              label_format("%s, %d x %.0f m", rules.vehicles[0]->name, rules.laps, track->length));
    preview_draw(&self->preview, canvas, &panel);
}

static void draw_final(const CupScreen *self, const App *app, Canvas *canvas)
{
    const Hint hints[] = {HINT(app, ACTION_SELECT, "podium"), {NULL, NULL}};
    Panel panel = {.title = label_format("%s: final standings", self->plan->title), .hints = hints};
    add_standings(self, &panel, canvas->look, 30);
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

static void draw_podium(const CupScreen *self, const App *app, Canvas *canvas)
{
    const Hint hints[] = {HINT(app, ACTION_SELECT, "done"), {NULL, NULL}};
    const Cup *const cup = &self->cup;
    Winner winners[RACE_RACERS_MAX];
    int own_place = 1;
    for (int i = 0; i < cup->entrant_count; i++) {
        const int entrant = cup_entrant_at(cup, i + 1);
        winners[i] = (Winner){entry_name(&self->options, entrant), entrant, cup->points[entrant]};
        own_place = entrant == FIELD_PLAYER ? i + 1 : own_place;
    }
    podium_draw(canvas, bar_between(canvas_whole(canvas)), winners, cup->entrant_count,
                entry_rules(&self->options, &self->preview.track).vehicles[0]->shape);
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

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    CupScreen *const self = (CupScreen *)screen;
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
    preview_free(&((CupScreen *)screen)->preview);
}

Screen *cup_screen(const Options *options, const BuiltinCup *cup)
{
    CupScreen *const self = NEW(CupScreen, 1);
    self->screen = (Screen){.act = act, .draw = draw, .release = release};
    self->options = self->asked = *options;
    self->plan = cup;
    resume(self);
    preview_show(&self->preview, next_track(self));
    return &self->screen;
}
