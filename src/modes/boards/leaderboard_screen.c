#include "modes/boards/leaderboard_screen.h"

#include <stdlib.h>

#include "app/menu.h"
#include "base/memory.h"
#include "boards/board_store.h"
#include "modes/boards/board_picture.h"
#include "modes/race/lap_post.h"
#include "modes/race/race_screen.h"
#include "net/dial.h"
#include "os/clock.h"
#include "store/guests.h"
#include "track/reverse.h"
#include "workshop/generate/generate.h"

enum { NO_CURSOR = -1, BUSY_STEPS_PER_SECOND = 30 };

/* What the player has asked for, which a track may not allow. */
typedef struct {
    const Vehicle *vehicle; /* NULL for the track's first */
    bool reversed;
} Wanted;

/* A connection that no lobby looks after. */
typedef struct {
    Feed feed;
    Client client;
} OwnLink;

typedef struct {
    Screen screen;
    const Arguments *arguments;
    Client *client;
    OwnLink *link; /* or NULL */
    Error trouble;

    BoardTab tab;
    bool any_older; /* a page has said that there are laps under older rules */
    int days_ago, track_index;
    Wanted on_daily, on_builtin;
    BoardId board; /* what those come to */
    Track track;
    bool reversible;

    BoardAsk asked;
    BoardPage page;
    bool has_page, awaits_page;
    int cursor;
    bool cursor_moved;
    int placed; /* as lap_post_placed was when it last asked */
} LeaderboardScreen;

void leaderboard_screen_race(App *app, const Arguments *arguments, BoardAsk ask)
{
    Track track;
    Error error;
    if (!board_id_track(ask.board, &track, &error)) {
        app_say(app, error.text);
        return;
    }
    const RaceChoices choices = {.vehicle = vehicle_at(ask.board.vehicle), .seed = 1};
    const RacePlay play = {.run.autopilot = arguments->run.autopilot, .rival_choice = ask};
    app_push(app,
             race_screen(app, &track, race_setup_spec(choices, &track, FORMAT_TRIAL), &play, NULL));
}

static bool is_daily(const LeaderboardScreen *self)
{
    return self->tab < TAB_TRACKS;
}

static int tab_count(const LeaderboardScreen *self)
{
    return self->any_older ? TAB_COUNT : TAB_OLDER;
}

static Wanted *wanted_of(LeaderboardScreen *self)
{
    return is_daily(self) ? &self->on_daily : &self->on_builtin;
}

static bool lists_laps(const LeaderboardScreen *self)
{
    return self->tab != TAB_WINNERS && self->tab != TAB_RANKING;
}

/* Lays out the track, and takes the vehicle and the way round that are wanted if it allows them. */
static void settle_board(LeaderboardScreen *self)
{
    const Wanted wanted = lists_laps(self) ? *wanted_of(self) : (Wanted){0};
    const int64_t ago = self->tab == TAB_RANKING ? 0 : self->days_ago;
    Error error;
    track_free(&self->track);
    self->track = is_daily(self)
                      ? generate_daily(daily_day_at(clock_wall() - ago * BOARD_DAY_SECONDS))
                      : race_setup_builtin(self->track_index);
    const TrackInfo *const info = &self->track.info;
    self->reversible = reverse_obstacle(&self->track) == NULL && self->tab != TAB_OLDER;
    if (wanted.reversed && self->reversible)
        (void)reverse_track(&self->track, &error);
    (void)board_id_of(&self->board, &self->track,
                      plan_allows(info, wanted.vehicle) ? wanted.vehicle : info->vehicles[0]);
}

static bool dial_link(OwnLink *link, const App *app, const Arguments *arguments, Error *error)
{
    const bool ok =
        dial_server(&link->client, arguments->socket, lap_post_hello(app, false), error);
    link->feed.fd = link->client.channel.fd;
    return ok;
}

static void ask_page(LeaderboardScreen *self, const App *app, int place)
{
    static const BoardList lists[TAB_COUNT] = {LIST_LAPS, LIST_WINNERS, LIST_RANKING, LIST_LAPS,
                                               LIST_OLDER};
    self->asked = (BoardAsk){lists[self->tab], self->board, place};
    self->awaits_page = true;
    self->placed = lap_post_placed(app);
    if (!self->client->lost)
        board_news_ask(&self->client->channel, self->asked);
}

/* A connection of its own that has been lost is made again here, at a key. */
static void show_list(LeaderboardScreen *self, const App *app)
{
    self->trouble = (Error){0};
    if (self->link != NULL && self->client->lost)
        (void)dial_link(self->link, app, self->arguments, &self->trouble);
    if (self->tab == TAB_WINNERS)
        self->days_ago = 0;
    settle_board(self);
    self->has_page = self->cursor_moved = false;
    self->cursor = NO_CURSOR;
    ask_page(self, app, self->tab == TAB_WINNERS);
}

