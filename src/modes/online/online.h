/* The connection to a server, which the screens of an online race share. */
#ifndef HAIRPIN_MODES_ONLINE_ONLINE_H
#define HAIRPIN_MODES_ONLINE_ONLINE_H

#include "app/app.h"
#include "cli/arguments.h"
#include "modes/online/chat_log.h"
#include "net/client.h"

#define ONLINE_USUAL_ROOM "lobby"

typedef struct {
    Feed feed;
    Client client;
    const Arguments *arguments;
    Wishes wishes;
    Buffer own_track; /* the text of the player's own that was last voted for; may be empty */
    ChatLog log;
    Screen *lobby;
    Screen *chat;               /* NULL unless a line is being typed */
    Screen *race;               /* NULL unless it is open, straight above the lobby */
    Screen *practice;           /* the same, for a trial of the next track */
    bool in_garage;             /* `lobby` shows it, in place of the log */
    bool at_results;            /* `race` shows them */
    char draft[CHAT_TEXT_SIZE]; /* the line that is being typed, or that a race's start cut short */
    double pumped_at, stepped_at;
    bool arrived;    /* the player has been in a room */
    bool news_owed;  /* the log is to have the news of the leaderboards, when that comes */
    bool watch_owed; /* a race was on as the player came, and the welcome has covered it */
    int starts_in;   /* as the player was last told */
    bool warned;     /* of the start that is due */
    double rang_at;
} Online;

/* The room to go into: the usual one, until the player asks for another. */
RoomName *online_room(App *app);

/* With a client that has still to be started. The arguments must outlast the screen. */
Online *online_new(const Arguments *arguments);
/* Starts the client, which is then in no room. */
bool online_dial(Online *online, const App *app, Error *error);
/* Asks for a room, and gives it the player's wishes. */
void online_enter(Online *online, RoomName room);
/* Dials, and enters the room of online_room. */
bool online_connect(Online *online, App *app, Error *error);
void online_free(Online *online);

/* Whether the vote is for the track in `own_track`. */
bool online_votes_for_own(const Online *online);

void online_close_above_lobby(const Online *online, App *app);

/* Whether a window has room for a picture of the track, and for the chat beside the rest. */
bool online_is_roomy(const Canvas *canvas);

/* Whether a screen has the log in it, in a window of this size. */
bool online_has_log(const Online *online, const Screen *screen, const Canvas *canvas);

/* The top screen, or the one under a line of chat that is being typed. */
const Screen *online_showing(const Online *online, const App *app);

/* The track of the room's next race, the way round that it will be raced. */
Track online_next_track(const Online *online);

/* The player as the room lists them. The client must be in one. */
static inline const RoomPlayer *online_me(const Online *online)
{
    return &online->client.room.players[online->client.room.you];
}

#endif
