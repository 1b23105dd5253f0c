#include "modes/online/lobby_screen.h"

#include <stdlib.h>

#include "app/help_screen.h"
#include "app/menu.h"
#include "base/memory.h"
#include "modes/online/board_screen.h"
#include "modes/online/chat_screen.h"
#include "modes/online/heat_screen.h"
#include "modes/online/lobby_rows.h"
#include "modes/online/player_list.h"
#include "modes/online/rooms_screen.h"
#include "modes/online/server_news.h"
#include "modes/online/voting.h"
#include "modes/race/garage.h"
#include "modes/race/race_screen.h"
#include "view/scenes/preview.h"

enum { MENU_COLUMNS = 21, RULES_COLUMNS = 29, LOG_ROWS_MAX = 12, PRACTICE_LAPS = 10 };

static const Help HELP = {
    .steers = STEERS_CAR,
    .does = {[ACTION_RESCUE] = HELP_AS_BOUND,
             [ACTION_QUIT] = "leave",
             [ACTION_CHAT] = HELP_AS_BOUND,
             [ACTION_MUTE] = HELP_AS_BOUND,
             [ACTION_SELECT] = "select; on Ready, ready or not",
             [ACTION_GHOST] = "best laps",
             [ACTION_WATCH] = "back to the race or its results"},
};

typedef struct {
    Screen screen;
    Online *online;
    LobbyForm form;
    Preview *preview;
    Programme previewed;
    Garage garage;
    Voting voting;
    Help practice_help;
} LobbyScreen;

/* The preview is of the next race's track, which the votes decide. */
static void update(Screen *screen, App *app)
{
    (void)app;
    LobbyScreen *const self = (LobbyScreen *)screen;
    const Client *const client = &self->online->client;
    const Programme *const next = &client->room.next;
    const Track *const track = &self->preview->track;
    screen->is_menu = false;
    if (!client->in_room) {
        garage_show(&self->garage, NULL, NULL);
        self->online->in_garage = false;
        return;
    }
    if (!vote_same(self->previewed.track, next->track) ||
        self->previewed.rules.reverse != next->rules.reverse)
        preview_show(self->preview, online_next_track(self->online));
    self->previewed = *next;
    garage_show(&self->garage, self->form.chosen == LOBBY_VEHICLE ? track : NULL,
                message_vehicle_on(track, self->online->wishes.vehicle));
    self->online->in_garage = garage_is_open(&self->garage);
}

static void set_practising(Online *online, bool practising)
{
    if (online->wishes.practising == practising)
        return;
    online->wishes.practising = practising;
    client_wish(&online->client, online->wishes);
}

/* The trial's keys go on to it as they would with no `capture`, but for the one that opens chat. */
static void capture_practice(Screen *screen, App *app, Key key)
{
    const Action action = bindings_action(&app->player.pad.settings.keymap, key);
    if (!chat_screen_take_driver_key((Online *)app->feed, app, key) && action != ACTION_NONE &&
        bindings_fires(key, action))
        screen->act(screen, app, action);
}

/* Quitting the trial comes back to the lobby, which until then counts as a menu. */
static void practise(LobbyScreen *self, App *app)
{
    Online *const online = self->online;
    Track track = online_next_track(online);
    RaceChoices choices = online->arguments->race;
    choices.vehicle = message_vehicle_on(&track, online->wishes.vehicle);
    choices.laps = PRACTICE_LAPS;
    set_practising(online, true);
    self->screen.is_menu = true;
    Screen *const trial = race_screen_trial(app, &track, choices, online->arguments->run, NULL);
    self->practice_help = *trial->help;
    if (chat_screen_driver_hint(online, app).key != NULL)
        self->practice_help.does[ACTION_CHAT] = "stop to chat";
    trial->help = &self->practice_help;
    trial->capture = capture_practice;
    online->practice = trial;
    app_push(app, trial);
}

/* After practice, or a vote from the grid, the next thing to do is to be ready. */
static void uncover(Screen *screen, App *app)
{
    (void)app;
    LobbyScreen *const self = (LobbyScreen *)screen;
    set_practising(self->online, false);
    if (self->voting.cast || self->online->practice != NULL)
        self->form.chosen = LOBBY_READY;
    self->online->practice = NULL;
    self->voting.cast = false;
}

