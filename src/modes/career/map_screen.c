#include "modes/career/map_screen.h"

#include "app/menu.h"
#include "base/memory.h"
#include "modes/career/attempt_hud.h"
#include "modes/career/attempt_results.h"
#include "modes/career/briefing.h"
#include "modes/career/career_labels.h"
#include "modes/career/map_picture.h"
#include "modes/career/own_career.h"
#include "modes/career/start_card_screen.h"
#include "modes/career/trophy_screen.h"
#include "modes/career/view_choice_screen.h"
#include "modes/race/race_screen.h"

typedef struct {
    Screen screen;
    RunOptions run;
    uint64_t seed;
    Career *career;
    int chosen;
    EventSetup setup; /* of the chosen event, from the next update */
    Attempt attempt;
    MapTracks *tracks;
} MapScreen;

static void update(Screen *screen, App *app)
{
    (void)app;
    MapScreen *const self = (MapScreen *)screen;
    if (self->setup.event != events_at(self->chosen))
        event_setup_load(&self->setup, self->chosen, self->seed);
}

static void on_start(void *context, App *app, const Session *session)
{
    (void)app;
    (void)session;
    attempt_start(&((MapScreen *)context)->attempt);
}

static void on_step(void *context, App *app, Session *session)
{
    attempt_step(&((MapScreen *)context)->attempt, app, session);
}

static void on_flag(void *context, App *app, const Field *ending)
{
    MapScreen *const self = context;
    attempt_end(&self->attempt, app, ending);
    self->screen.is_menu = true;
}

static bool waits(void *context, Controls *controls)
{
    return coach_waits(&((MapScreen *)context)->attempt.coach, controls);
}

static bool choose_at_results(void *context, App *app, MenuAction action)
{
    MapScreen *const self = context;
    const int livery = attempt_new_livery(&self->attempt);
    if (action == MENU_GHOST && livery != 0)
        own_career_wear(app, self->career, livery);
    else if (action == MENU_BACK)
        app_leave(app);
    return action == MENU_GHOST || action == MENU_BACK;
}

static void draw_race(void *context, const App *app, Canvas *canvas, const Session *session,
                      RaceView race_view)
{
    attempt_hud_draw(&((const MapScreen *)context)->attempt, canvas, app->player.viewport, session,
                     race_view);
}

static void draw_results(void *context, const App *app, Canvas *canvas, bool saved)
{
    attempt_results_draw(&((const MapScreen *)context)->attempt, app, canvas, saved);
}

static void go_on(void *context, App *app);

/* A player who is `briefed` has just seen the event's goals. */
static void race_chosen(MapScreen *self, App *app, bool briefed)
{
    update(&self->screen, app);
    self->attempt = (Attempt){&self->setup, self->career, .autopilot = self->run.autopilot};
    Track track = events_track(self->setup.event);
    const RacePlay play = {self->run, .series = {.onward = "next",
                                                 .context = self,
                                                 .score = on_flag,
                                                 .go_on = go_on,
                                                 .start = on_start,
                                                 .stepped = on_step,
                                                 .waits = waits,
                                                 .choose = choose_at_results,
                                                 .draw_race = draw_race,
                                                 .draw_results = draw_results}};
    app_push(app, race_screen(app, &track, self->setup.spec, &play, NULL));
    if (self->run.autopilot)
        return;
    if (!briefed || !career_knows(self->career, events_vehicle(self->setup.event)))
        app_push(app, start_card_screen(&self->attempt));
    if (!app->settings.view_chosen)
        app_push(app, view_choice_screen());
}

