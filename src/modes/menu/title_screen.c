#include "app/loop.h"
#include "app/screens.h"
#include "base/memory.h"
#include "base/names.h"
#include "cli/outputs.h"
#include "cli/race_setup.h"
#include "modes/commands.h"
#include "ui/lettering.h"
#include "ui/panel.h"

enum { SHOW_SKIP_STEPS = 5 * SPORT_STEPS_PER_SECOND, SHOW_STEPS = 22 * SPORT_STEPS_PER_SECOND };
static const char LOGO[] = "HAIRPIN";

typedef struct {
    Screen screen;
    Session show; /* the race behind the menu */
    int show_track;
    int chosen;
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

static void act(Screen *screen, App *app, Action action)
{
    TitleScreen *const self = (TitleScreen *)screen;
    self->chosen = screens_move(self->chosen, quit_row() + 1, action);
    if (action == ACTION_HELP)
        app_push(app, help_screen(&race_help));
    else if (action == ACTION_QUIT || (action == ACTION_SELECT && self->chosen == quit_row()))
        app_pop(app);
    else if (action == ACTION_SELECT)
        commands_in_menu(self->chosen)->open(app);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Hint hints[] = {HINT(app, ACTION_SELECT, "select"),
                          HINT(app, ACTION_QUIT, "quit"),
                          HINT(app, ACTION_HELP, "help"),
                          {app->keys.drive.text, "choose"},
                          {NULL, NULL}};
    enum { MENU_COLUMNS = 20 };
    TitleScreen *const self = (TitleScreen *)screen;
    const RaceView race_view = session_view(&self->show);
    const bool covered = app_top(app) != screen;
    const bool logo = !covered && canvas->width >= lettering_width(LOGO) && canvas->height >= 20;
    const int top = logo ? lettering_height(canvas->look) : 1;
    race_scene_draw_world(&self->show.scene, canvas,
                          (Rect){0, top, canvas->width, canvas->height - top - 1}, &race_view);
    if (logo)
        lettering_draw(canvas, canvas->width / 2, 0, LOGO, INK_ACCENT);
    else
        canvas_text_centred(canvas, canvas_whole(canvas), "H A I R P I N",
                            (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});

    if (covered)
        return;
    Panel panel = {0};
    for (int i = 0; i <= quit_row(); i++)
        panel_add(&panel, i == self->chosen ? ROW_CHOSEN : ROW_TEXT,
                  label_format("%s", i < quit_row() ? commands_in_menu(i)->label : "Quit"));
    panel_draw(&panel, canvas,
               (Rect){canvas->width / 16, top, MENU_COLUMNS, canvas->height - top - 1});
    Bar bar = {0};
    if (self->chosen < quit_row())
        bar_add(&bar, 8, INK_TEXT, label_format("%s", commands_in_menu(self->chosen)->about), "")
            ->pen.style = 0;
    bar_add_hints(&bar, hints, 10);
    bar_draw_bottom(&bar, canvas);
}

static void open_menu(Screen *screen, App *app)
{
    TitleScreen *const self = (TitleScreen *)screen;
    if (!app->options.kiosk)
        return;
    while (commands_in_menu(self->chosen) != &join_command)
        self->chosen++;
    join_command.open(app);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    session_close(&((TitleScreen *)screen)->show);
}

Screen *title_screen(void)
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

static bool run(const Options *options, const char *operand, Error *error)
{
    if (options->headless)
        return race_command.run(options, operand, error);
    return entry_check(options, NULL, error) && outputs_check(options, NULL, error) &&
           loop_play(options, title_screen(), error);
}

const Command title_command = {.name = "hairpin", .groups = GROUPS_RACING | GROUP_MENU, .run = run};