static void select_row(LobbyScreen *self, App *app)
{
    Online *const online = self->online;
    LobbyRow *const chosen = &self->form.chosen;
    if (*chosen == LOBBY_VOTE)
        voting_browse(&self->voting, online, app);
    else if (*chosen == LOBBY_PRACTISE)
        practise(self, app);
    else if (*chosen == LOBBY_BOARD)
        app_push(app, board_screen(online));
    else if (*chosen == LOBBY_RULES)
        *chosen = LOBBY_FORMAT;
    else if (lobby_rows_on_rules(&self->form))
        *chosen = LOBBY_READY;
    else
        client_ready(&online->client, !online_me(online)->ready);
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    LobbyScreen *const self = (LobbyScreen *)screen;
    Online *const online = self->online;
    const Client *const client = &online->client;
    update(screen, app);
    self->form.chosen = lobby_rows_move(&self->form, action);
    if (lobby_rows_on_rules(&self->form) && menu_goes_back(action))
        self->form.chosen = LOBBY_RULES;
    else if (action == MENU_QUIT)
        app_pop(app);
    else if (action == MENU_HELP)
        app_push(app, help_screen(&HELP));
    else if (action == MENU_SELECT && (self->form.chosen == LOBBY_ROOMS || !client->in_room))
        app_push(app, rooms_screen(online));
    else if (!client->in_room)
        return;
    else if (action == MENU_LEFT || action == MENU_RIGHT)
        lobby_rows_turn(&self->form, app, action);
    else if (action == MENU_WATCH && client->has_race)
        app_push(app, heat_screen(online));
    else if (action == MENU_GHOST)
        app_push(app, board_screen(online));
    else if (action == MENU_SELECT)
        select_row(self, app);
}

static void capture(Screen *screen, App *app, Key key)
{
    const Action action = chat_screen_take_key(((LobbyScreen *)screen)->online, app, key);
    if (action != ACTION_NONE)
        choose(screen, app, bindings_at(action)->menu);
}

static bool select_readies(const LobbyScreen *self)
{
    return self->form.chosen == LOBBY_READY || self->form.chosen == LOBBY_VEHICLE;
}

/* How to be ready, from a row on which the select key does something else. */
static Label way_to_ready(const RoomView *room)
{
    if (room->racing)
        return (Label){"A race is on. Be ready for the next."};
    if (room->starts_in > 0)
        return label_format("Starting in %d s. Go to Ready to race.", room->starts_in);
    return room->count > 1 ? (Label){"Go to Ready when you want to race."}
                           : (Label){"Wait, or go to Ready to race bots."};
}

static Label status_of(const LobbyScreen *self, const App *app)
{
    const Online *const online = self->online;
    const RoomView *const room = &online->client.room;
    const bool ready = online_me(online)->ready;
    const char *const key = app->player.keys.first[ACTION_SELECT].text;
    const Label explanation = lobby_rows_explain(&self->form, app->look);
    if (room->closing)
        return (Label){"The server starts no more races."};
    if (explanation.text[0] != '\0' && room->starts_in == 0)
        return explanation;
    if (!ready && !select_readies(self))
        return way_to_ready(room);
    if (room->racing)
        return ready ? (Label){"A race is on. You are in the next."}
                     : label_format("A race is on. %s joins the next.", key);
    if (room->starts_in > 0)
        return ready ? label_format("The race starts in %d s.", room->starts_in)
                     : label_format("Starting in %d s. %s to take part.", room->starts_in, key);
    if (ready)
        return room->count < online->wishes.players
                   ? label_format("Waiting for %d players.", online->wishes.players)
                   : (Label){"Starting..."};
    return label_format(room->count > 1 ? "Press %s when you are ready."
                                        : "Wait for others, or %s to race bots.",
                        key);
}

static const char *how_others_join(const Online *online, const App *app)
{
    if (store_is_guest(app->store))
        return "Others come in over ssh, as you did.";
    return online->arguments->socket != NULL
               ? "Others run hairpin join, with the same --socket."
               : "Others log in to this account and run hairpin join. For "
                 "guests, see man hairpin-host.";
}