/* A retry and the next new event of the school follow at once. Any other is shown on the map. */
static void go_on(void *context, App *app)
{
    MapScreen *const self = context;
    const int last = self->chosen;
    self->chosen = attempt_next_event(&self->attempt);
    if (self->chosen == last ||
        (events_tier_of(self->chosen) == 0 && self->career->stars[self->chosen] == 0))
        race_chosen(self, app, self->chosen == last);
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    MapScreen *const self = (MapScreen *)screen;
    const int tier = menu_move(events_tier_of(self->chosen), EVENTS_TIERS, action);
    self->chosen =
        menu_turn(tier * EVENTS_IN_A_TIER + self->chosen % EVENTS_IN_A_TIER, EVENTS_COUNT, action);
    if (action == MENU_SELECT && career_event_open(self->career, self->chosen))
        race_chosen(self, app, true);
    else if (action == MENU_GHOST)
        app_push(app, trophy_screen(app));
    else if (menu_goes_back(action))
        app_pop(app);
}

static MapPicture picture_of(const MapScreen *self, Rect window)
{
    Rect area = bar_between(window);
    area.height -= briefing_rows(window);
    return (MapPicture){self->career, self->chosen, area, self->tracks};
}

/* A click chooses an event, and a second one races it. */
static void see_input(Screen *screen, App *app, const Input *input)
{
    MapScreen *const self = (MapScreen *)screen;
    if (input->kind != INPUT_POINTER)
        return;
    const MapPicture picture = picture_of(self, app->window);
    const int event = map_picture_event_at(&picture, input->pointer.column, input->pointer.row);
    if (!menu_is_click(input->pointer))
        choose(screen, app, menu_pointer_action(input->pointer));
    else if (event == self->chosen)
        choose(screen, app, MENU_SELECT);
    else if (event >= 0)
        self->chosen = event;
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const MapScreen *const self = (const MapScreen *)screen;
    const Career *const career = self->career;
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "race"),
                          MENU_HINT(app, MENU_BACK, "back"),
                          MENU_HINT(app, MENU_GHOST, "trophies"),
                          {app->player.keys.drive.text, "choose"},
                          {NULL, NULL}};
    const MapPicture picture = picture_of(self, canvas_whole(canvas));
    map_picture_draw(&picture, canvas);
    briefing_draw(&self->setup, career, canvas,
                  (Rect){0, picture.area.y + picture.area.height, canvas->width,
                         briefing_rows(canvas_whole(canvas))});
    Bar top = {0};
    bar_add(&top, 9, INK_ACCENT,
            career_is_finished(career) ? (Label){"Career: champion"} : (Label){"Career"}, "");
    bar_add(&top, 8, INK_TEXT,
            label_format("%s %d", career_labels_star(canvas->look, true), career_stars(career)),
            label_format("/%d", EVENTS_STARS).text);
    bar_add(&top, 7, INK_GOOD, career_labels_next_prize(career), "")->right = true;
    bar_draw_top(&top, canvas);
    Bar bottom = {0};
    bar_add_hints(&bottom, career_event_open(career, self->chosen) ? hints : hints + 1, 0);
    bar_draw_bottom(&bottom, canvas);
}

static void uncover(Screen *screen, App *app)
{
    ((MapScreen *)screen)->career = own_career(app);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    MapScreen *const self = (MapScreen *)screen;
    event_setup_free(&self->setup);
    map_picture_free_tracks(self->tracks);
}

/* Someone who quits the race that they came straight to goes back to where they came from. */
void map_screen_open(App *app, int event, RunOptions run, uint64_t seed)
{
    MapScreen *const self = NEW(MapScreen, 1);
    self->screen = (Screen){.choose = choose,
                            .see_input = see_input,
                            .update = update,
                            .draw = draw,
                            .uncover = uncover,
                            .release = release};
    self->tracks = NEW(MapTracks, 1);
    self->run = run;
    self->seed = seed;
    app_push(app, &self->screen);
    self->chosen = event != MAP_SCREEN_NO_EVENT ? event : career_next_event(self->career, 0);
    self->screen.is_menu = event == MAP_SCREEN_NO_EVENT;
    if (!self->screen.is_menu)
        race_chosen(self, app, false);
}
