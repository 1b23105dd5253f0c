/* How many play golf. */
#include "app/screens.h"
#include "base/memory.h"
#include "format/golffile.h"
#include "view/panel.h"

static void act(Screen *screen, App *app, Action action)
{
    (void)screen;
    Options *const options = &app->options;
    options->players =
        1 + screens_move(greater_int(1, options->players) - 1, GOLF_PLAYERS_MAX, action);
    GolfCourse course;
    Error error;
    if (screens_goes_back(action))
        app_pop(app);
    else if (action == ACTION_SELECT && golffile_read_builtin(&course, 0, &error))
        app_push(app, screen_golf(options, &course, NULL));
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    (void)screen;
    const Hint hints[] = {
        HINT(app, ACTION_SELECT, "play"), {app->keys.back.text, "back"}, {NULL, NULL}};
    Panel panel = {.title = {"Puck golf"}, .hints = hints};
    for (int count = 1; count <= GOLF_PLAYERS_MAX; count++)
        panel_add(&panel, count == greater_int(1, app->options.players) ? ROW_CHOSEN : ROW_TEXT,
                  count == 1 ? (Label){"Alone, for a record"}
                             : label_format("%d players in turn", count));
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *screen_golf_setup(void)
{
    Screen *const screen = NEW(Screen, 1);
    *screen = (Screen){.act = act, .draw = draw, .overlay = true};
    return screen;
}
