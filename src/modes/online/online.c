#include "modes/online/online.h"

#include <stdlib.h>

#include "base/memory.h"
#include "modes/race/lap_post.h"
#include "net/dial.h"
#include "os/clock.h"
#include "track/reverse.h"

enum { ROOMY_COLUMNS = 64, ROOMY_ROWS = 21 };

RoomName *online_room(App *app)
{
    static const RoomName usual = {ONLINE_USUAL_ROOM};
    RoomName *const room = app_memo(app, &usual, sizeof *room);
    if (room->text[0] == '\0')
        *room = usual;
    return room;
}

bool online_dial(Online *online, const App *app, Error *error)
{
    const Hello hello = lap_post_hello(app, online->arguments->run.autopilot);
    if (!dial_server(&online->client, online->arguments->socket, hello, error))
        return false;
    online->feed.fd = online->client.channel.fd;
    online->pumped_at = clock_now();
    return true;
}

bool online_votes_for_own(const Online *online)
{
    return online->own_track.size > 0 &&
           vote_same(vote_for_file(vote_text(&online->own_track)), online->wishes.vote);
}

void online_enter(Online *online, RoomName room)
{
    client_wish(&online->client, online->wishes);
    client_enter(&online->client, room);
    if (online_votes_for_own(online))
        client_send_track(&online->client, vote_text(&online->own_track));
}

bool online_is_roomy(const Canvas *canvas)
{
    return canvas->width >= ROOMY_COLUMNS && canvas->height >= ROOMY_ROWS;
}

bool online_has_log(const Online *online, const Screen *screen, const Canvas *canvas)
{
    return (screen == online->lobby && !online->in_garage) ||
           (screen == online->race && online->at_results && online_is_roomy(canvas));
}

const Screen *online_showing(const Online *online, const App *app)
{
    return app->screens[app->depth - (app_top(app) == online->chat ? 2 : 1)];
}

Track online_next_track(const Online *online)
{
    const Programme *const next = &online->client.room.next;
    Track track;
    Error error;
    if (!vote_read_track(&track, next->track, vote_text(&online->client.next_text), &error))
        return race_setup_builtin(0);
    if (next->rules.reverse)
        (void)reverse_track(&track, &error);
    return track;
}

void online_close_above_lobby(const Online *online, App *app)
{
    while (app_top(app) != online->lobby)
        app_pop(app);
}

Online *online_new(const Arguments *arguments)
{
    Online *const online = NEW(Online, 1);
    const RaceChoices *const race = &arguments->race;
    online->arguments = arguments;
    online->client.channel.fd = -1;
    online->wishes = (Wishes){
        .vote = arguments->vote != CHOICE_UNSET ? (Vote){VOTE_BUILTIN, arguments->vote} : (Vote){0},
        .vehicle = race->vehicle != NULL ? vehicle_index(race->vehicle) : NO_CHOICE,
        .rules = {race->format, race->laps, race->difficulty, race->items, race->reverse},
        .players = greater_int(1, arguments->players)};
    return online;
}

bool online_connect(Online *online, App *app, Error *error)
{
    if (!online_dial(online, app, error))
        return false;
    online_enter(online, *online_room(app));
    if (online->arguments->run.autopilot || online->arguments->players > 0)
        client_ready(&online->client, true);
    return true;
}

void online_free(Online *online)
{
    client_close(&online->client);
    buffer_free(&online->own_track);
    free(online);
}
