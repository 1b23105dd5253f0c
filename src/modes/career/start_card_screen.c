#include "modes/career/start_card_screen.h"

#include "app/menu.h"
#include "base/memory.h"
#include "modes/career/card.h"
#include "modes/career/career_labels.h"

typedef struct {
    Screen screen;
    const Attempt *attempt;
} StartCardScreen;

static void choose(Screen *screen, App *app, MenuAction action)
{
    (void)screen;
    if (action == MENU_SELECT)
        app_pop(app);
    else if (menu_goes_back(action))
        app_leave(app);
}

static void see_input(Screen *screen, App *app, const Input *input)
{
    if (input->kind == INPUT_POINTER)
        choose(screen, app,
               menu_is_click(input->pointer) ? MENU_SELECT : menu_pointer_action(input->pointer));
}

static void add_vehicle(Card *card, const Canvas *canvas, const Vehicle *vehicle)
{
    panel_add(&card->panel, ROW_TEXT, label_format("New vehicle: %s", vehicle->name))->ink =
        INK_GOOD;
    panel_add_wrapped(&card->panel, canvas->look, ROW_TEXT, vehicle->character,
                      card_columns(canvas));
    card->vehicle = vehicle->flies ? NULL : vehicle;
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const Attempt *const attempt = ((const StartCardScreen *)screen)->attempt;
    const Event *const event = attempt->setup->event;
    const Hint hints[] = {
        MENU_HINT(app, MENU_SELECT, "start"), MENU_HINT(app, MENU_BACK, "back"), {NULL, NULL}};
    Card card = {
        {.title = label_format("%s: %s", career_labels_kind(event), event->title), .hints = hints},
        .livery = attempt->career->livery};
    card_add_gap(&card, canvas);
    panel_add_wrapped(&card.panel, canvas->look, ROW_TEXT, event->about, card_columns(canvas));
    for (int goal = 0; goal < EVENT_STARS; goal++)
        panel_add(
            &card.panel, ROW_TEXT,
            career_labels_starred_goal(attempt->setup, goal, attempt_held(attempt), canvas->look))
            ->ink = INK_ACCENT;
    card_add_gap(&card, canvas);
    if (!career_knows(attempt->career, events_vehicle(event)))
        add_vehicle(&card, canvas, events_vehicle(event));
    card_draw(&card, canvas, (canvas->height - card_height(&card, canvas)) / 2);
}

Screen *start_card_screen(const Attempt *attempt)
{
    StartCardScreen *const self = NEW(StartCardScreen, 1);
    self->screen =
        (Screen){.choose = choose, .see_input = see_input, .draw = draw, .overlay = true};
    self->attempt = attempt;
    return &self->screen;
}
