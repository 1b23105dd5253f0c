#include "modes/online/lobby_screen.h"

#include <stdlib.h>

#include "app/help_screen.h"
#include "app/menu.h"
#include "base/memory.h"
#include "cli/race_setup.h"
#include "modes/online/board_screen.h"
#include "modes/online/heat_screen.h"
#include "modes/online/rooms_screen.h"
#include "modes/online/server_news.h"
#include "modes/race/garage.h"
#include "modes/race/track_picker.h"
#include "track/builtin.h"
#include "view/scenes/preview.h"

enum { READY, VOTE, LAPS, VEHICLE, BOTS, BOARD, ROOMS, ROW_COUNT };
enum { LAPS_OFFERED = 10, VALUE_COLUMNS = 9, MENU_COLUMNS = 21 };
enum { ROOMY_COLUMNS = 64, ROOMY_ROWS = 21, VOTES_COLUMNS = 27 };

static const Help HELP = {
    .steers = STEERS_CAR,
    .does = {[ACTION_RESCUE] = HELP_AS_BOUND,
             [ACTION_QUIT] = "leave",
             [ACTION_SELECT] = "ready, or not",
             [ACTION_GHOST] = "best laps",
             [ACTION_WATCH] = "back to the race or its results"},
};

typedef struct {
    Screen screen;
    Online *online;
    int chosen;
    Preview *preview;
    Garage garage;
    int previewed; /* the track, or NO_CHOICE */
    int browsed;   /* the track that is chosen in the grid */
} LobbyScreen;

/* The preview is of the next race's track, which the votes decide. */
static void update(Screen *screen, App *app)
{
    (void)app;
    LobbyScreen *const self = (LobbyScreen *)screen;
    const int track = self->online->client.room.next.course.track;
    if (self->online->client.in_room && self->previewed != track) {
        preview_show(self->preview, race_setup_builtin(track));
        self->previewed = track;
    }
    const Client *const client = &self->online->client;
    garage_show(&self->garage,
                client->in_room && self->chosen == VEHICLE ? &self->preview->track : NULL,
                vehicle_at(client->room.next.course.vehicle));
}

static bool is_rule(int row)
{
    return row == LAPS || row == VEHICLE || row == BOTS;
}

/* Says why not, if the chosen row is not this player's to change. */
static bool may_change(const LobbyScreen *self, App *app)
{
    const RoomView *const room = &self->online->client.room;
    if (!is_rule(self->chosen) || room->you == 0)
        return true;
    app_say(app, label_format("%s came first, and so sets that", room->players[0].name).text);
    return false;
}

static void change(LobbyScreen *self, App *app, MenuAction action)
{
    Client *const client = &self->online->client;
    Wishes *const wishes = &self->online->wishes;
    update(&self->screen, app);
    if (!may_change(self, app))
        return;
    if (self->chosen == LAPS)
        wishes->laps = 1 + menu_turn((wishes->laps > 0 ? wishes->laps : client->room.next.laps) - 1,
                                     LAPS_OFFERED, action);
    else if (self->chosen == VEHICLE)
        wishes->course.vehicle = vehicle_index(
            plan_next_vehicle(&self->preview->track.info,
                              vehicle_at(client->room.next.course.vehicle), menu_way(action)));
    else if (self->chosen == BOTS)
        wishes->difficulty = menu_turn(wishes->difficulty, DIFFICULTY_COUNT, action);
    else if (self->chosen == READY || self->chosen == VOTE)
        wishes->course.track = NO_CHOICE + menu_turn(wishes->course.track - NO_CHOICE,
                                                     names_count(builtin_track_name) + 1, action);
    client_wish(client, *wishes);
}

static void cast_vote(void *context, App *app, const Catalogue *catalogue)
{
    (void)catalogue;
    const LobbyScreen *const self = context;
    self->online->wishes.course.track = self->browsed;
    client_wish(&self->online->client, self->online->wishes);
    app_pop(app);
}

static void browse_tracks(LobbyScreen *self, App *app)
{
    const int voted = self->online->wishes.course.track;
    self->browsed = voted != NO_CHOICE ? voted : self->online->client.room.next.course.track;
    app_push(app,
             track_picker(app, (Picking){"Vote: choose a track", "vote", CATALOGUE_BUILTIN_TRACKS,
                                         &self->browsed, self, cast_vote, NULL, 0}));
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    LobbyScreen *const self = (LobbyScreen *)screen;
    Online *const online = self->online;
    Client *const client = &online->client;
    self->chosen = menu_move(self->chosen, ROW_COUNT, action);
    if (action == MENU_QUIT)
        app_pop(app);
    else if (action == MENU_HELP)
        app_push(app, help_screen(&HELP));
    else if (action == MENU_SELECT && (self->chosen == ROOMS || !client->in_room))
        app_push(app, rooms_screen(online));
    else if (!client->in_room)
        return;
    else if (action == MENU_LEFT || action == MENU_RIGHT)
        change(self, app, action);
    else if (action == MENU_WATCH && client->has_race)
        app_push(app, heat_screen(online));
    else if (action == MENU_GHOST || (action == MENU_SELECT && self->chosen == BOARD))
        app_push(app, board_screen(online));
    else if (action == MENU_SELECT && self->chosen == VOTE)
        browse_tracks(self, app);
    else if (action == MENU_SELECT)
        client_ready(client, !online_me(online)->ready);
}

