/* One client as the server sees it, and what it has still to be told. Times are in seconds. */
#ifndef HAIRPIN_SERVER_PEER_H
#define HAIRPIN_SERVER_PEER_H

#include "net/channel.h"
#include "os/socket.h"
#include "server/board_requests.h"
#include "server/room.h"

/* What a client has been told of its room so far. */
typedef struct {
    int revision, race, car;
    int chat;   /* how many lines */
    Vote track; /* the latest file whose text it was sent as the next race's */
    bool results;
    bool in_step; /* it has been sent every state since the last full one */
} Told;

typedef struct {
    Channel channel;
    Caller caller;
    bool greeted;
    Visitor visitor;
    Room *room; /* NULL until a room has let it in */
    Member *member;
    Told told;
    int rooms_told; /* the revision of the list of rooms that it was last sent */
    int host_tracks_told;
    double chat_busy_until;
    BoardRequests board_requests;
    int allowance; /* how many more messages it may send now */
    uint64_t ping;
    double pinged_at; /* until its hello, the time at which it connected */
    bool answered;
    bool terminal_silent; /* as its last answer said */
} Peer;

/* Sends what is new in its room. `state` is the room's latest step, packed, or else empty. While
 * the peer has not read what it was sent, states are left out, so that nothing piles up. */
void peer_tell_room(Peer *peer, const Buffer *state, int today);

void peer_tell_rooms(Peer *peer, RoomList *list, int revision);

/* Sends the next of the host's tracks, if it has not had them all and is not behind. */
void peer_tell_host_track(Peer *peer, const HostTracks *tracks);

/* Sends a ping if one is due. Only a client that reads can answer with its number. */
void peer_ping(Peer *peer, double now, Rng *rng);

void peer_leave_room(Peer *peer);

#endif
