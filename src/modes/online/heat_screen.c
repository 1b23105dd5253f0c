#include "modes/online/heat_screen.h"

#include "app/menu.h"
#include "app/pause_screen.h"
#include "base/memory.h"
#include "modes/online/chat_screen.h"
#include "modes/online/heat_results.h"
#include "race/standings.h"
#include "view/palette.h"
#include "view/scenes/race_scene.h"

enum { FLAG_STEPS = 80, CLOSING_SECONDS = 20, STANDINGS_COLUMNS = 28 };
enum { NAME_COLUMNS = 10, SMALL_NAME_COLUMNS = 7 };

static const Help HELP = {
    .steers = STEERS_CAR,
    .does = {[ACTION_RESCUE] = HELP_AS_BOUND,
             [ACTION_VIEW] = HELP_AS_BOUND,
             [ACTION_PAUSE] = "menu; the race goes on"},
};

static const Help ITEMS_HELP = {
    .steers = STEERS_CAR,
    .does = {[ACTION_RESCUE] = HELP_AS_BOUND,
             [ACTION_VIEW] = HELP_AS_BOUND,
             [ACTION_ITEM] = HELP_AS_BOUND,
             [ACTION_PAUSE] = "menu; the race goes on"},
    .items = true,
};

static const Help WATCHING_HELP = {
    .does = {[ACTION_LEFT] = "follow the car behind",
             [ACTION_RIGHT] = "follow the car ahead",
             [ACTION_FOLLOW] = HELP_AS_BOUND,
             [ACTION_VIEW] = HELP_AS_BOUND,
             [ACTION_CHAT] = HELP_AS_BOUND,
             [ACTION_MUTE] = HELP_AS_BOUND,
             [ACTION_PAUSE] = "back to the lobby"},
};

typedef struct {
    Screen screen;
    Online *online;
    RaceScene scene;
    int entrants[RACE_RACERS_MAX];
    const char *names[RACE_RACERS_MAX];
    int followed;
    bool by_hand; /* in the step to come */
    Pad stepped_pad;
    Controls coming, controls;
    Driver autopilot, stepped_autopilot;
    int steps_since_flag;
    bool was_racing;
    bool on_standings; /* of a cup, which come after its race's results */
} HeatScreen;

void heat_screen_steer(Screen *screen, const App *app)
{
    HeatScreen *const self = (HeatScreen *)screen;
    Client *const client = &self->online->client;
    const Race *const race = &client->now.race;
    const int car = client->lineup.yours;
    self->was_racing = client_is_racing(client);
    screen->takes_pad = self->was_racing;
    screen->pauses = self->was_racing && !self->online->arguments->run.autopilot;
    self->by_hand = screen->pauses && app_top(app) == screen && !app->too_small;
    self->coming = (Controls){0};
    if (self->by_hand) {
        Player player = app->player;
        const double step_time = greater(app->now, self->online->stepped_at + SPORT_DT);
        self->coming = player_race(&player, race, car, &client->line, step_time);
        self->stepped_pad = player.pad;
    } else if (self->was_racing && self->online->arguments->run.autopilot) {
        self->stepped_autopilot = self->autopilot;
        self->coming = driver_controls(&self->stepped_autopilot, race, car, &client->line);
    }
    if (self->was_racing)
        client_drive(client, self->coming, screen->pauses && !self->by_hand);
}

/* Shows that a bot has the car, or that the race is closing, unless another notice is up. */
static void post_notice(HeatScreen *self, const Client *client)
{
    Notice *const notice = &self->scene.hud.notice;
    const int closes_in = client->now.closes_in;
    if (!client_is_racing(client) || notice->steps_left > 1)
        return;
    if (self->by_hand && client->now.stand_ins[client->lineup.yours])
        *notice = (Notice){{"A bot has your car: drive to take it"}, INK_ACCENT, 1};
    else if (closes_in > 0 && closes_in <= CLOSING_SECONDS)
        *notice = (Notice){label_format("%d s left to finish", closes_in), INK_BAD, 1};
}

void heat_screen_step(Screen *screen, App *app)
{
    HeatScreen *const self = (HeatScreen *)screen;
    const Client *const client = &self->online->client;
    const Race *const race = &client->now.race;
    const int car = client->lineup.yours;
    if (self->by_hand)
        app->player.pad = self->stepped_pad;
    self->autopilot = self->stepped_autopilot;
    self->controls = self->by_hand && !client->now.stand_ins[car]
                         ? self->coming
                         : race->racers[self->followed].controls;
    race_scene_step(&self->scene, race, &client->now.events, self->followed);
    post_notice(self, client);
    if (self->was_racing)
        telemetry_write_racer(&app->telemetry, race, car);
    self->steps_since_flag += car != NO_CAR && !client_is_racing(client);
}

static bool shows_results(const HeatScreen *self)
{
    const Client *const client = &self->online->client;
    return client->has_results ||
           (self->followed == client->lineup.yours && self->steps_since_flag >= FLAG_STEPS);
}

