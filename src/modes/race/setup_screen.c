#include "modes/race/setup_screen.h"

#include <stdlib.h>

#include "app/app.h"
#include "app/menu.h"
#include "base/memory.h"
#include "modes/race/garage.h"
#include "modes/race/race_screen.h"
#include "modes/race/result_tables.h"
#include "modes/race/setup_rows.h"
#include "modes/race/track_picker.h"
#include "store/cups.h"
#include "track/reverse.h"
#include "view/scenes/gallery.h"
#include "view/scenes/preview.h"

enum { BROKEN_COLUMNS = 60, CUP_CARDS_COLUMNS = 27 };

/* What a Setup keeps until the game ends. */
typedef struct {
    const Setup *setup;
    RaceChoices choices;
    RunOptions run;
    int event; /* the track, or the cup */
} Remembered;

typedef struct {
    Screen screen;
    Remembered *kept;
    const Catalogue *catalogue; /* the picker's; NULL for cups */
    SetupForm form;
    Preview *preview;
    Garage garage;
    Trial trial; /* the best lap and the medals of the track and vehicle shown */
    Track cup_tracks[BUILTIN_CUP_RACES];
    int races_run; /* in the cup shown */
    bool broken;   /* the track cannot be read, and so there is no preview, and no spec */
    Error fault;
} SetupScreen;

static int event_count(const SetupScreen *self)
{
    return self->form.cup != NULL ? names_count(builtin_cup_name) : self->catalogue->count;
}

/* A wish to reverse is kept for other tracks while one is shown that cannot meet it. */
static RaceChoices choices_met(const SetupScreen *self)
{
    RaceChoices choices = self->kept->choices;
    choices.reverse = choices.reverse && self->form.one_way.text[0] == '\0';
    if (choices.rivals == CHOICE_UNSET)
        choices.rivals = self->kept->setup->rivals;
    return choices;
}

static Track load_cup(SetupScreen *self)
{
    const BuiltinCup *const cup = builtin_cup(self->kept->event);
    self->form.cup = cup;
    for (int i = 0; i < BUILTIN_CUP_RACES; i++) {
        track_free(&self->cup_tracks[i]);
        self->cup_tracks[i] = race_setup_cup_track(race_setup_default(), cup, i);
    }
    (void)race_setup_check_cup((RaceChoices){.reverse = true}, cup, &self->form.one_way);
    return race_setup_cup_track(choices_met(self), cup, 0);
}

/* The track, or a cup's first, the way round that it will be raced. It is zeroed if broken.
 * An import's warnings go to the store, if there is one. */
static Track load_event(SetupScreen *self, Store *store)
{
    self->form.one_way = (Error){0};
    if (self->catalogue == NULL)
        return load_cup(self);
    const TrackSource source = catalogue_source(self->catalogue, self->kept->event);
    Track track;
    self->broken = !track_source_open(&track, &source, store, &self->fault);
    /* Where there is an obstacle, trying to reverse only gives the reason. */
    if (!self->broken && (self->kept->choices.reverse || reverse_obstacle(&track) != NULL))
        (void)reverse_track(&track, &self->form.one_way);
    return track;
}

/* One of the player's own files may be an air course, which is flown alone. */
static void make_spec(SetupScreen *self)
{
    const Track *const track = &self->preview->track;
    const RaceChoices choices = choices_met(self);
    const bool alone = self->kept->setup->rivals == 0 || track->info.air;
    self->form.spec = race_setup_spec(choices, track, alone ? FORMAT_TRIAL : choices.format);
}

static void look_up_progress(Screen *screen, App *app)
{
    SetupScreen *const self = (SetupScreen *)screen;
    const RaceSpec *const spec = &self->form.spec;
    SavedCup saved;
    trial_free(&self->trial);
    if (self->broken)
        return;
    make_spec(self);
    if (spec->format == FORMAT_TRIAL)
        self->trial = personal_best_trial(app->store, spec->track, spec->vehicles[0]);
    else if (self->form.cup != NULL)
        self->races_run =
            cups_load(app->store, cups_name(self->form.cup->name, self->kept->choices.players).text,
                      &saved)
                ? saved.cup.races_run
                : 0;
}

