#include "app/screens.h"
#include "base/memory.h"
#include "ui/panel.h"

enum { TEXT_COLUMNS_MAX = 52 };

typedef struct {
    Screen screen;
    const Help *help;
    int first, last_first; /* the top row shown, and the furthest it can go */
} HelpScreen;

static void act(Screen *screen, App *app, Action action)
{
    HelpScreen *const self = (HelpScreen *)screen;
    if (action == ACTION_THROTTLE || action == ACTION_BRAKE)
        self->first =
            clamp_int(self->first + (action == ACTION_BRAKE ? 1 : -1), 0, self->last_first);
    else if (action == ACTION_QUIT && !app->screens[app->depth - 2]->is_menu)
        screens_pass_down(app, action);
    else if (action == ACTION_HELP || action == ACTION_PAUSE || action == ACTION_SELECT ||
             action == ACTION_QUIT)
        app_pop(app);
}

/* NULL if the help leaves it out. */
static const char *meaning_of(const Help *help, Action action)
{
    const char *const given = help->does[action];
    if (given != NULL && *given != '\0')
        return given;
    if (help->steers == STEERS_PLANE && action == ACTION_COAST)
        return "barrel roll";
    const bool drives = (int)action < ACTION_HELD_COUNT || action == ACTION_COAST;
    const bool listed = given != NULL || action == ACTION_QUIT ||
                        (help->steers == STEERS_CAR && drives) ||
                        (help->steers == STEERS_PLANE && bindings_flies(action));
    return listed ? bindings_at(action)->does : NULL;
}

static void add_keys(Panel *panel, const Keymap *keymap, const Help *help)
{
    for (Action action = ACTION_THROTTLE; action < ACTION_NONE; action++)
        if (meaning_of(help, action) != NULL)
            panel_add(panel, ROW_TEXT,
                      label_format("%-12s %s", bindings_names(bindings_keys(keymap, action)).text,
                                   meaning_of(help, action)));
}

static const char *mouse_advice(const Help *help)
{
    if (help->steers == STEERS_PLANE)
        return "Mouse: move it from the middle to pitch and bank. The wheel zooms.";
    if (help->steers == STEERS_CAR)
        return "Mouse: click, then point to steer. The left button is the throttle and the right "
               "is the brake.";
    return help->mouse;
}

static void add_advice(Panel *panel, const App *app, const Help *help, Look look, int columns)
{
    panel_add(panel, ROW_TEXT, (Label){""});
    if (app->options.terminal.mouse)
        panel_add_wrapped(panel, look, ROW_DIM, mouse_advice(help), columns);
    if (app->status.protocol == PROTOCOL_PLAIN && help->steers == STEERS_CAR)
        panel_add_wrapped(
            panel, look, ROW_DIM,
            label_format("This terminal cannot tell when a key is let go, so steering latches "
                         "the throttle on. %s lets it off.",
                         app->keys.first[ACTION_COAST].text)
                .text,
            columns);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Hint whole[] = {{app->keys.back.text, "close"}, {NULL, NULL}};
    const Hint scrolling[] = {whole[0], HINT(app, ACTION_BRAKE, "more"), {NULL, NULL}};
    HelpScreen *const self = (HelpScreen *)screen;
    const int columns = lesser_int(canvas->width - PANEL_FRAME, TEXT_COLUMNS_MAX);
    Panel panel = {.title = {"Help"}};
    add_keys(&panel, &app->pad.settings.keymap, self->help);
    if (mouse_advice(self->help) != NULL)
        add_advice(&panel, app, self->help, canvas->look, columns);
    const int room = canvas->height - 2;
    self->last_first = greater_int(0, panel.count - room);
    self->first = lesser_int(self->first, self->last_first);
    panel.focus = self->first + lesser_int(room, panel.count) - 1;
    panel.hints = self->first < self->last_first ? scrolling : whole;
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *help_screen(const Help *help)
{
    HelpScreen *const self = NEW(HelpScreen, 1);
    *self = (HelpScreen){.screen = {.act = act, .draw = draw, .overlay = true}, .help = help};
    return &self->screen;
}
