#include "app/driving_keys_screen.h"

#include "app/app.h"
#include "base/memory.h"
#include "input/driving_keys.h"
#include "ui/panel.h"

enum { TEXT_COLUMNS = 34, MESSAGE_ROWS = 3 };

/* In the order of W, A, S and D. */
static const Control ASKED[CONTROL_COUNT] = {CONTROL_THROTTLE, CONTROL_LEFT, CONTROL_BRAKE,
                                             CONTROL_RIGHT};

typedef struct {
    Screen screen;
    Chord pressed[CONTROL_COUNT];
    int count;
    Label message;
} DrivingKeysScreen;

/* Names each other action that has been given a new key. */
static Label describe_moves(const Keymap *before, const Keymap *after)
{
    Label text = {"Saved."};
    for (int i = 0; i < ACTION_COUNT; i++) {
        const Chord chord = bindings_keys(after, (Action)i)->chords[0];
        if ((bindings_at((Action)i)->kind == ACTION_KIND_GENERAL || bindings_is_stunt((Action)i)) &&
            chord != bindings_keys(before, (Action)i)->chords[0])
            text = label_format("%s '%s' is now %s.", text.text, bindings_at((Action)i)->name,
                                keyname_of(chord).text);
    }
    return text;
}

static bool check_key(const DrivingKeysScreen *self, Chord chord, Error *error)
{
    for (int i = 0; i < self->count; i++)
        if (self->pressed[ASKED[i]] == chord)
            return FAIL(error, "%s is already '%s'", keyname_of(chord).text,
                        bindings_at(bindings_for_control(ASKED[i]))->does);
    if (chord == KEYCODE_ENTER || chord >= CHORD_CTRL)
        return FAIL(error, "%s is not a key to drive with", keyname_of(chord).text);
    return keyname_check(chord, error);
}

static void capture(Screen *screen, App *app, Key key)
{
    DrivingKeysScreen *const self = (DrivingKeysScreen *)screen;
    const bool done = self->count == CONTROL_COUNT;
    if (key.stroke == STROKE_REPEAT)
        return;
    if (key.code == KEYCODE_ESCAPE || (done && key.code == KEYCODE_ENTER)) {
        app_pop(app);
        return;
    }
    const Chord chord = bindings_chord(key, ACTION_THROTTLE);
    Error error = {0};
    if (done)
        return;
    if (check_key(self, chord, &error))
        self->pressed[ASKED[self->count++]] = chord;
    self->message = label_format("%s", error.text);
    if (self->count == CONTROL_COUNT) {
        const Keymap keymap = driving_keys_bind(&app->settings.pad.keymap, self->pressed);
        self->message = describe_moves(&app->settings.pad.keymap, &keymap);
        app_set_keymap(app, keymap);
    }
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    (void)app;
    const DrivingKeysScreen *const self = (const DrivingKeysScreen *)screen;
    const bool done = self->count == CONTROL_COUNT;
    const Hint hints[] = {done ? (Hint){"Enter", "done"} : (Hint){"Esc", "cancel"}, {NULL, NULL}};
    Panel panel = {.title = {"Driving keys"}, .hints = hints};
    panel_add(&panel, ROW_TEXT,
              label_fit(canvas->look, "Press your four driving keys.", TEXT_COLUMNS));
    panel_add(&panel, ROW_TEXT, (Label){""});
    for (int i = 0; i < CONTROL_COUNT; i++)
        panel_add(&panel, i == self->count ? ROW_CHOSEN : ROW_TEXT,
                  label_format("%-14s %s", bindings_at(bindings_for_control(ASKED[i]))->does,
                               i < self->count ? keyname_of(self->pressed[ASKED[i]]).text : ""));
    const char *message = self->message.text;
    for (int i = 0; i < MESSAGE_ROWS; i++)
        panel_add(&panel, ROW_TEXT, label_wrap(canvas->look, &message, TEXT_COLUMNS))->ink =
            done ? INK_GOOD : INK_BAD;
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *driving_keys_screen(void)
{
    DrivingKeysScreen *const self = NEW(DrivingKeysScreen, 1);
    self->screen = (Screen){.capture = capture, .draw = draw, .overlay = true};
    return &self->screen;
}