static void show_event(SetupScreen *self, App *app)
{
    preview_show(self->preview, load_event(self, NULL));
    if (self->broken)
        self->form.chosen = SETUP_EVENT;
    look_up_progress(&self->screen, app);
}

static void change(SetupScreen *self, App *app, MenuAction action)
{
    const SetupRow row = self->form.chosen;
    Error refusal;
    if (row == SETUP_EVENT)
        self->kept->event = menu_turn(self->kept->event, event_count(self), action);
    else if (!setup_rows_turn(&self->form, action, &refusal))
        app_say(app, refusal.text);
    if (row == SETUP_EVENT || row == SETUP_DIRECTION)
        show_event(self, app);
    else
        look_up_progress(&self->screen, app);
}

/* The file may have been mended or broken since it was shown. */
static void start(SetupScreen *self, App *app)
{
    const Remembered *const kept = self->kept;
    const bool was_broken = self->broken;
    Track track = load_event(self, app->store);
    if (was_broken || self->broken) {
        show_event(self, app);
    } else {
        const Picked picked = {
            race_setup_settle(choices_met(self), kept->setup->rivals), kept->run, &track,
            self->catalogue != NULL ? catalogue_source(self->catalogue, kept->event)
                                    : (TrackSource){0},
            kept->event};
        app_push(app, kept->setup->start(app, &picked));
    }
    track_free(&track);
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    SetupScreen *const self = (SetupScreen *)screen;
    if (!self->broken)
        self->form.chosen = setup_rows_move(&self->form, action);
    if (action == MENU_LEFT || action == MENU_RIGHT)
        change(self, app, action);
    else if (action == MENU_SELECT)
        start(self, app);
    else if (menu_goes_back(action))
        app_pop(app);
}

/* It has no columns if a cup's tracks do not all fit. */
static Gallery cup_gallery(const Canvas *canvas)
{
    const Rect area = preview_picture_area(canvas);
    const Gallery gallery = gallery_lay_out(area, canvas->look.aspect, BUILTIN_CUP_RACES);
    return area.width >= CUP_CARDS_COLUMNS && gallery_page_size(gallery) >= BUILTIN_CUP_RACES
               ? gallery
               : (Gallery){0};
}

static Label cup_race_name(const SetupScreen *self, int index)
{
    return label_format("%d. %s", index + 1, self->cup_tracks[index].info.name);
}

static void describe_cup(const SetupScreen *self, Panel *panel, const Canvas *canvas)
{
    if (self->races_run > 0)
        panel_add(panel, ROW_TEXT,
                  label_format("In progress: race %d is next", self->races_run + 1))
            ->ink = INK_GOOD;
    panel_add_wrapped(panel, canvas->look, ROW_TEXT, self->form.cup->about,
                      preview_list_columns(canvas));
    if (cup_gallery(canvas).columns == 0 || garage_is_open(&self->garage))
        for (int i = 0; i < BUILTIN_CUP_RACES; i++)
            panel_add(panel, ROW_DIM, cup_race_name(self, i));
}

static void describe_track(const SetupScreen *self, Panel *panel, const Canvas *canvas)
{
    const Track *const track = &self->preview->track;
    const int columns = preview_list_columns(canvas);
    if (strstr(panel->rows[0].text.text, track->info.name) == NULL)
        panel_add_wrapped(panel, canvas->look, ROW_TEXT, track->info.name, columns);
    if (self->form.spec.format == FORMAT_TRIAL) {
        result_tables_add_medals(panel, &self->trial);
        panel_add(panel, ROW_TEXT, (Label){""});
    }
    panel_add_wrapped(panel, canvas->look, ROW_TEXT, track->info.about, columns);
    panel_add(panel, ROW_DIM,
              label_format("%.0f m%s", track->length,
                           track->info.world.width > 0 ? ", edges joined" : ""));
    if (track->info.world.width > 0 && !track->info.air && !garage_is_open(&self->garage))
        panel_add(panel, ROW_DIM, (Label){"A leads to A, and B to B"});
}

