/* Asks before something is lost. */
#include "app/screens.h"
#include "base/memory.h"
#include "ui/panel.h"

typedef struct {
    Screen screen;
    Question question;
} ConfirmScreen;

static void act(Screen *screen, App *app, Action action)
{
    const Question question = ((ConfirmScreen *)screen)->question;
    if (action == ACTION_YES || action == ACTION_NO || action == ACTION_PAUSE)
        app_pop(app);
    if (action == ACTION_YES)
        question.then(app);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    const Question *const question = &((ConfirmScreen *)screen)->question;
    const Hint hints[] = {
        HINT(app, ACTION_YES, question->yes), HINT(app, ACTION_NO, question->no), {NULL, NULL}};
    Panel panel = {.title = question->title, .hints = hints};
    panel_add(&panel, ROW_TEXT, question->text);
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *confirm_screen(Question question)
{
    ConfirmScreen *const self = NEW(ConfirmScreen, 1);
    *self = (ConfirmScreen){{.act = act, .draw = draw, .overlay = true}, question};
    return &self->screen;
}

/* q lies beside the driving keys, so it asks first. */
Screen *quit_screen(const App *app)
{
    bool has_menu = false;
    for (int i = 0; i < app->depth; i++)
        has_menu = has_menu || app->screens[i]->is_menu;
    const Label text = has_menu ? (Label){"Quit to the menu?"} : (Label){"Quit hairpin?"};
    return confirm_screen(
        (Question){screens_pause_title(app), text, "quit", "carry on", app_leave});
}