/* In a small window the rules and the log go under it, unless the garage is open. */
static Rect menu_area(const LobbyScreen *self, const Canvas *canvas)
{
    if (online_is_roomy(canvas))
        return preview_list_area(canvas);
    const int below =
        garage_is_open(&self->garage) ? 0 : 2 + (canvas->height - CANVAS_ROWS_MIN) / 2;
    return (Rect){0, 2, lobby_rows_on_rules(&self->form) ? RULES_COLUMNS : MENU_COLUMNS,
                  canvas->height - 3 - below};
}

/* In a roomy window the players are listed under the menu. Returns how many rows the menu has. */
static int add_rows(const LobbyScreen *self, const App *app, Panel *menu, const Canvas *canvas)
{
    const RoomView *const room = &self->online->client.room;
    const int columns = menu_area(self, canvas).width - 2;
    lobby_rows_add(&self->form, menu, canvas->look, columns);
    const int count = menu->count;
    if (!online_is_roomy(canvas))
        return count;
    while (menu->count <= LOBBY_FORMAT)
        panel_add(menu, ROW_TEXT, (Label){""});
    player_list_add(menu, canvas->look, room, columns,
                    lesser_int(canvas->height - 3, PANEL_ROWS_MAX) - menu->count);
    if (room->count == 1) {
        panel_add(menu, ROW_TEXT, (Label){""});
        panel_add_wrapped(menu, canvas->look, ROW_DIM,
                          "A bell rings when someone comes, even as you practise.", columns);
        panel_add_wrapped(menu, canvas->look, ROW_DIM, how_others_join(self->online, app), columns);
    }
    return count;
}

static void take_mouse(Screen *screen, App *app, const Input *input)
{
    LobbyScreen *const self = (LobbyScreen *)screen;
    Online *const online = self->online;
    if (input->kind != INPUT_POINTER || !online->client.in_room)
        return;
    const Canvas size = app_canvas_size(app);
    Panel menu = {0};
    update(screen, app);
    const int count = add_rows(self, app, &menu, &size);
    const GarageClick click =
        garage_click(&self->garage, &size, &menu, menu_area(self, &size), input->pointer);
    if (click.vehicle != NULL) {
        online->wishes.vehicle = vehicle_index(click.vehicle);
        client_wish(&online->client, online->wishes);
    } else if (click.turn != MENU_NONE && lobby_rows_has_values(self->form.chosen)) {
        lobby_rows_turn(&self->form, app, click.turn);
    } else if (click.row == menu.focus) {
        choose(screen, app, MENU_SELECT);
    } else if (click.row >= 0 && click.row < count) {
        self->form.chosen = lobby_rows_at(&self->form, click.row);
    }
}

/* The first row of an area has the rules, and the rest the log. */
static void draw_rules_and_log(const LobbyScreen *self, Canvas *canvas, Rect area)
{
    const Pen pen = {INK_TEXT, INK_PANEL, STYLE_BOLD};
    canvas_fill(canvas, bar_top_line(area), pen);
    canvas_text(canvas, area.x + 1, area.y, area.width - 2,
                lobby_rows_summary(&self->form, area.width - 2).text, pen);
    chat_log_draw(&self->online->log, canvas,
                  (Rect){area.x, area.y + 1, area.width, area.height - 1});
}

/* The picture is drawn as if the window ended above the log. */
static void draw_roomy(const LobbyScreen *self, Canvas *canvas, const Panel *menu)
{
    static const Hint none[] = {{NULL, NULL}};
    const Rect rows = menu_area(self, canvas);
    const int below = lesser_int(canvas->height / 4, LOG_ROWS_MAX) + 1;
    Canvas upper = *canvas;
    upper.height -= below - 1;
    preview_draw(self->preview, &upper, &(Panel){.hints = none});
    panel_draw_rows(menu, canvas, rows);
    draw_rules_and_log(
        self, canvas,
        (Rect){rows.width, canvas->height - 1 - below, canvas->width - rows.width, below});
}

static void draw_small(const LobbyScreen *self, Canvas *canvas, const Panel *menu)
{
    const Rect rows = menu_area(self, canvas);
    const Rect right = {rows.width, rows.y, lesser_int(canvas->width - rows.width, 40),
                        rows.height};
    const int bottom = rows.y + rows.height;
    Panel players = {0};
    if (!lobby_rows_on_rules(&self->form))
        player_list_add(&players, canvas->look, &self->online->client.room, right.width - 2,
                        right.height);
    panel_draw_rows(menu, canvas, rows);
    panel_draw_rows(&players, canvas, right);
    draw_rules_and_log(self, canvas, (Rect){0, bottom, canvas->width, canvas->height - 1 - bottom});
}

