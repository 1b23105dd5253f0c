#include "modes/career/view_choice_screen.h"

#include "app/app.h"
#include "app/menu.h"
#include "base/memory.h"
#include "base/names.h"
#include "modes/career/event_setup.h"
#include "modes/race/session.h"

/* The pictures are of this event, from behind the pack as it comes to the first bend. */
static const char EVENT[] = "sports-day";
enum { PICTURE_TICK = 215, CAPTION_ROWS = 2 };

static const struct {
    Viewpoint viewpoint;
    const char *title, *about;
} OFFERS[] = {{VIEWPOINT_CHASE, "Chase", "From behind, in 3D"},
              {VIEWPOINT_OVERHEAD, "Overhead", "From above"}};

typedef struct {
    Screen screen;
    Session session;
    int chosen;
} ViewChoiceScreen;

static void take(App *app, int offer)
{
    settings_set_view(&app->settings, OFFERS[offer].viewpoint);
    settings_save(&app->settings, app->store, SETTING_VIEW);
    app_pop(app);
}

/* The key that switches views in a race takes the picture that is not marked. */
static void act(Screen *screen, App *app, Action action)
{
    ViewChoiceScreen *const self = (ViewChoiceScreen *)screen;
    const MenuAction menu = bindings_at(action)->menu;
    self->chosen = menu_turn(self->chosen, COUNT_OF(OFFERS), menu);
    if (action == ACTION_SELECT || action == ACTION_VIEW)
        take(app, action == ACTION_SELECT ? self->chosen : 1 - self->chosen);
    else if (menu_goes_back(menu))
        app_leave(app);
}

static void see_input(Screen *screen, App *app, const Input *input)
{
    (void)screen;
    if (input->kind == INPUT_POINTER && menu_is_click(input->pointer))
        take(app, input->pointer.column >= app->window.width / 2);
}

static void draw_offer(const ViewChoiceScreen *self, const App *app, Canvas *canvas, Rect area,
                       int offer)
{
    const bool chosen = offer == self->chosen;
    const Rect picture = {area.x, area.y, area.width, area.height - CAPTION_ROWS};
    RaceView race_view = session_view(&self->session);
    race_view.viewing = app->settings.viewing;
    race_view.viewing.viewpoint = OFFERS[offer].viewpoint;
    canvas->clip = picture;
    race_scene_draw_world(&self->session.scene, canvas, picture, &race_view);
    canvas->clip = canvas_whole(canvas);
    Rect line = {area.x, picture.y + picture.height, area.width, 1};
    const Pen pen = {chosen ? INK_ACCENT : INK_TEXT, INK_PANEL,
                     chosen ? STYLE_REVERSE : STYLE_BOLD};
    const char *const key = app->player.keys.first[chosen ? ACTION_SELECT : ACTION_VIEW].text;
    canvas_fill(canvas, line, pen);
    canvas_text_centred(canvas, line, label_format("%s: %s", key, OFFERS[offer].title).text, pen);
    line.y++;
    canvas_text_centred(canvas, line, OFFERS[offer].about, (Pen){INK_DIM, INK_PANEL, 0});
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const Rect area = bar_between(canvas_whole(canvas));
    const int width = (area.width - 2) / 2;
    const int height = lesser_int(area.height, width * 2 / 5 + CAPTION_ROWS);
    for (int i = 0; i < COUNT_OF(OFFERS); i++)
        draw_offer(
            (const ViewChoiceScreen *)screen, app, canvas,
            (Rect){i * (area.width - width), area.y + (area.height - height) / 2, width, height},
            i);
    Bar top = {0};
    bar_add(&top, 9, INK_ACCENT, (Label){"Choose your view"}, "");
    bar_draw_top(&top, canvas);
    const Hint hints[] = {HINT(app, ACTION_VIEW, "switches it in any race"),
                          HINT(app, ACTION_QUIT, "quit"),
                          {NULL, NULL}};
    Bar bottom = {0};
    bar_add_hints(&bottom, hints, 0);
    bar_draw_bottom(&bottom, canvas);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    session_close(&((ViewChoiceScreen *)screen)->session);
}

Screen *view_choice_screen(void)
{
    ViewChoiceScreen *const self = NEW(ViewChoiceScreen, 1);
    self->screen = (Screen){.act = act, .see_input = see_input, .draw = draw, .release = release};
    const Event *const event = events_at(names_index(events_name, EVENT));
    Track track = events_track(event);
    session_open(&self->session, &track, event_setup_spec(event, &track, EVENT_SETUP_SEED), "");
    while (self->session.field.race.tick < PICTURE_TICK)
        (void)session_step(&self->session, &(Controls){.throttle = CONTROLS_FULL * 2 / 3});
    return &self->screen;
}