static void add_note(Panel *panel, const Canvas *canvas, const char *text, Ink ink)
{
    const int first = panel->count;
    panel_add_wrapped(panel, canvas->look, ROW_TEXT, text, preview_list_columns(canvas));
    for (int i = first; i < panel->count; i++)
        panel->rows[i].ink = ink;
    panel_add(panel, ROW_TEXT, (Label){""});
}

/* Returns how many of the panel's rows are choices. */
static int add_rows(const SetupScreen *self, Panel *panel, const Canvas *canvas,
                    SetupRow leads_to[SETUP_ROW_COUNT])
{
    const SetupForm *const form = &self->form;
    setup_rows_add(form, panel, canvas->look, preview_list_columns(canvas), leads_to);
    const int choices = panel->count;
    const char *refusal = setup_rows_refusal(form, form->chosen);
    if (refusal == NULL && form->choices->reverse)
        refusal = setup_rows_refusal(form, SETUP_DIRECTION);
    if (canvas->height > CANVAS_ROWS_MIN)
        panel_add(panel, ROW_TEXT, (Label){""});
    if (refusal != NULL)
        add_note(panel, canvas, refusal, INK_BAD);
    else if (setup_rows_explain(form) != NULL)
        add_note(panel, canvas, setup_rows_explain(form), INK_GOOD);
    if (form->cup != NULL)
        describe_cup(self, panel, canvas);
    else
        describe_track(self, panel, canvas);
    return choices;
}

static void draw_broken(const SetupScreen *self, const App *app, Label title, Canvas *canvas)
{
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "read again"),
                          MENU_HINT(app, MENU_BACK, "back"),
                          {app->player.keys.drive.text, "change"},
                          {NULL, NULL}};
    const Look look = canvas->look;
    const int columns = lesser_int(canvas->width - PANEL_FRAME, BROKEN_COLUMNS);
    const OwnTracks *const own = &self->catalogue->own;
    /* The error's folder is left out: every own track has the same, and it would crowd the cause
     * off a small screen. */
    const size_t folder = strlen(own->folder.text);
    const bool in_folder = strncmp(self->fault.text, own->folder.text, folder) == 0;
    Panel panel = {.title = title, .hints = hints};
    panel_add(
        &panel, ROW_CHOSEN,
        setup_rows_label(look, "Track", track_source_name(own, self->kept->event), columns, true));
    panel_add(&panel, ROW_TEXT, (Label){"This track cannot be raced:"})->ink = INK_BAD;
    panel_add_wrapped(&panel, look, ROW_TEXT, self->fault.text + (in_folder ? folder + 1 : 0),
                      columns);
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

static void draw_cup(const SetupScreen *self, Canvas *canvas, const Panel *panel)
{
    for (int i = 0; i < BUILTIN_CUP_RACES; i++) {
        const Label name = cup_race_name(self, i);
        gallery_draw_card(canvas, cup_gallery(canvas), i,
                          (GalleryCard){name.text, .track = &self->cup_tracks[i]}, false);
    }
    panel_draw_rows(panel, canvas, preview_list_area(canvas));
    preview_draw_frame(canvas, panel);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const SetupScreen *const self = (const SetupScreen *)screen;
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "race"),
                          MENU_HINT(app, MENU_BACK, "back"),
                          {app->player.keys.drive.text, "change"},
                          {NULL, NULL}};
    Panel panel = {.title = label_format("%s  %d/%d", self->kept->setup->title,
                                         self->kept->event + 1, event_count(self)),
                   .hints = hints};
    if (self->broken) {
        draw_broken(self, app, panel.title, canvas);
        return;
    }
    SetupRow leads_to[SETUP_ROW_COUNT];
    (void)add_rows(self, &panel, canvas, leads_to);
    if (garage_is_open(&self->garage)) {
        garage_draw(&self->garage, app->settings.viewing.livery, canvas, &panel,
                    preview_list_area(canvas));
        preview_draw_frame(canvas, &panel);
    } else if (self->form.cup != NULL && cup_gallery(canvas).columns > 0) {
        draw_cup(self, canvas, &panel);
    } else {
        preview_draw(self->preview, canvas, &panel);
    }
}

