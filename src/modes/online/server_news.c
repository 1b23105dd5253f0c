#include "modes/online/server_news.h"

#include "modes/online/alerts.h"
#include "modes/online/chat_screen.h"
#include "modes/online/heat_screen.h"
#include "modes/online/rooms_screen.h"
#include "modes/online/welcome.h"

static const double STREAM_GAP = 0.1; /* seconds with no step, after which the picture is still */
static const double OVERSLEPT = 5;    /* the server may have given up a client that slept so long */
static const double SILENT = 2;       /* a stalled terminal that is silent so long may be cut off */

/* A player with a car in the new race is taken to it from any screen. A spectator is shown it only
 * from the lobby or the last race, and goes on with any line of chat, whose keys would otherwise
 * work the new screen. */
static void show_race(Online *online, App *app)
{
    const bool drives = online->client.lineup.yours != NO_CAR;
    const bool typing = online->chat != NULL;
    if (online->race != NULL || drives)
        online_close_above_lobby(online, app);
    if (app_top(app) != online->lobby)
        return;
    online->lobby->is_menu = online->watch_owed = false;
    app_push(app, heat_screen(online));
    if (typing && !drives)
        chat_screen_open(online, app);
}

static void take_room(Online *online, App *app)
{
    if (!online->arrived)
        welcome_begin(online, app);
    online->arrived = true;
    alerts_take_room(online, app);
}

static void take_track_refusal(Online *online, App *app)
{
    Error refusal;
    error_set(&refusal, "The server refused your track: %s", online->client.said.text);
    app_say(app, refusal.text);
    if (online_votes_for_own(online))
        online->wishes.vote = (Vote){0};
    client_wish(&online->client, online->wishes);
}

static void take_news(Online *online, App *app, ClientNews news)
{
    if (news == CLIENT_GRID) {
        alerts_take_grid(online, app);
        show_race(online, app);
    } else if (news == CLIENT_LOBBY && online->client.in_room) {
        take_room(online, app);
    } else if (news == CLIENT_STEP && online->watch_owed) {
        show_race(online, app);
    } else if (news == CLIENT_BOARD) {
        welcome_take_boards(online);
    } else if (news == CLIENT_CHAT) {
        alerts_take_chat(online, app);
    } else if (news == CLIENT_TRACK_REFUSED) {
        take_track_refusal(online, app);
    } else if (news == CLIENT_STEP && online->race != NULL) {
        heat_screen_step(online->race, app);
        online->stepped_at = app->now;
    } else if (news == CLIENT_NOTE || news == CLIENT_REFUSED) {
        app_say(app, online->client.said.text);
    }
    if (news == CLIENT_REFUSED && app_top(app) == online->lobby)
        app_push(app, rooms_screen(online));
}

/* The player gets their car back if the race is still on, and otherwise is as ready as before. */
static bool go_back_in(Online *online, App *app, Error *error)
{
    const RoomName room = online->client.wanted;
    const bool ready = online->client.in_room && online_me(online)->ready;
    if (online->race != NULL)
        online_close_above_lobby(online, app);
    client_close(&online->client);
    if (!online_dial(online, app, error))
        return false;
    if (room.text[0] != '\0')
        online_enter(online, room);
    if (ready)
        client_ready(&online->client, true);
    return true;
}

/* After a suspend it dials again. Failing that, a player who came from the menu goes back there,
 * which frees `online`; for anyone else the game ends. */
static void take_loss(Online *online, App *app, bool overslept)
{
    Error error = online->client.said;
    if (overslept && go_back_in(online, app, &error))
        return;
    if (store_is_guest(app->store) || app->screens[0] == online->lobby) {
        app_fail(app, &error);
        return;
    }
    online_close_above_lobby(online, app);
    app_pop(app);
    app_say(app, error.text);
}

bool server_news_pump(Feed *feed, App *app)
{
    Online *const online = (Online *)feed;
    const bool overslept = app->now - online->pumped_at > OVERSLEPT;
    online->pumped_at = app->now;
    /* The loop stops reporting a stall that lasts, but only a byte from the terminal ends one. */
    online->client.terminal_silent =
        (online->client.terminal_silent || app->status.stalled) && app->status.silence > SILENT;
    bool heard = false;
    bool stepped = false;
    for (;;) {
        if (online->race != NULL)
            heat_screen_steer(online->race, app);
        const ClientNews news = client_news(&online->client, app->now);
        if (news == CLIENT_NOTHING)
            break;
        if (news == CLIENT_LOST) {
            take_loss(online, app, overslept);
            return true;
        }
        take_news(online, app, news);
        heard = true;
        stepped = stepped || news == CLIENT_STEP;
    }
    const bool was_streaming = feed->streaming;
    const bool live = app_is_live(app);
    feed->streaming = live && app->now - online->stepped_at < STREAM_GAP;
    /* Draw only for steps: on a slow link a frame for other news would use up the next step's turn.
     */
    if (feed->streaming)
        return stepped;
    return was_streaming || (heard && app_steps_per_second(app) == 0);
}
