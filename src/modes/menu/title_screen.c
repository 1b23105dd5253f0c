#include "modes/menu/title_screen.h"

#include "app/help_screen.h"
#include "app/menu.h"
#include "base/memory.h"
#include "base/names.h"
#include "cli/argument_checks.h"
#include "modes/commands.h"
#include "modes/race/race_screen.h"
#include "track/builtin.h"
#include "view/scenes/title_scene.h"

enum { SHOW_SKIP_STEPS = 5 * SPORT_STEPS_PER_SECOND, SHOW_STEPS = 22 * SPORT_STEPS_PER_SECOND };

typedef struct {
    Screen screen;
    const Arguments *arguments;
    const Command *first_entry;
    Session show; /* the race behind the menu */
    int show_track;
    int chosen;
} TitleScreen;

static void start_show(TitleScreen *self, int index)
{
    const RaceChoices choices = {
        .seed = 1, .laps = PLAN_LAPS_MAX, .rivals = RIVALS_BY_MENU, .difficulty = DIFFICULTY_HARD};
    Track track = race_setup_builtin(index);
    self->show_track = index;
    session_close(&self->show);
    session_open(&self->show, &track, race_setup_spec(choices, &track, FORMAT_CIRCUIT), "");
    self->show.concluded = true; /* so that it is not recorded */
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

/* The row after the last command quits. */
static int quit_row(void)
{
    int row = 0;
    while (commands_in_menu(row) != NULL)
        row++;
    return row;
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    TitleScreen *const self = (TitleScreen *)screen;
    self->chosen = menu_move(self->chosen, quit_row() + 1, action);
    if (action == MENU_HELP)
        app_push(app, help_screen(&race_help));
    else if (action == MENU_QUIT || (action == MENU_SELECT && self->chosen == quit_row()))
        app_pop(app);
    else if (action == MENU_SELECT)
        commands_in_menu(self->chosen)->open(app, self->arguments);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "select"),
                          MENU_HINT(app, MENU_QUIT, "quit"),
                          MENU_HINT(app, MENU_HELP, "help"),
                          {app->player.keys.drive.text, "choose"},
                          {NULL, NULL}};
    const TitleScreen *const self = (const TitleScreen *)screen;
    RaceView race_view = session_view(&self->show);
    race_view.viewing = app->settings.viewing;
    race_view.viewing.viewpoint = VIEWPOINT_TRACKSIDE;
    const bool covered = app_top(app) != screen;
    const int top = title_scene_draw_logo(canvas, covered);
    const Rect below = {0, top, canvas->width, canvas->height - top - 1};
    Panel panel = {0};
    for (int i = 0; i <= quit_row(); i++)
        panel_add(&panel, i == self->chosen ? ROW_CHOSEN : ROW_TEXT,
                  label_format("%s", i < quit_row() ? commands_in_menu(i)->label : "Quit"));
    const Rect race = covered ? below : title_scene_race_area(canvas->look, below, &panel);
    race_scene_draw_world(&self->show.scene, canvas, race, &race_view);
    if (covered)
        return;
    title_scene_draw_menu(canvas, below, &panel);
    Bar bar = {0};
    /* Large letters are a picture, so the choice is given as text too. */
    if (race.width < below.width)
        bar_add(&bar, 9, INK_ACCENT, panel.rows[self->chosen].text, "");
    if (self->chosen < quit_row())
        bar_add(&bar, 8, INK_TEXT, label_format("%s", commands_in_menu(self->chosen)->about), "")
            ->pen.style = 0;
    bar_add_hints(&bar, hints, 10);
    bar_draw_bottom(&bar, canvas);
}

static void open_menu(Screen *screen, App *app)
{
    TitleScreen *const self = (TitleScreen *)screen;
    if (self->first_entry == NULL)
        return;
    while (commands_in_menu(self->chosen) != self->first_entry)
        self->chosen++;
    self->first_entry->open(app, self->arguments);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    session_close(&((TitleScreen *)screen)->show);
}

Screen *title_screen(const Arguments *arguments, const Command *entry)
{
    TitleScreen *const self = NEW(TitleScreen, 1);
    self->screen = (Screen){.choose = choose,
                            .step = step,
                            .draw = draw,
                            .open = open_menu,
                            .release = release,
                            .steps_per_second = SPORT_STEPS_PER_SECOND,
                            .is_menu = true};
    self->arguments = arguments;
    self->first_entry = entry;
    start_show(self, 0);
    return &self->screen;
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    if (arguments->headless)
        return race_command.run(app, arguments, operand, error);
    if (!argument_checks_race(arguments, NULL, FORMAT_CIRCUIT, error) ||
        !argument_checks_outputs(arguments, NULL, error))
        return false;
    app_push(app, title_screen(arguments, NULL));
    return true;
}

const Command title_command = {.name = "hairpin",
                               .groups = GROUPS_RACING | GROUP_MENU,
                               .vehicles = vehicle_drives,
                               .run = run};
