#include "modes/race/cup_screen.h"

#include <stdlib.h>

#include "app/app.h"
#include "app/confirm_screen.h"
#include "base/memory.h"
#include "cli/grid.h"
#include "modes/race/race_screen.h"
#include "store/careers.h"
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
    RaceSpec spec; /* of the next race, on the preview's track; at the end, of the last race */
    bool on_podium;
} CupScreen;

static bool is_over(const CupScreen *self)
{
    return self->cup.races_run == BUILTIN_CUP_RACES;
}

static Track next_track(const CupScreen *self)
{
    return race_setup_cup_track(self->choices, self->plan, self->cup.races_run);
}

static void show_next(Screen *screen, App *app)
{
    (void)app;
    CupScreen *const self = (CupScreen *)screen;
    if (is_over(self))
        return;
    preview_show(self->preview, next_track(self));
    self->spec = grid_spec(self->choices, &self->preview->track, &self->cup);
}

static CupName saved_name(const CupScreen *self)
{
    return cups_name(self->plan->name, self->choices.players);
}

static void score(void *context, App *app, const Field *ending)
{
    CupScreen *const self = context;
    const RaceChoices *const choices = &self->choices;
    self->cup = self->before_race;
    cup_score(&self->cup, &ending->race, ending->entrants);
    self->resumed = false;
    const SavedCup now = {self->cup,       choices->vehicle, (int)choices->difficulty,
                          choices->laps,   choices->seed,    choices->makes,
                          choices->format, choices->items,   choices->reverse};
    self->saved =
        !self->run.autopilot && cups_save(app->store, saved_name(self).text, &now, &self->stored);
    if (self->saved)
        self->stored = now;
    if (is_over(self) && !self->run.autopilot && !self->spec.paired)
        careers_add_cup(app->store, self->plan->name, &self->cup, choices->difficulty);
}

static void resume(CupScreen *self, Store *store)
{
    RaceChoices *const choices = &self->choices;
    SavedCup saved;
    self->resumed = !self->run.autopilot && cups_load(store, saved_name(self).text, &saved) &&
                    saved.cup.entrant_count >= choices->players;
    if (!self->resumed)
        return;
    self->stored = saved;
    self->cup = saved.cup;
    choices->vehicle = saved.vehicle;
    choices->difficulty = (Difficulty)saved.difficulty;
    choices->rivals = saved.cup.entrant_count - greater_int(1, choices->players);
    choices->laps = saved.laps;
    choices->seed = saved.seed;
    choices->makes = saved.makes;
    choices->format = saved.format;
    choices->items = saved.items;
    choices->reverse = saved.reverse;
}