static void take_page(LeaderboardScreen *self, BoardNews *news)
{
    const BoardAsk ask = news->page.ask;
    if (!news->has_board || ask.list != self->asked.list || ask.place != self->asked.place ||
        !board_id_same(ask.board, self->asked.board))
        return;
    self->page = news->page;
    self->has_page = true;
    self->any_older = self->any_older || self->page.any_older;
    self->awaits_page = news->has_board = false;
    if (!self->cursor_moved)
        self->cursor = self->tab == TAB_WINNERS ? 0 : self->page.own_place - 1;
    self->cursor = clamp_int(self->cursor, 0, greater_int(0, self->page.total - 1));
}

/* Whether the page holds the rows in view, and a few beyond them. */
static bool page_covers(const BoardPage *page, int cursor, int rows)
{
    const int reach = rows / 2 + PAGE_ROWS / 8;
    return page->first <= greater_int(0, cursor - reach) &&
           page->first + page->count >= lesser_int(page->total, cursor + reach);
}

static void show_winning_day(LeaderboardScreen *self)
{
    const BoardRow *const row = board_picture_row(&self->page, self->cursor);
    const int ago =
        row != NULL
            ? (int)(clock_wall() / BOARD_DAY_SECONDS - (int64_t)row->date / BOARD_DAY_SECONDS)
            : 0;
    if (ago == self->days_ago)
        return;
    self->days_ago = clamp_int(ago, 0, BOARD_DAYS_KEPT);
    settle_board(self);
}

static void update(Screen *screen, App *app)
{
    LeaderboardScreen *const self = (LeaderboardScreen *)screen;
    take_page(self, &self->client->board_news);
    screen->steps_per_second = lap_post_is_busy(app) ? BUSY_STEPS_PER_SECOND : 0;
    if (self->client->lost && self->trouble.text[0] == '\0')
        self->trouble = self->client->said;
    if (!self->has_page || self->awaits_page)
        return;
    if (self->tab == TAB_WINNERS)
        show_winning_day(self);
    if (self->placed != lap_post_placed(app))
        ask_page(self, app, self->cursor_moved ? self->cursor + 1 : 0);
    else if (!page_covers(&self->page, self->cursor, board_picture_rows(app->window.height)))
        ask_page(self, app, self->cursor + 1);
}

/* Steps only wake the loop, so that laps that were kept go out without delay. */
static void step(Screen *screen, App *app)
{
    (void)screen, (void)app;
}

static void move_cursor(LeaderboardScreen *self, MenuAction action)
{
    if (!self->has_page || self->page.total == 0)
        return;
    const int own = self->page.own_place > 0 ? self->page.own_place : self->page.total;
    self->cursor = action == MENU_RESET
                       ? (self->cursor > 0 ? 0 : own - 1)
                       : clamp_int(self->cursor + (action == MENU_DOWN) - (action == MENU_UP), 0,
                                   self->page.total - 1);
    self->cursor_moved = true;
}

/* The row that the player has chosen to race, from 1; or 0 for whoever is just above them. */
static int chosen_place(const LeaderboardScreen *self)
{
    const BoardRow *const row = self->has_page && (self->cursor_moved || self->page.older)
                                    ? board_picture_row(&self->page, self->cursor)
                                    : NULL;
    return row != NULL && row->has_ghost && (!row->own || self->page.older) ? self->cursor + 1 : 0;
}

static void select_row(LeaderboardScreen *self, App *app)
{
    if (lists_laps(self)) {
        const bool older = self->has_page && self->page.older && self->page.total > 0;
        leaderboard_screen_race(
            app, self->arguments,
            (BoardAsk){older ? LIST_OLDER : LIST_LAPS, self->board, chosen_place(self)});
        return;
    }
    self->days_ago = self->tab == TAB_WINNERS ? self->days_ago : 0;
    self->tab = TAB_TODAY;
    self->on_daily = (Wanted){0};
    show_list(self, app);
}

/* False if the action changes nothing. */
static bool change_list(LeaderboardScreen *self, Action action)
{
    const MenuAction menu = bindings_at(action)->menu;
    Wanted *const wanted = wanted_of(self);
    if (action == ACTION_FOLLOW || (menu_way(menu) != 0 && !lists_laps(self))) {
        self->tab =
            (BoardTab)modulo((int)self->tab + (menu == MENU_LEFT ? -1 : 1), tab_count(self));
        self->days_ago = 0;
    } else if (menu == MENU_RIGHT && self->tab == TAB_TODAY && self->days_ago == 0) {
        self->tab = TAB_WINNERS;
    } else if (menu_way(menu) != 0 && self->tab == TAB_TODAY) {
        self->days_ago = lesser_int(self->days_ago - menu_way(menu), BOARD_DAYS_KEPT);
    } else if (menu_way(menu) != 0) {
        self->track_index = menu_turn(self->track_index, board_id_track_count(), menu);
    } else if (action == ACTION_VEHICLE && lists_laps(self)) {
        wanted->vehicle = plan_next_vehicle(&self->track.info, vehicle_at(self->board.vehicle), 1);
    } else if (action == ACTION_RESCUE && lists_laps(self) && self->reversible) {
        wanted->reversed = !wanted->reversed;
    } else {
        return false;
    }
    return true;
}