static Label status_of(const Online *online, const App *app)
{
    const RoomView *const room = &online->client.room;
    const bool ready = online_me(online)->ready;
    const char *const key = app->player.keys.first[ACTION_SELECT].text;
    if (room->racing)
        return ready ? (Label){"A race is on. You are in the next."}
                     : label_format("A race is on. %s joins the next.", key);
    if (room->starts_in > 0)
        return ready ? label_format("The race starts in %d s.", room->starts_in)
                     : label_format("Starting in %d s. %s to take part.", room->starts_in, key);
    if (ready)
        return label_format("Waiting for %d players.", online->wishes.players);
    return label_format(room->count > 1 ? "Press %s when you are ready."
                                        : "Wait for others, or %s to race bots.",
                        key);
}

static void add_menu(const LobbyScreen *self, Panel *panel, Look look, bool roomy)
{
    const RoomView *const room = &self->online->client.room;
    const int vote = self->online->wishes.course.track;
    const struct {
        const char *name;
        Label value;
    } rows[ROW_COUNT] = {
        [READY] = {"Ready", online_me(self->online)->ready ? (Label){"yes"} : (Label){"not yet"}},
        [VOTE] = {"Vote", vote != NO_CHOICE ? label_capital(builtin_track_name(vote))
                                            : (Label){"any track"}},
        [LAPS] = {"Laps", label_format("%d", room->next.laps)},
        [VEHICLE] = {roomy ? "Vehicle" : "Drive",
                     label_format("%s", vehicle_name(room->next.course.vehicle))},
        [BOTS] = {"Bots", label_format("%s", driver_difficulty_name(room->next.difficulty))},
        [BOARD] = {"Best laps...", {""}},
        [ROOMS] = {"Other rooms...", {""}},
    };
    for (int i = 0; i < ROW_COUNT; i++) {
        const bool fixed = is_rule(i) && room->you != 0;
        const bool arrows = i == VOTE || (is_rule(i) && !fixed && i == self->chosen);
        const RowKind resting = fixed ? ROW_DIM : ROW_TEXT;
        panel_add(panel, i == self->chosen ? ROW_CHOSEN : resting,
                  label_format("%-*s%s", roomy ? 11 : 6, rows[i].name,
                               label_choice(look, rows[i].value.text, VALUE_COLUMNS, arrows).text));
    }
}

static void add_player(Panel *panel, Look look, const RoomView *room, int index, int columns)
{
    const RoomPlayer *const player = &room->players[index];
    const bool votes = columns >= VOTES_COLUMNS;
    const char *mark = look.unicode ? "·" : ".";
    if (player->ready || player->racing)
        mark = player->ready ? (look.unicode ? "✓" : "+") : "*";
    const Label vote =
        player->vote != NO_CHOICE ? label_capital(builtin_track_name(player->vote)) : (Label){""};
    const Label name = label_fit(look, player->name, columns - 6 - (votes ? VALUE_COLUMNS + 1 : 0));
    const Ink other = index == room->you ? INK_ACCENT : INK_TEXT;
    panel_add(panel, ROW_TEXT,
              label_format("%s %s %-*s%3d", mark, name.text, votes ? VALUE_COLUMNS + 1 : 0,
                           votes ? vote.text : "", player->points))
        ->ink = player->ready ? INK_GOOD : other;
}

/* If the room's players do not all fit, the last row shown is always this player's own. */
static void add_players(Panel *panel, Look look, const RoomView *room, int columns, int rows)
{
    int ready = 0;
    for (int i = 0; i < room->count; i++)
        ready += room->players[i].ready;
    const bool votes = columns >= VOTES_COLUMNS;
    panel_add(panel, ROW_DIM,
              label_format("%-*s%sPts", columns - 3 - (votes ? VALUE_COLUMNS + 1 : 0),
                           label_format("%d/%d ready", ready, room->count).text,
                           votes ? "Vote      " : ""));
    const int shown = lesser_int(room->count, rows - 1);
    for (int i = 0; i < shown; i++)
        add_player(panel, look, room, i == shown - 1 ? greater_int(i, room->you) : i, columns);
}

static const char *how_others_join(const Online *online, const App *app)
{
    if (online_is_guest(app))
        return "Others come in over ssh, as you did.";
    return online->arguments->socket != NULL
               ? "Others run hairpin join, with the same --socket."
               : "Others log in to this account and run hairpin join. For "
                 "guests, see man hairpin-host.";
}

static bool is_roomy(const Canvas *canvas)
{
    return canvas->width >= ROOMY_COLUMNS && canvas->height >= ROOMY_ROWS;
}