/* The saved cup stays until the first race of the new one is finished. */
static void start_over(App *app)
{
    CupScreen *const self = (CupScreen *)app_top(app);
    self->choices = self->asked;
    self->cup = (Cup){0};
    self->resumed = false;
    show_next(&self->screen, app);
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
    RaceSpec spec = self->spec;
    spec.track = &track;
    RacePlay play = {self->run, .series = {.onward = "continue",
                                           .cup = &self->cup,
                                           .context = self,
                                           .score = score,
                                           .quit = ask_to_leave}};
    race_setup_cup_race(&play.run, self->cup.races_run, &self->record);
    self->before_race = self->cup;
    app_push(app, race_screen(app, &track, spec, &play, NULL));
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

static bool is_player(const CupScreen *self, int entrant)
{
    return entrant < race_spec_players(&self->spec);
}

static const char *name_of(const CupScreen *self, const App *app, int entrant)
{
    return race_setup_name(&self->spec, app->settings.name, entrant);
}

static const Livery *livery_of(const App *app, int entrant)
{
    return palette_worn(entrant, app->settings.viewing.livery);
}

static const Vehicle *vehicle_of(const CupScreen *self, int entrant)
{
    return self->spec.vehicles[field_slot_of(&self->spec, entrant)];
}

/* An entrant's name, then in a mixed field the vehicle, and then the habit if that fits. */
static Label describe_entrant(const CupScreen *self, const App *app, int entrant, int columns)
{
    enum { NAME_COLUMNS = 7, VEHICLE_COLUMNS = 8, HABIT_COLUMNS = 20 };
    const bool mixed = self->choices.makes == MAKES_MIXED;
    const int room = columns - (mixed ? VEHICLE_COLUMNS : 0);
    const bool habits = room >= NAME_COLUMNS + HABIT_COLUMNS;
    const Label name =
        label_fit(app->look, name_of(self, app, entrant), room - (habits ? HABIT_COLUMNS : 0));
    const char *const habit = habits && !is_player(self, entrant) ? rivals_at(entrant)->habit : "";
    const Label vehicle =
        label_format(" %-*s", VEHICLE_COLUMNS - 1, vehicle_of(self, entrant)->name);
    return label_fit(app->look,
                     label_format("%s%s %s", name.text, mixed ? vehicle.text : "", habit).text,
                     columns);
}

static void add_standings(const CupScreen *self, const App *app, Panel *panel, int columns)
{
    enum { NUMBER_COLUMNS = 13 };
    const Cup *const cup = &self->cup;
    for (int place = 1; place <= cup->entrant_count; place++) {
        const int entrant = cup_entrant_at(cup, place);
        panel_add(panel, is_player(self, entrant) ? ROW_CHOSEN : ROW_TEXT,
                  label_format("%s %s %+3d %4d", label_place(place).text,
                               describe_entrant(self, app, entrant, columns - NUMBER_COLUMNS).text,
                               cup->last_points[entrant], cup->points[entrant]))
            ->ink = livery_of(app, entrant)->bright;
    }
}

/* The grid is the table of standings, or before there is one, a list of the rivals. */
static void add_grid(const CupScreen *self, const App *app, Panel *panel, int columns)
{
    const RaceSpec *const spec = &self->spec;
    const int own = field_slot_of(spec, FIELD_PLAYER);
    if (self->cup.races_run == 0) {
        panel_add(panel, ROW_DIM, spec->paired ? (Label){"The grid"} : (Label){"You start behind"});
        for (int slot = 0; slot < (spec->paired ? spec->racer_count : own); slot++)
            panel_add(panel, ROW_TEXT, describe_entrant(self, app, spec->entrants[slot], columns))
                ->ink = livery_of(app, spec->entrants[slot])->bright;
        panel_add(panel, ROW_DIM, (Label){"Later grids: leader first"});
        return;
    }
    panel_add(panel, ROW_DIM, label_format("%-*s Points", columns - 7, "Standings, and grid"));
    add_standings(self, app, panel, columns);
    if (spec->paired)
        return;
    const Rival *const nearest = rivals_at(spec->entrants[own > 0 ? own - 1 : 1]);
    panel_add(panel, ROW_TEXT,
              own == 0 ? (Label){"You lead, and start on pole"}
                       : label_format("You start %s", label_place(own + 1).text))
        ->ink = INK_GOOD;
    panel_add(panel, ROW_DIM, label_format("%s: %s", nearest->name, nearest->habit));
}

static void draw_next(const CupScreen *self, const App *app, Canvas *canvas)
{
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "race"),
                          MENU_HINT(app, MENU_QUIT, "quit"),
                          self->resumed ? MENU_HINT(app, MENU_RESET, "start over")
                                        : (Hint){NULL, NULL},
                          {NULL, NULL}};
    const Track *const track = &self->preview->track;
    const RaceSpec *const spec = &self->spec;
    const int columns = preview_list_columns(canvas);
    Panel panel = {.title =
                       label_format("%s  race %d/%d: %s", self->plan->title,
                                    self->cup.races_run + 1, BUILTIN_CUP_RACES, track->info.name),
                   .hints = hints};
    if (self->resumed)
        panel_add(&panel, ROW_TEXT,
                  label_format("Resumed, on %s", driver_difficulty_name((int)spec->difficulty)))
            ->ink = INK_GOOD;
    if (spec->racer_count > 1) {
        add_grid(self, app, &panel, columns);
        panel_add(&panel, ROW_TEXT, (Label){""});
    } else if (self->cup.races_run > 0) {
        add_standings(self, app, &panel, columns);
    }
    panel_add(&panel, ROW_DIM,
              label_format("%s, %d x %.0f m", vehicle_of(self, FIELD_PLAYER)->name, spec->laps,
                           track->length));
    panel_add_wrapped(&panel, canvas->look, ROW_TEXT, track->info.about, columns);
    preview_draw(self->preview, canvas, &panel);
}

/* Of the player, or of the better of two. */
static int best_place(const CupScreen *self)
{
    const int first = cup_place_of(&self->cup, FIELD_PLAYER);
    return self->spec.paired ? lesser_int(first, cup_place_of(&self->cup, FIELD_PARTNER)) : first;
}

/* One on each side of whatever takes so many columns in the middle of an area. */
static void draw_trophies(Canvas *canvas, Rect area, int columns, int place)
{
    const int side = (area.width - columns) / 2;
    podium_draw_trophy(canvas, (Rect){area.x, area.y, side, area.height}, place);
    podium_draw_trophy(canvas, (Rect){area.x + area.width - side, area.y, side, area.height},
                       place);
}

