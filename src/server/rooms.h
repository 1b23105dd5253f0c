/* All of a server's rooms, and what clients ask of them. Times are in seconds. */
#ifndef HAIRPIN_SERVER_ROOMS_H
#define HAIRPIN_SERVER_ROOMS_H

#include "host/host_settings.h"
#include "server/peer.h"

typedef struct {
    Venue venue;
    Room *items[ROOMS_MAX];
    int count;
    RoomList list;
    int list_revision;
    double listed_at, stepped_at;
    Buffer state;
    Rng rng;
    bool closing; /* the server is about to end: races finish, and no new one starts */
} Rooms;

/* What is wrong with any of the host's tracks goes in the store's reports. */
void rooms_open(Rooms *rooms, const HostSettings *settings, Leaderboards *leaderboards,
                Store *store);

/* Turns chat off or on while the server runs. */
void rooms_forbid_chat(Rooms *rooms, bool no_chat);

/* Takes a message for the rooms. False if the client must be dropped, with the reason. */
bool rooms_take(Rooms *rooms, Peer *peer, Message *message, Error *error);

/* Steps every race once, and tells each client what is new. */
void rooms_step(Rooms *rooms, Peer *const peers[], int peer_count, double now);

/* Waits until every room's thread has done its job. It is for a caller whose time is simulated. */
void rooms_wait(Rooms *rooms);

/* Call once every client has left its room. */
void rooms_close(Rooms *rooms);

#endif
