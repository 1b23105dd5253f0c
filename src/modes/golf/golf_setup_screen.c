#include "modes/golf/golf_setup_screen.h"

#include "app/app.h"
#include "app/menu.h"
#include "base/memory.h"
#include "golf/golffile.h"
#include "modes/golf/golf_screen.h"
#include "ui/panel.h"

typedef struct {
    Screen screen;
    RunOptions run;
    int chosen;
} GolfSetupScreen;

static void choose(Screen *screen, App *app, MenuAction action)
{
    GolfSetupScreen *const self = (GolfSetupScreen *)screen;
    self->chosen = menu_move(self->chosen, GOLF_PLAYERS_MAX, action);
    GolfCourse course;
    Error error;
    if (menu_goes_back(action)) {
        app_pop(app);
    } else if (action == MENU_SELECT && golffile_read_builtin(&course, 0, &error)) {
        app_push(app, golf_screen(app, (GolfSetup){self->run, .players = 1 + self->chosen}, &course,
                                  NULL));
    }
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const Hint hints[] = {
        MENU_HINT(app, MENU_SELECT, "play"), MENU_HINT(app, MENU_BACK, "back"), {NULL, NULL}};
    Panel panel = {.title = {"Puck golf"}, .hints = hints};
    for (int i = 0; i < GOLF_PLAYERS_MAX; i++)
        panel_add(&panel, i == ((const GolfSetupScreen *)screen)->chosen ? ROW_CHOSEN : ROW_TEXT,
                  i == 0 ? (Label){"Alone, for a record"}
                         : label_format("%d players in turn", i + 1));
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *golf_setup_screen(RunOptions run)
{
    GolfSetupScreen *const self = NEW(GolfSetupScreen, 1);
    self->screen = (Screen){.choose = choose, .draw = draw, .overlay = true};
    self->run = run;
    return &self->screen;
}