static Rect menu_area(const Canvas *canvas)
{
    return is_roomy(canvas) ? preview_list_area(canvas)
                            : (Rect){0, 2, MENU_COLUMNS, canvas->height - 3};
}

/* In a roomy window the players are listed under the menu. */
static void add_rows(const LobbyScreen *self, const App *app, Panel *menu, const Canvas *canvas)
{
    const RoomView *const room = &self->online->client.room;
    add_menu(self, menu, canvas->look, is_roomy(canvas));
    if (!is_roomy(canvas))
        return;
    panel_add(menu, ROW_TEXT, (Label){""});
    add_players(menu, canvas->look, room, preview_list_columns(canvas),
                lesser_int(canvas->height - 3, PANEL_ROWS_MAX) - menu->count);
    if (room->count == 1) {
        panel_add(menu, ROW_TEXT, (Label){""});
        panel_add_wrapped(menu, canvas->look, ROW_DIM, how_others_join(self->online, app),
                          preview_list_columns(canvas));
    }
}

static void take_mouse(Screen *screen, App *app, const Input *input)
{
    LobbyScreen *const self = (LobbyScreen *)screen;
    Online *const online = self->online;
    if (input->kind != INPUT_POINTER || !online->client.in_room)
        return;
    const Canvas size = {
        .width = app->window.width, .height = app->window.height, .look = app->look};
    Panel menu = {0};
    update(screen, app);
    add_rows(self, app, &menu, &size);
    const GarageClick click =
        garage_click(&self->garage, &size, &menu, menu_area(&size), input->pointer);
    if (click.vehicle != NULL && may_change(self, app)) {
        online->wishes.course.vehicle = vehicle_index(click.vehicle);
        client_wish(&online->client, online->wishes);
    } else if (click.turn != MENU_NONE && (self->chosen == VOTE || is_rule(self->chosen))) {
        change(self, app, click.turn);
    } else if (click.row >= 0 && click.row < ROW_COUNT) {
        self->chosen = click.row;
    }
}

static void draw_room(const LobbyScreen *self, const App *app, Canvas *canvas, const Hint hints[])
{
    const RoomView *const room = &self->online->client.room;
    const Track *const track = &self->preview->track;
    const Rect rows = menu_area(canvas);
    Panel menu = {.hints = hints};
    add_rows(self, app, &menu, canvas);
    if (garage_is_open(&self->garage)) {
        garage_draw(&self->garage, canvas, &menu, rows);
    } else if (is_roomy(canvas)) {
        preview_draw(self->preview, canvas, &menu);
    } else {
        const Rect right = {rows.width, rows.y, lesser_int(canvas->width - rows.width, 40),
                            rows.height};
        Panel players = {0};
        add_players(&players, canvas->look, room, right.width - 2, right.height);
        panel_draw_rows(&menu, canvas, rows);
        panel_draw_rows(&players, canvas, right);
    }
    Bar top = {0};
    bar_add(&top, 2, INK_ACCENT, label_format("Room %s", room->name.text), "");
    bar_add(&top, 1, INK_TEXT, label_format("Next: %s", track->info.name), "")->right = true;
    bar_draw_top(&top, canvas);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const LobbyScreen *const self = (const LobbyScreen *)screen;
    const Client *const client = &self->online->client;
    const char *does = "rooms";
    if (client->in_room)
        does = self->chosen == VOTE || self->chosen == BOARD || self->chosen == ROOMS
                   ? "open"
                   : (online_me(self->online)->ready ? "wait" : "ready");
    const Hint change = {app->player.keys.drive.text, "change"};
    const Hint watch = MENU_HINT(app, MENU_WATCH, client->has_results ? "results" : "watch");
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, does),
                          MENU_HINT(app, MENU_QUIT, "leave"),
                          client->has_race ? watch : change,
                          client->has_race ? change : MENU_HINT(app, MENU_HELP, "help"),
                          {NULL, NULL}};
    Label status =
        client->wanted.text[0] != '\0' ? (Label){"Going in..."} : (Label){"You are in no room."};
    if (client->in_room) {
        draw_room(self, app, canvas, hints);
        status = status_of(self->online, app);
    }
    canvas_text(canvas, 1, 1, canvas->width - 1, status.text,
                (Pen){INK_GOOD, INK_PANEL, STYLE_BOLD});
    Bar keys = {0};
    if (app_top(app) == screen)
        bar_add_hints(&keys, hints, 10);
    bar_draw_bottom(&keys, canvas);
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
    preview_free(self->preview);
    free(self->preview);
}

Screen *lobby_screen(Online *online)
{
    LobbyScreen *const self = NEW(LobbyScreen, 1);
    self->screen = (Screen){.choose = choose,
                            .see_input = take_mouse,
                            .update = update,
                            .draw = draw,
                            .open = open_feed,
                            .release = release};
    self->online = online;
    self->previewed = NO_CHOICE;
    self->preview = NEW(Preview, 1);
    online->feed.pump = server_news_pump;
    online->lobby = &self->screen;
    return &self->screen;
}
