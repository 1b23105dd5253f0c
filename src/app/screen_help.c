#include "app/screens.h"
#include "base/memory.h"
#include "view/panel.h"

enum { TEXT_COLUMNS_MAX = 52 };

typedef struct {
    Screen screen;
    BindingUse use;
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

static Label keys_of(const Binding *binding)
{
    Label keys = {""};
    for (int i = 0; i < BINDING_KEYS_MAX && binding->keys[i] != 0; i++)
        keys = label_format("%s%s%s", keys.text, i > 0 ? " " : "",
                            bindings_key_name(binding->keys[i], binding->ctrl).text);
    return keys;
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    static const Hint whole[] = {{"Esc", "close"}, {NULL, NULL}};
    static const Hint scrolling[] = {{"Esc", "close"}, {"Down", "more"}, {NULL, NULL}};
    HelpScreen *const self = (HelpScreen *)screen;
    const int columns = lesser_int(canvas->width - PANEL_FRAME, TEXT_COLUMNS_MAX);
    Panel panel = {.title = {"Help"}};
    for (int action = 0; action < ACTION_NONE; action++) {
        const Binding *const binding = bindings_at((Action)action);
        if ((binding->use & self->use) != 0)
            panel_add(&panel, ROW_TEXT,
                      label_format("%-12s %s", keys_of(binding).text, binding->does));
    }
    panel_add(&panel, ROW_TEXT, (Label){""});
    panel_add_wrapped(&panel, canvas->look, ROW_DIM,
                      "Mouse: click, then point to steer. The left button is the throttle and the "
                      "right is the brake.",
                      columns);
    if (app->status.protocol == PROTOCOL_PLAIN)
        panel_add_wrapped(&panel, canvas->look, ROW_DIM,
                          "This terminal cannot tell when a key is let go, so steering latches "
                          "the throttle on. Space lets it off.",
                          columns);
    const int room = canvas->height - 2;
    self->last_first = greater_int(0, panel.count - room);
    self->first = lesser_int(self->first, self->last_first);
    panel.focus = self->first + lesser_int(room, panel.count) - 1;
    panel.hints = self->first < self->last_first ? scrolling : whole;
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *screen_help(BindingUse use)
{
    HelpScreen *const self = NEW(HelpScreen, 1);
    *self = (HelpScreen){.screen = {.act = act, .draw = draw, .overlay = true}, .use = use};
    return &self->screen;
}
