/* A player's end of the connection, and all that the server has told it. */
#ifndef HAIRPIN_NET_CLIENT_H
#define HAIRPIN_NET_CLIENT_H

#include "bot/line.h"
#include "net/board_news.h"
#include "net/channel.h"
#include "net/host_tracks.h"
#include "net/snapshot.h"

enum { CLIENT_PATIENCE_SECONDS = 15 };

typedef enum {
    CLIENT_NOTHING,
    CLIENT_WELCOME,
    CLIENT_LOBBY,   /* `rooms`, `room` or `host_tracks` has changed */
    CLIENT_GRID,    /* a race has begun, or was under way: all from `lineup` to `now` is new */
    CLIENT_STEP,    /* `now` has moved on */
    CLIENT_RESULTS, /* the results are in `ending`, `prizes` and `cup` */
    CLIENT_CHAT,    /* the line is in `chat` */
    CLIENT_TRACK_REFUSED, /* the player's own, for the reason in `said` */
    CLIENT_BOARD,
    CLIENT_NOTE,    /* the note is in `said` */
    CLIENT_REFUSED, /* a room refused the player, for the reason in `said` */
    CLIENT_LOST,    /* the connection is lost, for the reason in `said` */
} ClientNews;

/* A Client points into itself, so it must not be moved. */
typedef struct {
    Channel channel;
    double heard_at;
    bool lost, dismissed; /* `dismissed` means that the server said why */
    bool moved;           /* the server was lost because a new one has taken its place */
    bool terminal_silent; /* the owner sets this, and the server is told at each ping */
    Error said;
    char greeting[MESSAGE_TEXT_SIZE]; /* from the host; it comes before the welcome */

    RoomName wanted; /* the room last asked for; empty for none */
    bool in_room;
    RoomList rooms;
    RoomView room;
    Buffer next_text; /* of the next race's track, if that is a file */
    HostTracks host_tracks;
    ChatLine chat;
    bool has_host_tracks; /* all of them; they come one by one after the welcome */

    bool has_race, has_results;
    Lineup lineup;
    Track track;
    Line line; /* built only if the player has a car */
    Snapshot now, ending;
    Prize prizes[RACE_RACERS_MAX];
    CupTable cup;
    Drive drive;     /* as last sent */
    int drives_sent; /* since the last step */
    Controls asked_now,
        asked_before; /* with all the taps asked for in this step, and in the last */

    BoardNews board_news;
} Client;

/* A hello from this build. `key` is NULL except for a kiosk's guest. */
Hello client_hello(const char *name, const Digest *key, bool autopilot);

/* Takes a connected socket over, and says hello. */
void client_start(Client *client, int fd, Hello hello, double now);

/* The next piece of news, without blocking. Call it several times a second, since it answers
 * pings. */
ClientNews client_news(Client *client, double now);

/* Asks to enter a room. The client leaves its current room even if the new one refuses it. */
void client_enter(Client *client, RoomName name);

void client_wish(Client *client, Wishes wishes);
void client_ready(Client *client, bool ready);

/* Sends a track to the room that the client has asked for, after which its vote for that file
 * counts, unless the server refuses it. It must be at most VOTE_TEXT_MAX bytes. */
void client_send_track(Client *client, Source text);

/* Sends a line of chat, as much of it as fits. */
void client_say(Client *client, const char *text);

/* Sends the controls if they are new, and never faster than the server allows. A tap that is asked
 * for again, in the same step or the next, is sent once. */
void client_drive(Client *client, Controls controls, bool away);

/* Whether the player has a car that has yet to finish. */
bool client_is_racing(const Client *client);

void client_close(Client *client);

#endif