static void take_menu_action(LeaderboardScreen *self, App *app, MenuAction action)
{
    if (action == MENU_UP || action == MENU_DOWN || action == MENU_RESET)
        move_cursor(self, action);
    else if (action == MENU_SELECT || action == MENU_GHOST)
        select_row(self, app);
    else if (menu_goes_back(action))
        app_pop(app);
}

static void act(Screen *screen, App *app, Action action)
{
    LeaderboardScreen *const self = (LeaderboardScreen *)screen;
    if (change_list(self, action))
        show_list(self, app);
    else
        take_menu_action(self, app, bindings_at(action)->menu);
}

static void see_input(Screen *screen, App *app, const Input *input)
{
    if (input->kind == INPUT_POINTER)
        take_menu_action((LeaderboardScreen *)screen, app, menu_pointer_action(input->pointer));
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const LeaderboardScreen *const self = (const LeaderboardScreen *)screen;
    const bool laps = lists_laps(self);
    const char *const race = chosen_place(self) > 0 ? "race this ghost" : "race";
    const bool on_a_day = self->tab == TAB_WINNERS && self->days_ago > 0;
    const char *const day = on_a_day ? "open the day" : "open today";
    Hint hints[8] = {MENU_HINT(app, MENU_SELECT, laps ? race : day),
                     HINT(app, ACTION_FOLLOW, "next list"), MENU_HINT(app, MENU_BACK, "back")};
    int count = 3;
    if (laps && self->track.info.vehicle_count > 1)
        hints[count++] = HINT(app, ACTION_VEHICLE, "vehicle");
    if (laps && self->reversible)
        hints[count++] = HINT(app, ACTION_RESCUE, "reverse");
    if (self->has_page && self->page.total > board_picture_rows(canvas->height))
        hints[count] = MENU_HINT(app, MENU_RESET,
                                 self->cursor > 0           ? "top"
                                 : self->page.own_place > 0 ? "you"
                                                            : "end");
    const Error trouble = guests_censor(app->store, self->trouble.text);
    board_picture_draw(canvas, &(BoardPicture){self->tab, tab_count(self), self->board,
                                               &self->track, self->has_page ? &self->page : NULL,
                                               trouble.text, self->cursor, hints});
}

static void open_screen(Screen *screen, App *app)
{
    LeaderboardScreen *const self = (LeaderboardScreen *)screen;
    lap_post_enable(app, self->arguments->socket);
    if (self->link != NULL)
        app->feed = &self->link->feed;
}

/* After a trial, the page stays until the new one has come. */
static void uncover(Screen *screen, App *app)
{
    LeaderboardScreen *const self = (LeaderboardScreen *)screen;
    const LeaderboardScreen before = *self;
    show_list(self, app);
    self->has_page = before.has_page && board_id_same(before.board, self->board);
    self->cursor = before.cursor;
}

static void release(Screen *screen, App *app)
{
    LeaderboardScreen *const self = (LeaderboardScreen *)screen;
    track_free(&self->track);
    if (self->link == NULL)
        return;
    app->feed = NULL;
    client_close(self->client);
    free(self->link);
}

Screen *leaderboard_screen(const Arguments *arguments, Client *client, BoardId board)
{
    LeaderboardScreen *const self = NEW(LeaderboardScreen, 1);
    self->screen = (Screen){.act = act,
                            .see_input = see_input,
                            .step = step,
                            .update = update,
                            .draw = draw,
                            .open = open_screen,
                            .uncover = uncover,
                            .release = release,
                            .menu_name = "leaderboards",
                            .is_menu = true};
    self->arguments = arguments;
    self->client = client;
    self->tab = board.day != 0 ? TAB_TODAY : TAB_TRACKS;
    self->track_index = board.track;
    *wanted_of(self) = (Wanted){vehicle_at(board.vehicle), board.reversed};
    return &self->screen;
}

static bool pump(Feed *feed, App *app)
{
    Client *const client = &((OwnLink *)feed)->client;
    bool heard = false;
    while (!client->lost && client_news(client, app->now) != CLIENT_NOTHING)
        heard = true;
    if (client->lost && feed->fd >= 0) {
        client_close(client);
        feed->fd = -1;
    }
    return heard;
}

Screen *leaderboard_screen_dial(App *app, const Arguments *arguments, Error *error)
{
    OwnLink *const link = NEW(OwnLink, 1);
    link->feed.pump = pump;
    if (!dial_link(link, app, arguments, error)) {
        free(link);
        return NULL;
    }
    Screen *const screen =
        leaderboard_screen(arguments, &link->client, board_id_daily(clock_wall()));
    ((LeaderboardScreen *)screen)->link = link;
    return screen;
}
