/* The connection to a server, which the screens of an online race share. */
#ifndef HAIRPIN_MODES_ONLINE_ONLINE_H
#define HAIRPIN_MODES_ONLINE_ONLINE_H

#include "app/app.h"
#include "cli/arguments.h"
#include "net/client.h"

typedef struct {
    Feed feed;
    Client client;
    const Arguments *arguments;
    Wishes wishes;
    Screen *lobby;
    Screen *race; /* NULL unless it is open, straight above the lobby */
    double pumped_at, stepped_at;
} Online;

/* The room to go into: "lobby", until the player asks for another. */
RoomName *online_room(App *app);

/* Whether the player came in by the kiosk. */
bool online_is_guest(const App *app);

/* With a client that has still to be started. The arguments must outlast the screen. */
Online *online_new(const Arguments *arguments);
/* Starts the client, and asks for a room. */
bool online_dial(Online *online, const App *app, RoomName room, Error *error);
/* Makes a connection and dials it, for the room of online_room. NULL on failure. */
Online *online_connect(App *app, const Arguments *arguments, Error *error);
void online_free(Online *online);

void online_close_above_lobby(const Online *online, App *app);

/* The built-in track and the vehicle of the room's latest race, or else of its next. */
static inline CourseId online_course(const Online *online)
{
    const Client *const client = &online->client;
    return client->has_race ? client->lineup.rules.course : client->room.next.course;
}

/* The player as the room lists them. The client must be in one. */
static inline const RoomPlayer *online_me(const Online *online)
{
    return &online->client.room.players[online->client.room.you];
}

#endif