static void draw_room(const LobbyScreen *self, const App *app, Canvas *canvas)
{
    Panel menu = {0};
    (void)add_rows(self, app, &menu, canvas);
    if (garage_is_open(&self->garage))
        garage_draw(&self->garage, 0, canvas, &menu, menu_area(self, canvas));
    else if (online_is_roomy(canvas))
        draw_roomy(self, canvas, &menu);
    else
        draw_small(self, canvas, &menu);
    Bar top = {0};
    bar_add(&top, 2, INK_ACCENT, label_format("Room %s", self->online->client.room.name.text), "");
    bar_add(&top, 1, INK_TEXT, label_format("Next: %s", self->preview->track.info.name), "")
        ->right = true;
    bar_draw_top(&top, canvas);
}

static const char *what_select_does(const LobbyScreen *self)
{
    const LobbyRow chosen = self->form.chosen;
    if (!self->online->client.in_room)
        return "rooms";
    if (select_readies(self))
        return online_me(self->online)->ready ? "wait" : "ready";
    if (lobby_rows_on_rules(&self->form))
        return "done";
    return chosen == LOBBY_PRACTISE ? "drive" : "open";
}

static void draw_hints(const LobbyScreen *self, const App *app, Canvas *canvas)
{
    const Client *const client = &self->online->client;
    const Hint all[] = {
        MENU_HINT(app, MENU_SELECT, what_select_does(self)),
        lobby_rows_on_rules(&self->form)
            ? MENU_HINT(app, MENU_BACK, "back")
            : MENU_HINT(app, MENU_QUIT, app->screens[0] == &self->screen ? "leave" : "menu"),
        chat_screen_hint(self->online, app),
        client->has_race ? MENU_HINT(app, MENU_WATCH, client->has_results ? "results" : "watch")
                         : (Hint){NULL, NULL},
        {app->player.keys.drive.text, "change"},
        chat_screen_mute_hint(self->online, app),
        MENU_HINT(app, MENU_HELP, "help")};
    Hint hints[COUNT_OF(all) + 1] = {{NULL, NULL}};
    for (int i = 0, count = 0; i < COUNT_OF(all) && app_top(app) == &self->screen; i++)
        if (all[i].key != NULL)
            hints[count++] = all[i];
    Bar keys = {0};
    bar_add_hints(&keys, hints, 10);
    bar_draw_bottom(&keys, canvas);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const LobbyScreen *const self = (const LobbyScreen *)screen;
    const Client *const client = &self->online->client;
    Label status =
        client->wanted.text[0] != '\0' ? (Label){"Going in..."} : (Label){"You are in no room."};
    if (client->in_room) {
        draw_room(self, app, canvas);
        status = status_of(self, app);
    }
    canvas_text(canvas, 1, 1, canvas->width - 1, status.text,
                (Pen){INK_GOOD, INK_PANEL, STYLE_BOLD});
    draw_hints(self, app, canvas);
}

static void open_feed(Screen *screen, App *app)
{
    app->feed = &((LobbyScreen *)screen)->online->feed;
}

static void release(Screen *screen, App *app)
{
    LobbyScreen *const self = (LobbyScreen *)screen;
    app->feed = NULL;
    online_free(self->online);
    voting_free(&self->voting);
    preview_free(self->preview);
    free(self->preview);
}

Screen *lobby_screen(Online *online)
{
    LobbyScreen *const self = NEW(LobbyScreen, 1);
    self->screen = (Screen){.capture = capture,
                            .choose = choose,
                            .see_input = take_mouse,
                            .update = update,
                            .draw = draw,
                            .open = open_feed,
                            .uncover = uncover,
                            .release = release,
                            .menu_name = "lobby"};
    self->online = online;
    self->preview = NEW(Preview, 1);
    self->form = (LobbyForm){online, &self->preview->track, LOBBY_READY};
    online->feed.pump = server_news_pump;
    online->lobby = &self->screen;
    return &self->screen;
}
