#include "modes/race/setup_screen.h"

#include <stdlib.h>

#include "app/app.h"
#include "app/menu.h"
#include "base/memory.h"
#include "modes/race/garage.h"
#include "modes/race/personal_best.h"
#include "modes/race/race_screen.h"
#include "modes/race/result_tables.h"
#include "store/cups.h"
#include "track/builtin.h"
#include "view/scenes/preview.h"

enum { EVENT, VEHICLE, LAPS, DIFFICULTY, RIVALS, FIELD, ROW_COUNT };
enum { LAPS_OFFERED = 10, LABEL_COLUMNS = 11, BROKEN_COLUMNS = 60 };

typedef struct {
    bool begun;
    RaceChoices choices;
} Remembered;

typedef struct {
    Screen screen;

    const Setup *setup;
    RaceChoices *choices;
    RunOptions run;
    int event; /* the track, or the cup */
    int chosen;
    Preview *preview;
    Garage garage;
    Trial trial;   /* the best lap and the medals of the track and vehicle shown */
    int races_run; /* in the cup shown */
    OwnTracks own;
    TrackSource source; /* of the track shown */
    bool broken;        /* it cannot be read, and so there is no preview */
    Error fault;
} SetupScreen;

static bool is_cup(const SetupScreen *self)
{
    return self->setup->offers == SETUP_CUPS;
}

static int event_count(const SetupScreen *self)
{
    if (self->setup->offers == SETUP_AIR_COURSES)
        return names_count(builtin_air_name);
    return is_cup(self) ? names_count(builtin_cup_name) : track_source_count(&self->own);
}

/* A file is read only when its turn comes, however many the player has. */
static void show_event(SetupScreen *self)
{
    const int index = is_cup(self)
                          ? names_index(builtin_track_name, builtin_cup(self->event)->tracks[0])
                          : self->event;
    Track track = {0};
    self->source = self->setup->offers == SETUP_AIR_COURSES
                       ? (TrackSource){.kind = TRACK_SOURCE_BUILTIN,
                                       .number = builtin_first(BUILTIN_AIR) + index}
                       : track_source_at(&self->own, index);
    self->broken = !track_source_load(&track, &self->source, &self->fault);
    preview_show(self->preview, track);
}

static RaceSpec spec_shown(const SetupScreen *self)
{
    RaceChoices choices = *self->choices;
    if (choices.rivals == CHOICE_UNSET)
        choices.rivals = self->setup->rivals;
    return race_setup_spec(choices, &self->preview->track, FORMAT_CIRCUIT);
}

static void look_up_progress(Screen *screen, App *app)
{
    SetupScreen *const self = (SetupScreen *)screen;
    const Track *const track = &self->preview->track;
    SavedCup saved;
    trial_free(&self->trial);
    if (self->broken)
        return;
    if (self->setup->rivals == 0)
        self->trial = personal_best_trial(app->store, track, spec_shown(self).vehicles[0]);
    else if (is_cup(self))
        self->races_run =
            cups_load(app->store, builtin_cup_name(self->event), &saved) ? saved.cup.races_run : 0;
}

static bool has_row(const SetupScreen *self, int row)
{
    if (self->broken)
        return row == EVENT;
    return self->setup->rivals > 0 || row < DIFFICULTY;
}

static void change(SetupScreen *self, App *app, MenuAction action)
{
    RaceChoices *const choices = self->choices;
    const RaceSpec spec = spec_shown(self);
    if (self->chosen == EVENT) {
        self->event = menu_turn(self->event, event_count(self), action);
        show_event(self);
    } else if (self->chosen == VEHICLE) {
        choices->vehicle =
            plan_next_vehicle(&self->preview->track.info, spec.vehicles[0], menu_way(action));
    } else if (self->chosen == DIFFICULTY) {
        choices->difficulty = (Difficulty)menu_turn((int)spec.difficulty, DIFFICULTY_COUNT, action);
    } else if (self->chosen == RIVALS) {
        choices->rivals = menu_turn(spec.racer_count - 1, RACE_RACERS_MAX, action);
    } else if (self->chosen == FIELD) {
        choices->makes = (Makes)menu_turn((int)choices->makes, MAKES_COUNT, action);
    } else {
        choices->laps = menu_turn(choices->laps, LAPS_OFFERED + 1, action);
    }
    if (self->chosen == EVENT || self->chosen == VEHICLE)
        look_up_progress(&self->screen, app);
}

