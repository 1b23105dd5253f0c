#include "modes/online/online.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "net/dial.h"
#include "os/clock.h"

RoomName *online_room(App *app)
{
    static const RoomName usual = {"lobby"};
    RoomName *const room = app_memo(app, &usual, sizeof *room);
    if (room->text[0] == '\0')
        *room = usual;
    return room;
}

bool online_is_guest(const App *app)
{
    return app->store != NULL && app->store->guest;
}

bool online_dial(Online *online, const App *app, RoomName room, Error *error)
{
    const struct passwd *const account =
        settings_has_name(&app->settings) ? NULL : getpwuid(geteuid());
    const Hello hello = client_hello(account != NULL ? account->pw_name : app->settings.name,
                                     online_is_guest(app) ? &app->store->guest_key : NULL,
                                     online->arguments->run.autopilot);
    if (!dial_server(&online->client, online->arguments->socket, hello, error))
        return false;
    online->feed.fd = online->client.channel.fd;
    online->pumped_at = clock_now();
    client_wish(&online->client, online->wishes);
    client_enter(&online->client, room);
    return true;
}

void online_close_above_lobby(const Online *online, App *app)
{
    while (app_top(app) != online->lobby)
        app_pop(app);
}

Online *online_new(const Arguments *arguments)
{
    Online *const online = NEW(Online, 1);
    const int vehicle =
        arguments->race.vehicle != NULL ? vehicle_index(arguments->race.vehicle) : NO_CHOICE;
    online->arguments = arguments;
    const int vote = arguments->vote != CHOICE_UNSET ? arguments->vote : NO_CHOICE;
    online->wishes = (Wishes){.course = {vote, vehicle},
                              .laps = arguments->race.laps,
                              .difficulty = (int)arguments->race.difficulty,
                              .players = greater_int(1, arguments->players)};
    return online;
}

Online *online_connect(App *app, const Arguments *arguments, Error *error)
{
    Online *const online = online_new(arguments);
    if (!online_dial(online, app, *online_room(app), error)) {
        free(online);
        return NULL;
    }
    if (arguments->run.autopilot || arguments->players > 0)
        client_ready(&online->client, true);
    return online;
}

void online_free(Online *online)
{
    client_close(&online->client);
    free(online);
}
