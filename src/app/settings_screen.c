/* Each change takes effect, and is saved, at once. */
#include "app/screens.h"
#include "app/settings.h"
#include "base/memory.h"
#include "modes/commands.h"
#include "ui/panel.h"

enum { DRIVING_KEYS = SETTING_COUNT, REBIND, ITEM_COUNT, LABEL_COLUMNS = 16, VALUE_COLUMNS = 16 };

typedef struct {
    Screen screen;
    int chosen;

} SettingsScreen;

static bool take_name(App *app, const char *name, Error *error)
{
    if (!options_set_name(&app->options, name, "a name", error))
        return false;
    settings_save(&app->options, SETTING_NAME);
    app_pop(app);
    return true;
}

static void act(Screen *screen, App *app, Action action)
{
    SettingsScreen *const self = (SettingsScreen *)screen;
    self->chosen = screens_move(self->chosen, ITEM_COUNT, action);
    const bool forward = action == ACTION_SELECT || action == ACTION_RIGHT;
    if (screens_goes_back(action)) {
        app_pop(app);
    } else if (self->chosen == REBIND || self->chosen == DRIVING_KEYS) {
        if (forward)
            app_push(app, self->chosen == REBIND ? rebind_screen() : driving_keys_screen());
    } else if (self->chosen == SETTING_NAME) {
        if (forward)
            app_push(app, prompt_screen("Name", settings_at(SETTING_NAME)->about,
                                        options_has_name(&app->options) ? app->options.name : "",
                                        take_name));
    } else if (forward || action == ACTION_LEFT) {
        screens_turn_setting(app, (SettingId)self->chosen, forward ? 1 : -1);
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const SettingsScreen *const self = (const SettingsScreen *)screen;
    const Look look = canvas->look;
    const Hint hints[] = {
        HINT(app, ACTION_SELECT, "change"), {app->keys.back.text, "back"}, {NULL, NULL}};

    Panel panel = {.title = {"Settings"}, .hints = hints};
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Label value = settings_value(&app->options, (SettingId)i);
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
    self->screen = (Screen){.act = act, .draw = draw, .overlay = true};
    return &self->screen;
}

static void open_settings(App *app)
{
    app_push(app, settings_screen());
}

const Command settings_command = {
    .label = "Settings",
    .about = "Your name, the keys and the look",
    .open = open_settings,
};
