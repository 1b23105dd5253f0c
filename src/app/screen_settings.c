/* Each change takes effect, and is saved, at once. */
#include "app/screens.h"
#include "app/settings.h"
#include "base/memory.h"
#include "base/text.h"
#include "view/panel.h"

enum { REBIND = SETTING_COUNT, ITEM_COUNT, LABEL_COLUMNS = 16, VALUE_COLUMNS = 16 };

typedef struct {
    Screen screen;
    int chosen;
    char name[OPTIONS_NAME_SIZE]; /* as it is being typed */
} SettingsScreen;

static void erase_last(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && ((uint8_t)text[--length] & 0xc0) == 0x80)
        continue;
    text[length] = '\0';
}

static void type_name(Screen *screen, App *app, Key key)
{
    SettingsScreen *const self = (SettingsScreen *)screen;
    char typed[TEXT_UTF8_MAX + 1] = "";
    Error error;
    if (key.code == KEYCODE_BACKSPACE) {
        erase_last(self->name);
    } else if (key.code == KEYCODE_ESCAPE) {
        screen->capture = NULL;
    } else if (key.code == KEYCODE_ENTER && key.stroke != STROKE_REPEAT) {
        screen->capture = NULL;
        if (options_set_name(&app->options, self->name, "a name", &error))
            settings_save(&app->options, SETTING_NAME);
        else
            app_say(app, error.text);
    } else if (!key.ctrl && key.text < KEYCODE_UP && text_is_printable(key.text) &&
               strlen(self->name) + text_encode(key.text, typed) < sizeof self->name) {
        memcpy(self->name + strlen(self->name), typed, strlen(typed) + 1);
    }
}

static void act(Screen *screen, App *app, Action action)
{
    SettingsScreen *const self = (SettingsScreen *)screen;
    self->chosen = screens_move(self->chosen, ITEM_COUNT, action);
    const bool forward = action == ACTION_SELECT || action == ACTION_RIGHT;
    if (screens_goes_back(action)) {
        app_pop(app);
    } else if (self->chosen == REBIND) {
        if (forward)
            app_push(app, screen_rebind());
    } else if (self->chosen == SETTING_NAME) {
        memcpy(self->name, app->options.name, sizeof self->name);
        screen->capture = action == ACTION_SELECT ? type_name : NULL;
    } else if (forward || action == ACTION_LEFT) {
        screens_turn_setting(app, (SettingId)self->chosen, forward ? 1 : -1);
    }
}

/* The end of what is being typed, with a cursor. */
static Label typing(const char *text, Look look)
{
    while (canvas_text_width(look, text) >= VALUE_COLUMNS)
        (void)text_next(&text);
    return label_format("%s_", text);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const SettingsScreen *const self = (const SettingsScreen *)screen;
    const Look look = canvas->look;
    const Hint choosing[] = {
        HINT(app, ACTION_SELECT, "change"), {app->keys.back.text, "back"}, {NULL, NULL}};
    static const Hint editing[] = {{"Enter", "keep"}, {"Esc", "cancel"}, {NULL, NULL}};
    Panel panel = {.title = {"Settings"}, .hints = screen->capture != NULL ? editing : choosing};
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Label value = i == SETTING_NAME && screen->capture != NULL
                                ? typing(self->name, look)
                                : settings_value(&app->options, (SettingId)i);
        panel_add(&panel, i == self->chosen ? ROW_CHOSEN : ROW_TEXT,
                  label_format("%-*s %s", LABEL_COLUMNS, settings_at((SettingId)i)->label,
                               label_fit(look, value.text, VALUE_COLUMNS).text));
    }
    panel_add(&panel, self->chosen == REBIND ? ROW_CHOSEN : ROW_TEXT, (Label){"Keys..."});
    const char *about = self->chosen == REBIND ? "Choose what each key does."
                                               : settings_at((SettingId)self->chosen)->about;
    panel_add(&panel, ROW_TEXT, (Label){""});
    for (int i = 0; i < 2; i++)
        panel_add(&panel, ROW_DIM, label_wrap(look, &about, LABEL_COLUMNS + VALUE_COLUMNS));
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *screen_settings(void)
{
    SettingsScreen *const self = NEW(SettingsScreen, 1);
    self->screen = (Screen){.act = act, .draw = draw, .overlay = true};
    return &self->screen;
}
