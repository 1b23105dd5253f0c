#include "app/rebind_screen.h"

#include "app/app.h"
#include "app/menu.h"
#include "base/memory.h"
#include "ui/panel.h"

enum { MESSAGE_ROWS = 2 };

typedef struct {
    Screen screen;
    int chosen, slot;
    Chord contested; /* another action's key, which a second press takes */
    Label message;
} RebindScreen;

/* The row after the last action goes back to the default keys. */
static int row_count(void)
{
    int count = 0;
    while (bindings_rebindable(count) != ACTION_NONE)
        count++;
    return count + 1;
}

/* An action that loses its only key gets the one that was replaced. */
static void bind(RebindScreen *self, App *app, Chord chord)
{
    const Action action = bindings_rebindable(self->chosen);
    Keymap keymap = app->settings.pad.keymap;
    KeySet keys = *bindings_keys(&keymap, action);
    const Chord replaced = keys.chords[self->slot];
    keys.chords[self->slot] = chord;
    bindings_set(&keymap, action, keys);
    self->message = (Label){""};
    for (Action owner = 0; owner < ACTION_COUNT; owner++) {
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
    app_set_keymap(app, keymap);
}

static void capture(Screen *screen, App *app, Key key)
{
    RebindScreen *const self = (RebindScreen *)screen;
    const Action action = bindings_rebindable(self->chosen);
    const Chord chord = bindings_chord(key, action);
    const Action owner = bindings_owner(&app->settings.pad.keymap, chord, action);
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

static void choose(Screen *screen, App *app, MenuAction action)
{
    RebindScreen *const self = (RebindScreen *)screen;
    self->chosen = menu_move(self->chosen, row_count(), action);
    self->slot = menu_turn(self->slot, BINDING_KEYS_MAX, action);
    self->message = (Label){""};
    if (action == MENU_SELECT && bindings_rebindable(self->chosen) == ACTION_NONE) {
        app_set_keymap(app, (Keymap){0});
    } else if (action == MENU_SELECT) {
        screen->capture = capture;
        self->message = label_format("Press a key for '%s'",
                                     bindings_at(bindings_rebindable(self->chosen))->does);
    } else if (action == MENU_RESET && bindings_rebindable(self->chosen) != ACTION_NONE) {
        if (bindings_keys(&app->settings.pad.keymap, bindings_rebindable(self->chosen))
                ->chords[1] != 0)
            bind(self, app, 0);
        else
            self->message = (Label){"Each action needs a key"};
    } else if (menu_goes_back(action)) {
        app_pop(app);
    }
}

static Label row_of(const RebindScreen *self, const App *app, const Canvas *canvas, Action action)
{
    const bool wide = canvas->width >= 56;
    const KeySet *const keys = bindings_keys(&app->settings.pad.keymap, action);
    Label row = label_format("%-*s", wide ? 17 : 11,
                             wide ? bindings_at(action)->does : bindings_at(action)->name);
    for (int i = 0; i < BINDING_KEYS_MAX; i++) {
        const bool marked = action == bindings_rebindable(self->chosen) && i == self->slot;
        const KeyName name = keys->chords[i] != 0 ? keyname_of(keys->chords[i]) : (KeyName){""};
        row = label_format("%s%c%s%c", row.text, marked ? '[' : ' ',
                           label_fit(canvas->look, name.text, wide || i == 0 ? 9 : 5).text,
                           marked ? ']' : ' ');
    }
    return row;
}

/* What stands above a row, or NULL. The car and the plane have keys in common. */
static const char *heading_over(int row)
{
    static const char *const headings[ACTION_COUNT] = {[ACTION_THROTTLE] = "On the ground",
                                                       [ACTION_THRUST_UP] = "In the air",
                                                       [ACTION_COAST] = "Other keys"};
    const Action action = bindings_rebindable(row);
    return action != ACTION_NONE ? headings[action] : NULL;
}

/* The line of the list that a row is on, counting the headings. */
static int line_of(int row)
{
    int line = row;
    for (int i = 0; i <= row; i++)
        line += heading_over(i) != NULL;
    return line;
}

static void add_list(Panel *panel, const RebindScreen *self, const App *app, const Canvas *canvas)
{
    const int count = line_of(row_count() - 1) + 1;
    const int shown =
        lesser_int(lesser_int(canvas->height - 2, PANEL_ROWS_MAX) - MESSAGE_ROWS, count);
    const int first = menu_window(panel, line_of(self->chosen), count, shown);
    for (int i = 0; i < row_count(); i++) {
        const int line = line_of(i) - first;
        if (heading_over(i) != NULL && line >= 1 && line <= shown)
            panel_add(panel, ROW_TEXT, label_format("%s", heading_over(i)))->ink = INK_GOOD;
        if (line >= 0 && line < shown)
            panel_add(panel, i == self->chosen ? ROW_CHOSEN : ROW_TEXT,
                      bindings_rebindable(i) == ACTION_NONE
                          ? (Label){"Back to the default keys"}
                          : row_of(self, app, canvas, bindings_rebindable(i)));
    }
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const RebindScreen *const self = (const RebindScreen *)screen;
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "set"),
                          MENU_HINT(app, MENU_BACK, "back"),
                          MENU_HINT(app, MENU_RESET, "clear"),
                          {NULL, NULL}};
    Panel panel = {.title = {"Keys"}, .hints = screen->capture != NULL ? NULL : hints};
    add_list(&panel, self, app, canvas);
    const char *message = self->message.text;
    const int columns =
        canvas_text_width(canvas->look, row_of(self, app, canvas, ACTION_THROTTLE).text);
    for (int i = 0; i < MESSAGE_ROWS; i++)
        panel_add(&panel, ROW_TEXT, label_wrap(canvas->look, &message, columns))->ink = INK_GOOD;
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *rebind_screen(void)
{
    RebindScreen *const self = NEW(RebindScreen, 1);
    self->screen = (Screen){.choose = choose, .draw = draw, .overlay = true};
    return &self->screen;
}