static void start(SetupScreen *self, App *app)
{
    /* The file may have been mended or broken since it was shown. */
    Track track;
    if (self->broken || !track_source_load(&track, &self->source, &self->fault)) {
        self->chosen = EVENT;
        show_event(self);
        look_up_progress(&self->screen, app);
        return;
    }
    const Picked picked = {race_setup_settle(*self->choices, self->setup->rivals), self->run,
                           &track, self->source, self->event};
    app_push(app, self->setup->start(app, &picked));
    track_free(&track);
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    SetupScreen *const self = (SetupScreen *)screen;
    do
        self->chosen = menu_move(self->chosen, ROW_COUNT, action);
    while (!has_row(self, self->chosen) && (action == MENU_UP || action == MENU_DOWN));
    if (action == MENU_LEFT || action == MENU_RIGHT)
        change(self, app, action);
    else if (action == MENU_SELECT)
        start(self, app);
    else if (menu_goes_back(action))
        app_pop(app);
}

/* A cup's title, or its short name where that would be cut. */
static Label event_name(const SetupScreen *self, int room)
{
    if (!is_cup(self))
        return label_format("%s", self->preview->track.info.name);
    const BuiltinCup *const cup = builtin_cup(self->event);
    return (int)strlen(cup->title) <= room ? label_format("%s", cup->title)
                                           : label_capital(cup->name);
}

static void add_choices(const SetupScreen *self, RaceSpec spec, bool own_laps, Panel *panel,
                        const Canvas *canvas)
{
    const int room = preview_list_columns(canvas) - LABEL_COLUMNS - 4;
    const Label laps = is_cup(self) ? (Label){"by track"} : label_format("%d (usual)", spec.laps);
    const struct {
        const char *name;
        Label value;
    } rows[ROW_COUNT] = {
        [EVENT] = {is_cup(self) ? "Cup" : "Track", event_name(self, room)},
        [VEHICLE] = {"Vehicle", label_format("%s", spec.vehicles[0]->name)},
        [DIFFICULTY] = {"Difficulty",
                        label_format("%s", driver_difficulty_name((int)spec.difficulty))},
        [RIVALS] = {"Rivals", label_format("%d", spec.racer_count - 1)},
        [FIELD] = {"Field", label_format("%s", race_spec_makes_name((int)self->choices->makes))},
        [LAPS] = {"Laps", own_laps ? laps : label_format("%d", spec.laps)},
    };

    for (int i = 0; i < ROW_COUNT; i++) {
        if (!has_row(self, i))
            continue;
        const bool chosen = i == self->chosen;
        panel_add(panel, chosen ? ROW_CHOSEN : ROW_TEXT,
                  label_format("%-*s%s", LABEL_COLUMNS, rows[i].name,
                               label_choice(canvas->look, rows[i].value.text, room, chosen).text));
    }
}

static void describe(const SetupScreen *self, Panel *panel, const Canvas *canvas)
{
    const Track *const track = &self->preview->track;
    const int columns = preview_list_columns(canvas);
    const Look look = canvas->look;
    panel_add(panel, ROW_TEXT, (Label){""});
    if (is_cup(self)) {
        const BuiltinCup *const cup = builtin_cup(self->event);
        panel_add_wrapped(panel, look, ROW_TEXT, cup->about, columns);
        for (int i = 0; i < BUILTIN_CUP_RACES; i++)
            panel_add(panel, ROW_DIM,
                      label_format("%d. %s", i + 1, label_capital(cup->tracks[i]).text));
        if (self->races_run > 0)
            panel_add(panel, ROW_TEXT,
                      label_format("In progress: race %d is next", self->races_run + 1))
                ->ink = INK_GOOD;
    } else {
        if (canvas_text_width(look, track->info.name) > columns - LABEL_COLUMNS - 4)
            panel_add_wrapped(panel, look, ROW_TEXT, track->info.name, columns);
        if (self->setup->rivals == 0) {
            result_tables_add_medals(panel, &self->trial);
            panel_add(panel, ROW_TEXT, (Label){""});
        }
        panel_add_wrapped(panel, look, ROW_TEXT, track->info.about, columns);
        panel_add(panel, ROW_DIM,
                  label_format("%.0f m%s", track->length,
                               track->info.world.width > 0 ? ", edges joined" : ""));
        if (track->info.world.width > 0 && !track->info.air && !garage_is_open(&self->garage))
            panel_add(panel, ROW_DIM, (Label){"A leads to A, and B to B"});
    }
}

static void add_rows(const SetupScreen *self, Panel *panel, const Canvas *canvas)
{
    add_choices(self, spec_shown(self), self->choices->laps == 0, panel, canvas);
    describe(self, panel, canvas);
}

