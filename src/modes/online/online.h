/* Racing other people: the connection that its screens share, and those screens. */
#ifndef HAIRPIN_MODES_ONLINE_ONLINE_H
#define HAIRPIN_MODES_ONLINE_ONLINE_H

#include "app/screens.h"
#include "net/client.h"

typedef struct {
    Feed feed;
    Client client;
    Wishes wishes;
    Screen *lobby;
    Screen *race; /* NULL unless it is open, straight above the lobby */
    double pumped_at, stepped_at;
} Online;

/* With a client that has still to be started. */
Online *online_new(const Options *options);

/* Connects, and asks for the options' room. NULL on failure. */
Online *online_connect(const Options *options, Error *error);

void online_free(Online *online);

/* The player as the room lists them. The client must be in one. */
static inline const RoomPlayer *online_me(const Online *online)
{
    return &online->client.room.players[online->client.room.you];
}

/* Takes the connection over, and is the app's feed until it is closed. */
Screen *lobby_screen(Online *online);

Screen *rooms_screen(Online *online);
Screen *board_screen(Online *online);

/* The client's race, to drive in or to watch. */
Screen *heat_screen(Online *online);

/* Sends the controls that the next step should have, as the keys stand now. */
void heat_screen_steer(Screen *screen, App *app);

/* Call for each step that the client hears of, after heat_screen_steer. */
void heat_screen_step(Screen *screen, App *app);

#endif
