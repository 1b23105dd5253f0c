/* A row for each action, with a slot for each of its keys. */
#include "app/screens.h"
#include "app/settings.h"
#include "base/memory.h"
#include "ui/panel.h"

enum { RESET = ACTION_FREE_COUNT, ITEM_COUNT, MESSAGE_ROWS = 2 };

typedef struct {
    Screen screen;
    int chosen, slot;
    Chord contested; /* another action's key, which a second press takes */
    Label message;
} RebindScreen;

/* An action that loses its only key gets the one that was replaced. */
static void bind(RebindScreen *self, App *app, Chord chord)
{
    const Action action = (Action)self->chosen;
    Keymap keymap = app->options.pad.keymap;
    KeySet keys = *bindings_keys(&keymap, action);
    const Chord replaced = keys.chords[self->slot];
    keys.chords[self->slot] = chord;
    bindings_set(&keymap, action, keys);
    self->message = (Label){""};
    for (Action owner = ACTION_THROTTLE; owner < ACTION_NONE; owner++) {
        if (bindings_keys(&keymap, owner)->chords[0] != 0)
            continue;
        if (replaced == 0 || bindings_owner(&keymap, replaced, owner) != ACTION_NONE) {
            self->message = label_format("'%s' would have no key", bindings_at(owner)->does);
            return;
        }
        bindings_set(&keymap, owner, (KeySet){{replaced}});
        self->message =
            label_format("'%s' is now %s", bindings_at(owner)->does, keyname_of(replaced).text);
    }
    screens_set_keymap(app, keymap);
}

static void capture(Screen *screen, App *app, Key key)
{
    RebindScreen *const self = (RebindScreen *)screen;
    const Action action = (Action)self->chosen;
    const Chord chord = bindings_chord(key, action);
    const Action owner = bindings_owner(&app->options.pad.keymap, chord, action);
    Error error;
    if (key.stroke == STROKE_REPEAT)
        return;
    if (self->contested != 0 && chord != self->contested) {
        self->message = (Label){"Nothing was changed"};
    } else if (!keyname_check(chord, &error)) {
        self->message = label_format("%s", error.text);
    } else if (owner != ACTION_NONE && owner != action && self->contested == 0) {
        self->contested = chord;
        self->message = label_format("%s is '%s'. Press it again to take it; other keys cancel",
                                     keyname_of(chord).text, bindings_at(owner)->does);
        return;
    } else {
        bind(self, app, chord);
    }
    self->contested = 0;
    screen->capture = NULL;
}

static void act(Screen *screen, App *app, Action action)
{
    RebindScreen *const self = (RebindScreen *)screen;
    self->chosen = screens_move(self->chosen, ITEM_COUNT, action);
    self->slot = screens_turn(self->slot, BINDING_KEYS_MAX, action);
    self->message = (Label){""};
    if (action == ACTION_SELECT && self->chosen == RESET) {
        screens_set_keymap(app, (Keymap){0});
    } else if (action == ACTION_SELECT) {
        screen->capture = capture;
        self->message =
            label_format("Press a key for '%s'", bindings_at((Action)self->chosen)->does);
    } else if (action == ACTION_RESTART && self->chosen != RESET) {
        if (bindings_keys(&app->options.pad.keymap, (Action)self->chosen)->chords[1] != 0)
            bind(self, app, 0);
        else
            self->message = (Label){"Each action needs a key"};
    } else if (screens_goes_back(action)) {
        app_pop(app);
    }
}

static Label row_of(const RebindScreen *self, const App *app, const Canvas *canvas, Action action)
{
    const bool wide = canvas->width >= 56;
    const KeySet *const keys = bindings_keys(&app->options.pad.keymap, action);
    Label row = label_format("%-*s", wide ? 17 : 11,
                             wide ? bindings_at(action)->does : bindings_at(action)->name);
    for (int i = 0; i < BINDING_KEYS_MAX; i++) {
        const bool marked = (int)action == self->chosen && i == self->slot;
        const KeyName name = keys->chords[i] != 0 ? keyname_of(keys->chords[i]) : (KeyName){""};
        row = label_format("%s%c%s%c", row.text, marked ? '[' : ' ',
                           label_fit(canvas->look, name.text, wide || i == 0 ? 9 : 5).text,
                           marked ? ']' : ' ');
    }
    return row;
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const RebindScreen *const self = (const RebindScreen *)screen;
    const Hint hints[] = {HINT(app, ACTION_SELECT, "set"),
                          {app->keys.back.text, "back"},
                          HINT(app, ACTION_RESTART, "clear"),
                          {NULL, NULL}};
    Panel panel = {.title = {"Keys"}, .hints = screen->capture != NULL ? NULL : hints};
    const int rows =
        lesser_int(lesser_int(canvas->height - 2, PANEL_ROWS_MAX) - MESSAGE_ROWS, ITEM_COUNT);
    const int first = screens_window(&panel, self->chosen, ITEM_COUNT, rows);
    for (int i = first; i < first + rows; i++)
        panel_add(&panel, i == self->chosen ? ROW_CHOSEN : ROW_TEXT,
                  i == RESET ? (Label){"Back to the default keys"}
                             : row_of(self, app, canvas, (Action)i));
    const char *message = self->message.text;
    const int columns = canvas_text_width(canvas->look, panel.rows[0].text.text);
    for (int i = 0; i < MESSAGE_ROWS; i++)
        panel_add(&panel, ROW_TEXT, label_wrap(canvas->look, &message, columns))->ink = INK_GOOD;
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *rebind_screen(void)
{
    RebindScreen *const self = NEW(RebindScreen, 1);
    self->screen = (Screen){.act = act, .draw = draw, .overlay = true};
    return &self->screen;
}