/* A slow link gets the table alone. */
static void draw_final(const CupScreen *self, const App *app, Canvas *canvas)
{
    enum { COLUMNS_MIN = 44, COLUMNS_MAX = 54, TABLE_MARGIN = 10, TABLE_FRAME_ROWS = 4 };
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "podium"), {NULL, NULL}};
    const int place = best_place(self);
    const int columns = lesser_int(canvas->width - PANEL_FRAME,
                                   clamp_int(canvas->width / 2, COLUMNS_MIN, COLUMNS_MAX));
    const int spare = canvas->height - self->cup.entrant_count - TABLE_FRAME_ROWS;
    const bool plain = look_is_coarse(canvas->look);
    const bool festive = place <= PODIUM_STEPS && !plain;
    const Rect head = {0, 1, canvas->width, plain ? 0 : lesser_int(canvas->height / 3, spare) - 1};
    Panel panel = {.title = label_format("%s: final standings", self->plan->title), .hints = hints};
    add_standings(self, app, &panel, columns);
    if (festive)
        podium_confetti(canvas, canvas_whole(canvas));
    const Rect name = lettering_draw_within(
        podium_lettering(self->plan->title, FONT_MENU, LETTERING_SIZE_MAX, place), canvas, head);
    const int top = name.height > 0 ? name.y + name.height : 0;
    const Rect rest = {0, top, canvas->width, canvas->height - top};
    if (festive)
        draw_trophies(canvas, rest,
                      columns + PANEL_FRAME + (columns == COLUMNS_MAX ? TABLE_MARGIN : 0), place);
    panel_draw(&panel, canvas, rest);
}

static Label verdict_of(const CupScreen *self, const App *app)
{
    const int first = cup_place_of(&self->cup, FIELD_PLAYER);
    const char *const title = self->plan->title;
    if (!self->spec.paired)
        return first == 1 ? label_format("You win the %s!", title)
                          : label_format("You finish %s in the %s", label_place(first).text, title);
    const int second = cup_place_of(&self->cup, FIELD_PARTNER);
    const char *const names[] = {name_of(self, app, FIELD_PLAYER),
                                 name_of(self, app, FIELD_PARTNER)};
    if (first == 1 || second == 1)
        return label_format("%s wins the %s!", names[second == 1], title);
    return label_format("%s finishes %s, and %s %s", names[0], label_place(first).text, names[1],
                        label_place(second).text);
}

/* The verdict, under large letters for a place on the podium. */
static void draw_verdict(const CupScreen *self, const App *app, Canvas *canvas, Rect area)
{
    const int place = best_place(self);
    const Label word = place == 1 ? (Label){"CHAMPION"} : label_place(place);
    const int gap = !canvas->look.unicode; /* letters of whole cells have no margin */
    const Rect above = {area.x, area.y, area.width, area.height - 1 - gap};
    Rect plate = {0};
    for (int i = 0; i < 2 && place <= PODIUM_STEPS && plate.height == 0; i++)
        plate = lettering_draw_within(podium_lettering(word.text, i == 0 ? FONT_DISPLAY : FONT_MENU,
                                                       LETTERING_SIZE_MAX, place),
                                      canvas, above);
    const int row = plate.height > 0 ? plate.y + plate.height + gap : area.y;
    canvas_text_centred(canvas, (Rect){area.x, row, area.width, 1},
                        label_format(" %s ", verdict_of(self, app).text).text,
                        (Pen){INK_ACCENT, INK_PANEL, place == 1 ? STYLE_REVERSE : STYLE_BOLD});
}

static void draw_podium(const CupScreen *self, const App *app, Canvas *canvas)
{
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "done"), {NULL, NULL}};
    const Cup *const cup = &self->cup;
    Winner winners[RACE_RACERS_MAX];
    for (int i = 0; i < cup->entrant_count; i++) {
        const int entrant = cup_entrant_at(cup, i + 1);
        winners[i] =
            (Winner){name_of(self, app, entrant), livery_of(app, entrant), entrant == FIELD_PLAYER,
                     cup->points[entrant], vehicle_of(self, entrant)->shape};
    }
    const Rect area = bar_between(canvas_whole(canvas));
    podium_draw(canvas, area, winners, cup->entrant_count);
    draw_verdict(self, app, canvas,
                 (Rect){0, 0, area.width, area.y + area.height - podium_rows(area)});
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
    self->screen =
        (Screen){.choose = choose, .draw = draw, .uncover = show_next, .release = release};
    self->run = run;
    self->choices = self->asked = choices;
    self->preview = NEW(Preview, 1);
    self->plan = cup;
    resume(self, app->store);
    return &self->screen;
}
