#include "app/entry.h"
#include "app/porter.h"
#include "app/screens.h"
#include "base/memory.h"
#include "base/names.h"
#include "view/lettering.h"
#include "view/panel.h"

enum {
    RACE_OTHERS, /* only in a kiosk */
    QUICK_RACE,
    SINGLE_RACE,
    TRIAL,
    CUP,
    FLIGHT,
    GOLF,
    FREE_DRIVE,
    RECORDS,
    REPLAYS,
    SETTINGS,
    KEYS,
    QUIT,
    ITEM_COUNT
};
enum { SHOW_SKIP_STEPS = 5 * SPORT_STEPS_PER_SECOND, SHOW_STEPS = 22 * SPORT_STEPS_PER_SECOND };
static const char LOGO[] = "HAIRPIN";

typedef struct {
    Screen screen;
    Session show; /* the race behind the menu */
    int show_track;
    int quick_track;
    int first, chosen;
} TitleScreen;

static void start_show(TitleScreen *self, int index)
{
    Options options = options_default();
    options.rivals = ENTRY_MENU_RIVALS;
    options.difficulty = DIFFICULTY_HARD;
    options.laps = PLAN_LAPS_MAX;
    Track track = entry_builtin(index);
    track.info.fixed_camera = false;
    self->show_track = index;
    session_close(&self->show);
    session_open(&self->show, &track, &options);
    for (int i = 0; i < SHOW_SKIP_STEPS; i++)
        session_step(&self->show, NULL);
}

static void step(Screen *screen, App *app)
{
    (void)app;
    TitleScreen *const self = (TitleScreen *)screen;
    session_step(&self->show, NULL);
    if (self->show.field.race.tick > SHOW_STEPS)
        start_show(self, (self->show_track + 1) % names_count(builtin_track_name));
}

/* Each quick race is on the next track, so that one race leads to another. */
static Screen *quick_race(TitleScreen *self, const App *app)
{
    const Options options = entry_settle(&app->options, ENTRY_MENU_RIVALS);
    Track track = entry_builtin(self->quick_track);
    self->quick_track = (self->quick_track + 1) % names_count(builtin_track_name);
    return screen_race(&options, &track, NULL);
}

static Screen *free_drive(const App *app)
{
    const Options options = entry_settle(&app->options, 0);
    const Vehicle *const vehicle = options_vehicle(&options);
    return screen_drive(&options, vehicle, vehicle->default_friction[options.tuning]);
}

static void act(Screen *screen, App *app, Action action)
{
    TitleScreen *const self = (TitleScreen *)screen;
    self->chosen =
        self->first + screens_move(self->chosen - self->first, ITEM_COUNT - self->first, action);
    const int item = action == ACTION_SELECT ? self->chosen : ITEM_COUNT;
    if (action == ACTION_HELP)
        app_push(app, screen_help(USE_RACE));
    else if (action == ACTION_QUIT || item == QUIT)
        app_pop(app);
    else if (item == RACE_OTHERS)
        porter_show_in(app);
    else if (item == QUICK_RACE)
        app_push(app, quick_race(self, app));
    else if (item == SINGLE_RACE || item == TRIAL)
        app_push(app, screen_setup(app, item == TRIAL ? SETUP_TRIAL : SETUP_RACE));
    else if (item == CUP || item == FLIGHT)
        app_push(app, screen_setup(app, item == CUP ? SETUP_CUP : SETUP_FLIGHT));
    else if (item == GOLF)
        app_push(app, screen_golf_setup());
    else if (item == RECORDS || item == REPLAYS)
        app_push(app, screen_library(item == RECORDS));
    else if (item == SETTINGS)
        app_push(app, screen_settings());
    else if (item == FREE_DRIVE)
        app_push(app, free_drive(app));
    else if (item == KEYS)
        app_push(app, screen_keys());
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Hint hints[] = {HINT(app, ACTION_SELECT, "select"),
                          HINT(app, ACTION_QUIT, "quit"),
                          {app->keys.drive.text, "choose"},
                          HINT(app, ACTION_HELP, "help"),
                          {NULL, NULL}};
    static const char *const items[ITEM_COUNT] = {
        "Race others", "Quick race", "Choose a track", "Time trial", "Cup",      "Air race",
        "Puck golf",   "Free drive", "Records",        "Replays",    "Settings", "Test the keys",
        "Quit"};
    enum { MENU_COLUMNS = 20 };
    TitleScreen *const self = (TitleScreen *)screen;
    const Seat seat = session_seat(&self->show);
    const bool covered = app_top(app) != screen;
    const bool logo = !covered && canvas->width >= lettering_width(LOGO) && canvas->height >= 20;
    const int top = logo ? lettering_height(canvas->look) : 1;
    race_scene_draw_world(&self->show.scene, canvas,
                          (Rect){0, top, canvas->width, canvas->height - top - 1}, &seat);
    if (logo)
        lettering_draw(canvas, canvas->width / 2, 0, LOGO, INK_ACCENT);
    else
        canvas_text_centred(canvas, canvas_whole(canvas), "H A I R P I N",
                            (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});

    if (covered)
        return;
    Panel panel = {0};
    for (int i = self->first; i < ITEM_COUNT; i++)
        panel_add(&panel, i == self->chosen ? ROW_CHOSEN : ROW_TEXT, label_format("%s", items[i]));
    panel_draw(&panel, canvas,
               (Rect){canvas->width / 16, top, MENU_COLUMNS, canvas->height - top - 1});
    Bar bar = {0};
    bar_add(&bar, 0, INK_DIM, (Label){""}, self->show.track.info.name);
    bar_add_hints(&bar, hints, 10);
    bar_draw_bottom(&bar, canvas);
}

static void open_menu(Screen *screen, App *app)
{
    TitleScreen *const self = (TitleScreen *)screen;
    self->first = self->chosen = app->options.kiosk ? RACE_OTHERS : QUICK_RACE;
    if (app->options.kiosk)
        porter_show_in(app);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    session_close(&((TitleScreen *)screen)->show);
}

Screen *screen_title(void)
{
    TitleScreen *const self = NEW(TitleScreen, 1);
    self->screen = (Screen){.act = act,
                            .step = step,
                            .draw = draw,
                            .open = open_menu,
                            .release = release,
                            .steps_per_second = SPORT_STEPS_PER_SECOND,
                            .is_menu = true};
    start_show(self, 0);
    return &self->screen;
}
