#include "app/settings_screen.h"

#include "app/app.h"
#include "app/driving_keys_screen.h"
#include "app/menu.h"
#include "app/prompt_screen.h"
#include "app/rebind_screen.h"
#include "app/settings.h"
#include "base/memory.h"
#include "ui/panel.h"

enum { DRIVING_KEYS = SETTING_COUNT, REBIND, ITEM_COUNT, LABEL_COLUMNS = 18, VALUE_COLUMNS = 16 };

typedef struct {
    Screen screen;
    int chosen;

} SettingsScreen;

static bool take_name(App *app, const void *context, const char *name, Error *error)
{
    (void)context;
    if (!settings_set_name(&app->settings, name, "a name", error))
        return false;
    settings_save(&app->settings, app->store, SETTING_NAME);
    app_pop(app);
    return true;
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    SettingsScreen *const self = (SettingsScreen *)screen;
    self->chosen = menu_move(self->chosen, ITEM_COUNT, action);
    const bool forward = action == MENU_SELECT || action == MENU_RIGHT;
    if (menu_goes_back(action)) {
        app_pop(app);
    } else if (self->chosen == REBIND || self->chosen == DRIVING_KEYS) {
        if (forward)
            app_push(app, self->chosen == REBIND ? rebind_screen() : driving_keys_screen());
    } else if (self->chosen == SETTING_NAME) {
        if (forward)
            app_push(app, prompt_screen("Name", settings_at(SETTING_NAME)->about,
                                        settings_has_name(&app->settings) ? app->settings.name : "",
                                        take_name, NULL));
    } else if (forward || action == MENU_LEFT) {
        app_turn_setting(app, (SettingId)self->chosen, forward ? 1 : -1);
    }
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const SettingsScreen *const self = (const SettingsScreen *)screen;
    const Look look = canvas->look;
    const Hint hints[] = {
        MENU_HINT(app, MENU_SELECT, "change"), MENU_HINT(app, MENU_BACK, "back"), {NULL, NULL}};

    Panel panel = {.title = {"Settings"}, .hints = hints};
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Label value = settings_value(&app->settings, (SettingId)i);
        panel_add(&panel, i == self->chosen ? ROW_CHOSEN : ROW_TEXT,
                  label_format("%-*s %s", LABEL_COLUMNS, settings_at((SettingId)i)->label,
                               label_fit(look, value.text, VALUE_COLUMNS).text));
    }
    panel_add(&panel, self->chosen == DRIVING_KEYS ? ROW_CHOSEN : ROW_TEXT,
              (Label){"Driving keys..."});
    panel_add(&panel, self->chosen == REBIND ? ROW_CHOSEN : ROW_TEXT, (Label){"Keys..."});
    const char *about = "Press your four driving keys, if WASD does not work.";
    if (self->chosen != DRIVING_KEYS)
        about = self->chosen == REBIND ? "Choose what each key does."
                                       : settings_at((SettingId)self->chosen)->about;
    panel_add(&panel, ROW_TEXT, (Label){""});
    for (int i = 0; i < 2; i++)
        panel_add(&panel, ROW_DIM, label_wrap(look, &about, LABEL_COLUMNS + VALUE_COLUMNS));
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *settings_screen(void)
{
    SettingsScreen *const self = NEW(SettingsScreen, 1);
    self->screen = (Screen){.choose = choose, .draw = draw, .overlay = true};
    return &self->screen;
}