/* Whether a cup's standings are still to be shown, after this race's results. */
static bool standings_come_next(const HeatScreen *self)
{
    const Client *const client = &self->online->client;
    return client->has_results && client->lineup.programme.cup != NO_CHOICE && !self->on_standings;
}

static void follow(HeatScreen *self, int car)
{
    self->followed = car;
    race_scene_start(&self->scene, &self->online->client.now.race, car);
}

/* The car in the place ahead for 1, or behind for -1, round the ends. */
static int car_beside(const Race *race, int car, int way)
{
    return standings_at(race, 1 + modulo(race->racers[car].place - 1 - way, RACE_RACERS_MAX));
}

/* The arrows may still be held at the flag, so they leave a player's own car out. */
static void change_car(HeatScreen *self, Action action)
{
    const Client *const client = &self->online->client;
    const Race *const race = &client->now.race;
    const int way = menu_way(bindings_at(action)->menu);
    if (action == ACTION_FOLLOW)
        follow(self, (self->followed + 1) % RACE_RACERS_MAX);
    if (way == 0 || self->followed == client->lineup.yours)
        return;
    const int next = car_beside(race, self->followed, way);
    follow(self, next != client->lineup.yours ? next : car_beside(race, next, way));
}

static void turn_ready(Online *online, App *app)
{
    const bool ready = !online_me(online)->ready;
    client_ready(&online->client, ready);
    app_say(app, ready ? "You are in the next race"
                       : label_format("You skip the next race; %s joins it",
                                      app->player.keys.first[ACTION_SELECT].text)
                             .text);
}

static void act(Screen *screen, App *app, Action action)
{
    HeatScreen *const self = (HeatScreen *)screen;
    const Client *const client = &self->online->client;
    const bool watching = client->lineup.yours == NO_CAR && !client->has_results;
    if (client_is_racing(client) || action == ACTION_QUIT || action == ACTION_HELP ||
        action == ACTION_VIEW)
        pause_screen_game_action(app, action);
    else if (action == ACTION_SELECT && watching)
        turn_ready(self->online, app);
    else if (action == ACTION_SELECT && standings_come_next(self))
        self->on_standings = true;
    else if (action == ACTION_PAUSE || (action == ACTION_SELECT && shows_results(self)))
        app_pop(app);
    else if (!client->has_results)
        change_car(self, action);
}

static void capture(Screen *screen, App *app, Key key)
{
    const Action action = chat_screen_take_key(((HeatScreen *)screen)->online, app, key);
    if (action != ACTION_NONE)
        act(screen, app, action);
}

static void update(Screen *screen, App *app)
{
    const HeatScreen *const self = (const HeatScreen *)screen;
    const Client *const client = &self->online->client;
    const Help *const driving = client->now.race.items ? &ITEMS_HELP : &HELP;
    screen->help = client_is_racing(client) ? driving : &WATCHING_HELP;
    self->online->at_results = shows_results(self);
    screen->capture =
        shows_results(self) || self->followed != client->lineup.yours ? capture : NULL;
    app->player.camera =
        race_scene_camera(&self->scene, app->settings.viewing.viewpoint,
                          &self->online->client.track, app->player.viewport, app->look);
}

/* A roomy window has the log under the results. Returns what is left for those. */
static Rect draw_log(const HeatScreen *self, Canvas *canvas)
{
    const ChatLog *const log = &self->online->log;
    Rect area = bar_between(canvas_whole(canvas));
    if (!online_is_roomy(canvas))
        return canvas_whole(canvas);
    const int most = canvas->height / 4 - 1;
    const int rows = lesser_int(chat_log_rows(log, canvas->look, area.width), most);
    chat_log_draw(log, canvas, (Rect){0, area.y + area.height - rows, area.width, rows});
    area.height -= rows;
    return area;
}

static bool shows_podium(const HeatScreen *self, const Canvas *canvas)
{
    return self->on_standings && heat_results_end_cup(&self->online->client) &&
           online_is_roomy(canvas);
}

/* The podium takes the place of the race, with the standings beside it. */
static void draw_standings(const HeatScreen *self, Canvas *canvas, Panel *panel, Rect area)
{
    const Client *const client = &self->online->client;
    const Programme *const programme = &client->lineup.programme;
    const char *const title = builtin_cup(programme->cup)->title;
    panel->title = heat_results_end_cup(client)
                       ? label_format("%s: final", title)
                       : label_format("%s after race %d", title, programme->cup_race + 1);
    if (shows_podium(self, canvas)) {
        Bar keys = {0};
        if (panel->hints != NULL)
            bar_add_hints(&keys, panel->hints, 0);
        bar_draw_bottom(&keys, canvas);
        panel->hints = NULL;
        heat_results_draw_podium(
            canvas,
            (Rect){STANDINGS_COLUMNS, area.y, area.width - STANDINGS_COLUMNS - 1, area.height},
            client, self->entrants);
        area.width = STANDINGS_COLUMNS;
    }
    heat_results_add_cup(panel, canvas, client, lesser_int(area.height - 2, PANEL_ROWS_MAX));
    panel_draw(panel, canvas, area);
}