static void update(Screen *screen, App *app)
{
    SetupScreen *const self = (SetupScreen *)screen;
    self->form.sharing = pair_sharing_for(&app->status, false, app->settings.terminal.mouse);
    const bool open = self->form.chosen == SETUP_VEHICLE;
    garage_show(&self->garage, open ? &self->preview->track : NULL,
                open ? self->form.spec.vehicles[0] : NULL);
}

/* A click on the picture starts, and the right button goes back. */
static void take_mouse(Screen *screen, App *app, const Input *input)
{
    SetupScreen *const self = (SetupScreen *)screen;
    if (input->kind != INPUT_POINTER)
        return;
    const Pointer pointer = input->pointer;
    if (menu_pointer_action(pointer) == MENU_BACK) {
        app_pop(app);
        return;
    }
    if (self->broken)
        return;
    const Canvas size = app_canvas_size(app);
    Panel panel = {0};
    SetupRow leads_to[SETUP_ROW_COUNT];
    update(screen, app);
    const int choices = add_rows(self, &panel, &size, leads_to);
    const GarageClick click =
        garage_click(&self->garage, &size, &panel, preview_list_area(&size), pointer);
    if (click.vehicle != NULL) {
        self->kept->choices.vehicle = click.vehicle;
        look_up_progress(screen, app);
    } else if (click.turn != MENU_NONE) {
        change(self, app, click.turn);
    } else if (click.row >= 0 && click.row < choices) {
        self->form.chosen = leads_to[click.row];
    } else if (menu_is_click(pointer) && !garage_is_open(&self->garage) &&
               canvas_rect_holds(preview_picture_area(&size), pointer.column, pointer.row)) {
        start(self, app);
    }
}

static void release(Screen *screen, App *app)
{
    (void)app;
    SetupScreen *const self = (SetupScreen *)screen;
    preview_free(self->preview);
    free(self->preview);
    trial_free(&self->trial);
    for (int i = 0; i < BUILTIN_CUP_RACES; i++)
        track_free(&self->cup_tracks[i]);
}

static Screen *choices_screen(Remembered *kept, const Catalogue *catalogue)
{
    SetupScreen *const self = NEW(SetupScreen, 1);
    self->screen = (Screen){.choose = choose,
                            .see_input = take_mouse,
                            .update = update,
                            .draw = draw,
                            .uncover = look_up_progress,
                            .release = release,
                            .is_menu = true};
    self->kept = kept;
    self->catalogue = catalogue;
    self->form.choices = &kept->choices;
    self->preview = NEW(Preview, 1);
    preview_show(self->preview, load_event(self, NULL));
    return &self->screen;
}

static void open_choices(void *context, App *app, const Catalogue *catalogue)
{
    app_push(app, choices_screen(context, catalogue));
}

Screen *setup_screen(App *app, const Setup *setup, const Arguments *arguments)
{
    Remembered *const kept = app_memo(app, setup, sizeof *kept);
    if (kept->setup == NULL)
        *kept = (Remembered){setup, .choices = arguments->race};
    kept->run = arguments->run;
    if (setup->offers == SETUP_CUPS) {
        kept->event = kept->run.autopilot ? 0 : cups_in_progress(app->store, kept->choices.players);
        return choices_screen(kept, NULL);
    }
    const CatalogueKind kind =
        setup->offers == SETUP_AIR_COURSES ? CATALOGUE_AIR_COURSES : CATALOGUE_TRACKS;
    return track_picker(
        app, (Picking){setup->asks, "choose", kind, &kept->event, kept, open_choices, NULL, 0});
}

Screen *setup_screen_start_trial(App *app, const Picked *picked)
{
    const RaceSpec spec = race_setup_spec(picked->choices, picked->track, FORMAT_TRIAL);
    return race_screen(app, picked->track, spec, &(RacePlay){picked->run, .source = picked->source},
                       NULL);
}
