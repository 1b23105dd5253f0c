#include "modes/online/online.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "net/dial.h"
#include "os/clock.h"

static const double STREAM_GAP = 0.1; /* seconds with no step, after which the picture is still */
static const double OVERSLEPT = 5;    /* the server may have given up a client that slept so long */
static const double SILENT = 2;       /* a stalled terminal that is silent so long may be cut off */

static bool dial(Online *online, const Options *options, RoomName room, Error *error)
{
    const struct passwd *const account = options_has_name(options) ? NULL : getpwuid(geteuid());
    const Hello hello = client_hello(account != NULL ? account->pw_name : options->name,
                                     options->kiosk ? &options->key : NULL, options->autopilot);
    if (!dial_server(&online->client, options->socket, hello, error))
        return false;
    online->feed.fd = online->client.channel.fd;
    online->pumped_at = clock_now();
    client_wish(&online->client, online->wishes);
    client_enter(&online->client, room);
    return true;
}

static void close_above_lobby(const Online *online, App *app)
{
    while (app_top(app) != online->lobby)
        app_pop(app);
}

/* One who has a car is called to it from anywhere, but one who only watches is not disturbed. */
static void show_race(Online *online, App *app)
{
    if (online->race != NULL || online->client.lineup.yours != NO_CAR)
        close_above_lobby(online, app);
    if (app_top(app) == online->lobby)
        app_push(app, heat_screen(online));
}

static void take_news(Online *online, App *app, ClientNews news)
{
    if (news == CLIENT_GRID) {
        show_race(online, app);
    } else if (news == CLIENT_STEP && online->race != NULL) {
        heat_screen_step(online->race, app);
        online->stepped_at = app->now;
    } else if (news == CLIENT_NOTE || news == CLIENT_REFUSED) {
        app_say(app, online->client.said.text);
    }
    if (news == CLIENT_REFUSED && app_top(app) == online->lobby)
        app_push(app, rooms_screen(online));
}

/* After a suspend it goes back in, and gets its car back if the race is still on.
 * Otherwise a player who came from the menu is back there, and the connection has been freed. */
static void take_loss(Online *online, App *app, bool overslept)
{
    Error error = online->client.said;
    if (overslept) {
        const RoomName room = online->client.wanted;
        if (online->race != NULL)
            close_above_lobby(online, app);
        client_close(&online->client);
        if (dial(online, &app->options, room, &error))
            return;
    }
    if (app->options.kiosk || app->screens[0] == online->lobby) {
        app_fail(app, &error);
        return;
    }
    close_above_lobby(online, app);
    app_pop(app);
    app_say(app, error.text);
}

static bool pump(Feed *feed, App *app)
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
    /* Any frame between two steps would take the place of the second one's on a slow link. */
    if (feed->streaming)
        return stepped;
    return was_streaming || (heard && app_steps_per_second(app) == 0);
}

Online *online_new(const Options *options)
{
    Online *const online = NEW(Online, 1);
    const int vehicle = options->vehicle != NULL ? vehicle_index(options->vehicle) : NO_CHOICE;
    online->feed.pump = pump;
    online->wishes = (Wishes){.course = {options->vote, vehicle},
                              .laps = options->laps,
                              .difficulty = (int)options->difficulty,
                              .players = greater_int(1, options->players)};
    return online;
}

Online *online_connect(const Options *options, Error *error)
{
    Online *const online = online_new(options);
    if (!dial(online, options, options->room, error)) {
        free(online);
        return NULL;
    }
    if (options->autopilot || options->players > 0)
        client_ready(&online->client, true);
    return online;
}

void online_free(Online *online)
{
    client_close(&online->client);
    free(online);
}
