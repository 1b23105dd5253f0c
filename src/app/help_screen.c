#include "app/help_screen.h"

#include "app/app.h"
#include "base/memory.h"
#include "items/item.h"
#include "ui/panel.h"

enum { TEXT_COLUMNS_MAX = 66 };

typedef struct {
    Screen screen;
    const Help *help;
    int first, last_first; /* the top row shown, and the furthest it can go */
} HelpScreen;

static void choose(Screen *screen, App *app, MenuAction action)
{
    HelpScreen *const self = (HelpScreen *)screen;
    if (action == MENU_UP || action == MENU_DOWN)
        self->first = clamp_int(self->first + (action == MENU_DOWN ? 1 : -1), 0, self->last_first);
    else if (action == MENU_QUIT && !app->screens[app->depth - 2]->is_menu)
        app_pass_down(app, ACTION_QUIT);
    else if (action == MENU_HELP || action == MENU_BACK || action == MENU_SELECT ||
             action == MENU_QUIT)
        app_pop(app);
}

static bool is_for_a_road(const Help *help)
{
    return help->steers == STEERS_CAR && help->does[ACTION_RESCUE] != NULL;
}

/* NULL if the help leaves it out. */
static const char *meaning_of(const Help *help, Action action)
{
    const char *const given = help->does[action];
    if (given != NULL && *given != '\0')
        return given;
    if (help->steers == STEERS_PLANE && action == ACTION_COAST)
        return "barrel roll";
    if (is_for_a_road(help) && action == ACTION_BOOST)
        return "boost; tap it on GO too";
    const bool drives = bindings_control(action) != CONTROL_NONE || action == ACTION_COAST ||
                        (bindings_is_stunt(action) && action != ACTION_ITEM);
    const bool listed = given != NULL || action == ACTION_QUIT ||
                        (help->steers == STEERS_CAR && drives) ||
                        (help->steers == STEERS_PLANE && bindings_flies(action));
    return listed ? bindings_at(action)->does : NULL;
}

static void add_keys(Panel *panel, const Keymap *keymap, const Help *help)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (meaning_of(help, action) != NULL)
            panel_add(panel, ROW_TEXT,
                      label_format("%-12s %s", bindings_names(bindings_keys(keymap, action)).text,
                                   meaning_of(help, action)));
}

/* Two players' keys stand side by side. */
static void add_pair_keys(Panel *panel, const Pair *pair, const Help *help)
{
    panel_add(panel, ROW_DIM, label_format("%-6s %-12s", "P1", "P2"));
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const KeySet *const keys = bindings_keys(pair_keymap(pair), action);
        if (meaning_of(help, action) == NULL || keys->chords[0] == 0)
            continue;
        const Label names =
            pair_keys_is_seated(action)
                ? label_format("%-6s %s", pair->players[SEAT_LEFT].keys.first[action].text,
                               pair->players[SEAT_RIGHT].keys.first[action].text)
                : label_format("%s", bindings_names(keys).text);
        panel_add(panel, ROW_TEXT, label_format("%-19s %s", names.text, meaning_of(help, action)));
    }
}

static const char *mouse_advice(const Help *help)
{
    if (help->steers == STEERS_PLANE)
        return "Mouse: move it from the middle to pitch and bank. The wheel zooms.";
    if (help->items)
        return "Mouse: click, then point to steer. The left button is the throttle and the right "
               "is the brake. Wheel down drifts, wheel up boosts, and the middle button uses an "
               "item.";
    if (help->steers == STEERS_CAR)
        return "Mouse: click, then point to steer. The left button is the throttle and the right "
               "is the brake. Wheel down drifts and wheel up boosts; the middle button does each "
               "in turn.";
    return help->mouse;
}

static void add_advice(Panel *panel, const App *app, const Help *help, Look look, int columns)
{
    panel_add(panel, ROW_TEXT, (Label){""});
    const KeyName *const keys = app->player.keys.first;
    if (help->steers == STEERS_CAR)
        panel_add_wrapped(
            panel, look, ROW_TEXT,
            label_format("To drift, steer into a bend and tap %s. Steering tightens or widens "
                         "the arc. Once it has charged, tap %s to boost out.",
                         keys[ACTION_DRIFT].text, keys[ACTION_BOOST].text)
                .text,
            columns);
    if (app->settings.terminal.mouse)
        panel_add_wrapped(panel, look, ROW_DIM, mouse_advice(help), columns);
    if (app->status.protocol == PROTOCOL_PLAIN && help->steers == STEERS_CAR)
        panel_add_wrapped(
            panel, look, ROW_DIM,
            label_format(
                "This terminal cannot tell when a key is let go, so %ssteering latches "
                "the throttle on. %s lets it off.",
                app->settings.pad.assist && is_for_a_road(help) ? "a tap changes lane, and " : "",
                keys[ACTION_COAST].text)
                .text,
            columns);
}

static void add_items(Panel *panel, const char *key)
{
    panel_add(panel, ROW_TEXT, label_format("A ? box gives an item; %s uses it.", key));
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_KIND_COUNT; kind++) {
        const Item *const item = item_of(kind);
        panel_add(panel, ROW_TEXT,
                  label_format("%c %-10s %s", item->letter, item->name, item->does));
    }
    panel_add(panel, ROW_TEXT, (Label){""});
}

static Panel panel_of(const HelpScreen *self, const App *app)
{
    Panel panel = {.title = {"Help"}};
    if (self->help->items)
        add_items(&panel, app->pair != NULL ? "a tap" : app->player.keys.first[ACTION_ITEM].text);
    if (app->pair != NULL && self->help->steers == STEERS_CAR) {
        add_pair_keys(&panel, app->pair, self->help);
        return panel;
    }
    add_keys(&panel, &app->settings.pad.keymap, self->help);
    if (mouse_advice(self->help) != NULL)
        add_advice(&panel, app, self->help, app->look,
                   lesser_int(app->window.width - PANEL_FRAME, TEXT_COLUMNS_MAX));
    return panel;
}

static void update(Screen *screen, App *app)
{
    HelpScreen *const self = (HelpScreen *)screen;
    self->last_first = greater_int(0, panel_of(self, app).count - (app->window.height - 2));
    self->first = lesser_int(self->first, self->last_first);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const Hint whole[] = {MENU_HINT(app, MENU_BACK, "close"), {NULL, NULL}};
    const Hint scrolling[] = {whole[0], MENU_HINT(app, MENU_DOWN, "more"), {NULL, NULL}};
    const HelpScreen *const self = (const HelpScreen *)screen;
    Panel panel = panel_of(self, app);
    panel.focus = self->first + lesser_int(canvas->height - 2, panel.count) - 1;
    panel.hints = self->first < self->last_first ? scrolling : whole;
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *help_screen(const Help *help)
{
    HelpScreen *const self = NEW(HelpScreen, 1);
    *self =
        (HelpScreen){.screen = {.choose = choose, .update = update, .draw = draw, .overlay = true},
                     .help = help};
    return &self->screen;
}
