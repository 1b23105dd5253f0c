#include "app/confirm_screen.h"

#include "app/app.h"
#include "base/memory.h"
#include "ui/panel.h"

typedef struct {
    Screen screen;
    Question question;
} ConfirmScreen;

static void choose(Screen *screen, App *app, MenuAction action)
{
    const Question question = ((ConfirmScreen *)screen)->question;
    if (action == MENU_YES || action == MENU_NO || action == MENU_BACK)
        app_pop(app);
    if (action == MENU_YES)
        question.then(app);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const Question *const question = &((const ConfirmScreen *)screen)->question;
    const Hint hints[] = {MENU_HINT(app, MENU_YES, question->yes),
                          MENU_HINT(app, MENU_NO, question->no),
                          {NULL, NULL}};
    Panel panel = {.title = question->title, .hints = hints};
    panel_add(&panel, ROW_TEXT, question->text);
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *confirm_screen(Question question)
{
    ConfirmScreen *const self = NEW(ConfirmScreen, 1);
    *self = (ConfirmScreen){{.choose = choose, .draw = draw, .overlay = true}, question};
    return &self->screen;
}

Label confirm_screen_paused_title(const App *app)
{
    return app_is_live(app) ? (Label){"The race goes on"} : (Label){"Paused"};
}

/* q lies beside the driving keys, so it asks first. */
Screen *confirm_screen_quit(const App *app)
{
    const Screen *const menu = app_menu(app);
    const Label text =
        menu == NULL
            ? (Label){"Quit hairpin?"}
            : label_format("Quit to the %s?", menu->menu_name != NULL ? menu->menu_name : "menu");
    return confirm_screen(
        (Question){confirm_screen_paused_title(app), text, "quit", "carry on", app_leave});
}
