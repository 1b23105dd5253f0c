/* q lies beside the driving keys, so it asks first. */
#include "app/screens.h"
#include "base/memory.h"
#include "view/panel.h"

static void act(Screen *screen, App *app, Action action)
{
    (void)screen;
    if (action == ACTION_YES)
        app_leave(app);
    else if (action == ACTION_NO || action == ACTION_PAUSE)
        app_pop(app);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Hint hints[] = {
        HINT(app, ACTION_YES, "quit"), HINT(app, ACTION_NO, "carry on"), {NULL, NULL}};
    (void)screen;
    bool has_menu = false;
    for (int i = 0; i < app->depth; i++)
        has_menu = has_menu || app->screens[i]->is_menu;
    Panel panel = {.title = screens_pause_title(app), .hints = hints};
    panel_add(&panel, ROW_TEXT, has_menu ? (Label){"Quit to the menu?"} : (Label){"Quit hairpin?"});
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *screen_quit(void)
{
    Screen *const screen = NEW(Screen, 1);
    *screen = (Screen){.act = act, .draw = draw, .overlay = true};
    return screen;
}
