/* How many play golf. */
#include "app/screens.h"
#include "base/memory.h"
#include "golf/golffile.h"
#include "ui/panel.h"

typedef struct {
    Screen screen;
    int chosen;
} GolfSetupScreen;

static void act(Screen *screen, App *app, Action action)
{
    GolfSetupScreen *const self = (GolfSetupScreen *)screen;
    self->chosen = screens_move(self->chosen, GOLF_PLAYERS_MAX, action);
    Options options = app->options;
    options.players = 1 + self->chosen;
    GolfCourse course;
    Error error;
    if (screens_goes_back(action)) {
        app_pop(app);
    } else if (action == ACTION_SELECT && golffile_read_builtin(&course, 0, &error)) {
        app_push(app, golf_screen(&options, &course, NULL));
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Hint hints[] = {
        HINT(app, ACTION_SELECT, "play"), {app->keys.back.text, "back"}, {NULL, NULL}};
    Panel panel = {.title = {"Puck golf"}, .hints = hints};
    for (int i = 0; i < GOLF_PLAYERS_MAX; i++)
        panel_add(&panel, i == ((GolfSetupScreen *)screen)->chosen ? ROW_CHOSEN : ROW_TEXT,
                  i == 0 ? (Label){"Alone, for a record"}
                         : label_format("%d players in turn", i + 1));
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *golf_setup_screen(void)
{
    GolfSetupScreen *const self = NEW(GolfSetupScreen, 1);
    self->screen = (Screen){.act = act, .draw = draw, .overlay = true};
    return &self->screen;
}