static void draw_results(const HeatScreen *self, const App *app, Canvas *canvas)
{
    const Client *const client = &self->online->client;
    const Hint hints[] = {
        HINT(app, ACTION_SELECT, standings_come_next(self) ? "standings" : "lobby"),
        client->has_results ? HINT(app, ACTION_QUIT, "quit") : HINT(app, ACTION_FOLLOW, "watch"),
        chat_screen_hint(self->online, app),
        chat_screen_mute_hint(self->online, app),
        {NULL, NULL}};
    Panel panel = {.title = heat_results_title(client),
                   .hints = app_top(app) == &self->screen ? hints : NULL};
    const Rect area = draw_log(self, canvas);
    if (self->on_standings) {
        draw_standings(self, canvas, &panel, area);
        return;
    }
    heat_results_add(&panel, canvas, client, self->entrants);
    panel_draw(&panel, canvas, area);
}

static void draw_watching(const HeatScreen *self, const App *app, Canvas *canvas)
{
    const bool ready = online_me(self->online)->ready;
    const bool latecomer = self->online->client.lineup.yours == NO_CAR;
    Hint hints[6] = {MENU_HINT(app, MENU_BACK, "lobby"), chat_screen_hint(self->online, app)};
    int count = hints[1].key != NULL ? 2 : 1;
    hints[count++] = HINT(app, ACTION_FOLLOW, "car");
    if (latecomer)
        hints[count++] = HINT(app, ACTION_SELECT, ready ? "skip" : "race next");
    hints[count] = HINT(app, ACTION_VIEW, "view");
    const int name_columns = online_is_roomy(canvas) ? NAME_COLUMNS : SMALL_NAME_COLUMNS;
    Bar bar = {0};
    bar_add(&bar, 99, INK_GOOD, (Label){" Watching "}, "")->pen.style = STYLE_REVERSE;
    bar_add(&bar, 70, palette_livery(self->entrants[self->followed])->bright,
            label_fit(canvas->look, self->names[self->followed], name_columns), "");
    if (ready)
        bar_add(&bar, 60, INK_TEXT, (Label){""}, "You race next");
    bar_add_hints(&bar, hints, 62);
    bar_draw_bottom(&bar, canvas);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const HeatScreen *const self = (const HeatScreen *)screen;
    const Client *const client = &self->online->client;
    const Hint hints[] = {{app->player.keys.drive.text, "drive"}, HINT(app, ACTION_HELP, "help"),
                          HINT(app, ACTION_RESCUE, "rescue"),     HINT(app, ACTION_PAUSE, "menu"),
                          HINT(app, ACTION_QUIT, "quit"),         {NULL, NULL}};
    const bool own = self->followed == client->lineup.yours;
    const bool on_top = app_top(app) == screen;
    const RaceView race_view = {.race = &client->now.race,
                                .entrants = self->entrants,
                                .names = self->names,
                                .player = self->followed,
                                .controls = self->controls,
                                .latched = self->by_hand && pad_latched(&app->player.pad),
                                .hints = client->now.race.tick < 0 ? hints : hints + 1,
                                .covered = !on_top || !own || shows_results(self),
                                .people = client->lineup.people,
                                .keys = player_prompts(&app->player),
                                .viewing = app->settings.viewing};
    if (!shows_podium(self, canvas))
        race_scene_draw(&self->scene, canvas, app->player.viewport, &race_view);
    if ((on_top || app_top(app) == self->online->chat) && shows_results(self))
        draw_results(self, app, canvas);
    else if (on_top && !own)
        draw_watching(self, app, canvas);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    HeatScreen *const self = (HeatScreen *)screen;
    self->online->race = NULL;
    race_scene_free(&self->scene);
}

/* The player's car, or else the leading person's. */
static int first_to_follow(const Client *client)
{
    int car = client->lineup.yours;
    for (int place = 1; place <= RACE_RACERS_MAX && car == NO_CAR; place++)
        if (client->lineup.people[standings_at(&client->now.race, place)])
            car = standings_at(&client->now.race, place);
    return greater_int(0, car);
}

Screen *heat_screen(Online *online)
{
    HeatScreen *const self = NEW(HeatScreen, 1);
    const Client *const client = &online->client;
    self->screen = (Screen){.act = act,
                            .update = update,
                            .draw = draw,
                            .release = release,
                            .help = &HELP,
                            .live = true};
    self->online = online;
    self->followed = first_to_follow(client);
    self->autopilot = self->stepped_autopilot = driver_autopilot();
    self->steps_since_flag = client_is_racing(client) ? 0 : FLAG_STEPS;
    heat_results_pick_colours(&client->lineup, self->entrants);
    for (int car = 0; car < RACE_RACERS_MAX; car++)
        self->names[car] = client->lineup.names[car];
    race_scene_start(&self->scene, &client->now.race, self->followed);
    online->race = &self->screen;
    return &self->screen;
}