static void draw_broken(const SetupScreen *self, const App *app, Label title, Canvas *canvas)
{
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "read again"),
                          MENU_HINT(app, MENU_BACK, "back"),
                          {app->player.keys.drive.text, "change"},
                          {NULL, NULL}};
    const Look look = canvas->look;
    const int columns = lesser_int(canvas->width - PANEL_FRAME, BROKEN_COLUMNS);
    const char *const name = track_source_name(&self->own, self->event);
    /* The error's folder is left out: every own track has the same, and it would crowd the cause
     * off a small screen. */
    const size_t folder = strlen(self->own.folder.text);
    const bool in_folder = strncmp(self->fault.text, self->own.folder.text, folder) == 0;
    Panel panel = {.title = title, .hints = hints};
    panel_add(&panel, ROW_CHOSEN,
              label_format("%-*s%s", LABEL_COLUMNS, "Track",
                           label_choice(look, name, columns - LABEL_COLUMNS - 4, true).text));
    panel_add(&panel, ROW_TEXT, (Label){"This track cannot be raced:"})->ink = INK_BAD;
    panel_add_wrapped(&panel, look, ROW_TEXT, self->fault.text + (in_folder ? folder + 1 : 0),
                      columns);
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "race"),
                          MENU_HINT(app, MENU_BACK, "back"),
                          {app->player.keys.drive.text, "change"},
                          {NULL, NULL}};
    const SetupScreen *const self = (const SetupScreen *)screen;
    Panel panel = {
        .title = label_format("%s  %d/%d", self->setup->title, self->event + 1, event_count(self)),
        .hints = hints};
    if (self->broken) {
        draw_broken(self, app, panel.title, canvas);
        return;
    }
    add_rows(self, &panel, canvas);
    if (garage_is_open(&self->garage)) {
        garage_draw(&self->garage, canvas, &panel, preview_list_area(canvas));
        preview_draw_frame(canvas, &panel);
    } else {
        preview_draw(self->preview, canvas, &panel);
    }
}

static void update(Screen *screen, App *app)
{
    (void)app;
    SetupScreen *const self = (SetupScreen *)screen;
    const bool open = self->chosen == VEHICLE && !self->broken;
    garage_show(&self->garage, open ? &self->preview->track : NULL,
                open ? spec_shown(self).vehicles[0] : NULL);
}

static void take_mouse(Screen *screen, App *app, const Input *input)
{
    SetupScreen *const self = (SetupScreen *)screen;
    if (input->kind != INPUT_POINTER || self->broken)
        return;
    const Canvas size = {
        .width = app->window.width, .height = app->window.height, .look = app->look};
    Panel panel = {0};
    update(screen, app);
    add_rows(self, &panel, &size);
    const GarageClick click =
        garage_click(&self->garage, &size, &panel, preview_list_area(&size), input->pointer);
    if (click.vehicle != NULL) {
        self->choices->vehicle = click.vehicle;
        look_up_progress(screen, app);
    } else if (click.turn != MENU_NONE) {
        change(self, app, click.turn);
    } else if (click.row >= 0 && click.row < ROW_COUNT && has_row(self, click.row)) {
        self->chosen = click.row;
    }
}

static void release(Screen *screen, App *app)
{
    (void)app;
    preview_free(((SetupScreen *)screen)->preview);
    free(((SetupScreen *)screen)->preview);
    trial_free(&((SetupScreen *)screen)->trial);
    own_tracks_free(&((SetupScreen *)screen)->own);
}

Screen *setup_screen(App *app, const Setup *setup, const Arguments *arguments)
{
    Remembered *const remembered = app_memo(app, setup, sizeof *remembered);
    if (!remembered->begun)
        *remembered = (Remembered){true, arguments->race};
    SetupScreen *const self = NEW(SetupScreen, 1);
    self->screen = (Screen){.choose = choose,
                            .see_input = take_mouse,
                            .update = update,
                            .draw = draw,
                            .uncover = look_up_progress,
                            .release = release,
                            .is_menu = true};

    self->setup = setup;
    self->choices = &remembered->choices;
    self->run = arguments->run;
    self->preview = NEW(Preview, 1);
    self->event = is_cup(self) && !self->run.autopilot ? cups_in_progress(app->store) : 0;
    self->own = own_tracks_list(is_cup(self) ? NULL : app->store);
    show_event(self);
    return &self->screen;
}

Screen *setup_screen_start_trial(App *app, const Picked *picked)
{
    const RaceSpec spec = race_setup_spec(picked->choices, picked->track, FORMAT_TRIAL);
    return race_screen(app, picked->track, spec, &(RacePlay){picked->run, .source = picked->source},
                       NULL);
}
