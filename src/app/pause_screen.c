#include "app/pause_screen.h"

#include "app/app.h"
#include "app/confirm_screen.h"
#include "app/help_screen.h"
#include "app/menu.h"
#include "app/settings_screen.h"
#include "base/memory.h"
#include "ui/panel.h"

enum { RESUME, RESTART, AUTO_THROTTLE, ASSIST, SETTINGS, HELP, QUIT, ITEM_COUNT };

typedef struct {
    Screen screen;
    int chosen;
} PauseScreen;

static const Help *help_below(const App *app)
{
    return app->screens[app->depth - 2]->help;
}

static bool is_offered(const App *app, int item)
{
    const bool steered = help_below(app)->steers != STEERS_NOTHING;
    if (item == AUTO_THROTTLE || item == ASSIST)
        return steered && (item != ASSIST || app->status.protocol == PROTOCOL_PLAIN);
    return item != RESTART || !app_is_live(app);
}

static void choose_item(App *app, int item)
{
    static const Action actions[ITEM_COUNT] = {
        [RESUME] = ACTION_NONE, [RESTART] = ACTION_RESTART, [QUIT] = ACTION_QUIT};
    if (item == AUTO_THROTTLE || item == ASSIST)
        app_turn_setting(app, item == ASSIST ? SETTING_ASSIST : SETTING_AUTO_THROTTLE, 1);
    else if (item == SETTINGS)
        app_push(app, settings_screen());
    else if (item == HELP)
        app_push(app, help_screen(help_below(app)));
    else
        app_pass_down(app, actions[item]);
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    PauseScreen *const self = (PauseScreen *)screen;
    self->chosen = menu_move(self->chosen, ITEM_COUNT, action);
    while (!is_offered(app, self->chosen))
        self->chosen = menu_move(self->chosen, ITEM_COUNT, action == MENU_UP ? MENU_UP : MENU_DOWN);
    if (action == MENU_SELECT)
        choose_item(app, self->chosen);
    else if (action == MENU_BACK)
        app_pop(app);
    else if (action == MENU_HELP)
        choose_item(app, HELP);
    else if (action == MENU_RESET || action == MENU_QUIT)
        app_pass_down(app, bindings_for_menu(action));
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const Hint hints[] = {
        HINT(app, ACTION_PAUSE, "resume"), MENU_HINT(app, MENU_SELECT, "select"), {NULL, NULL}};
    const PauseScreen *const self = (const PauseScreen *)screen;
    const PadSettings *const settings = &app->player.pad.settings;
    const char *const items[ITEM_COUNT][2] = {
        [RESUME] = {"Resume", ""},
        [RESTART] = {"Restart", ""},
        [AUTO_THROTTLE] = {"Auto-throttle", settings->auto_throttle ? "on" : "off"},
        [ASSIST] = {"Hold assist", settings->assist ? "on" : "off"},
        [SETTINGS] = {"Settings", ""},
        [HELP] = {"Help", ""},
        [QUIT] = {"Quit", ""},
    };
    Panel panel = {.title = confirm_screen_paused_title(app), .hints = hints};
    for (int i = 0; i < ITEM_COUNT; i++)
        if (is_offered(app, i))
            panel_add(&panel, i == self->chosen ? ROW_CHOSEN : ROW_TEXT,
                      label_format("%-20s %3s", items[i][0], items[i][1]));
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *pause_screen(void)
{
    PauseScreen *const self = NEW(PauseScreen, 1);
    self->screen = (Screen){.choose = choose, .draw = draw, .overlay = true};
    return &self->screen;
}

void pause_screen_game_action(App *app, Action action)
{
    if (action == ACTION_PAUSE)
        app_push(app, pause_screen());
    else if (action == ACTION_HELP)
        app_push(app, help_screen(app_top(app)->help));
    else if (action == ACTION_QUIT)
        app_push(app, confirm_screen_quit(app));
    else if (action == ACTION_VIEW && app_top(app)->help->does[ACTION_VIEW] != NULL)
        app_turn_setting(app, SETTING_VIEW, 1);
}
