/* The server: a socket, its clients and their rooms. The caller keeps the time, in seconds. */
#ifndef HAIRPIN_SERVER_SERVER_H
#define HAIRPIN_SERVER_SERVER_H

#include "os/socket.h"
#include "server/orders.h"

enum {
    SERVER_PEERS_MAX = 512,
    SERVER_PEERS_PER_KEY = 4,
    SERVER_MESSAGES_PER_STEP = 5,
    SERVER_MESSAGES_AT_ONCE = 600,
    SERVER_MESSAGE_BYTES = 256,   /* a longer message counts as one more for each so many */
    SERVER_PATIENCE_SECONDS = 10, /* for a hello, or for the answer to a ping */
};

typedef struct {
    Listener listener;
    Store *store;
    HostSettings settings;
    Leaderboards *leaderboards;
    Rooms rooms;
    uint64_t edition;
    Peer *peers[SERVER_PEERS_MAX];
    int peer_count;
    uint64_t hellos; /* how many have been accepted */
    Rng rng;
    double stepped_at, logged_until;
    double restore_at; /* when to try again for a socket that it could not restore; else 0 */
    /* An order that waits for a search of the boards, and who gave it unless they have gone. */
    Order order;
    BoardJob *search;
    Peer *orderer;
    double settings_read_at;
    /* A client of another version has come, so another hairpin may have been installed. */
    bool met_stranger;
    /* A server of another version has its socket. It finishes its races, and sends its clients
     * there. */
    bool retired;
    FILE *log; /* may be NULL */
} Server;

/* Opens a server at a socket's path, or at the account's private path if that is NULL. It takes the
 * place of this account's server of another version. Its files are in the store. NULL on failure.
 */
Server *server_open(const char *path, Store *store, FILE *log, Error *error);

/* Reads every client's messages, steps every race once, and sends the updates. It never waits. */
void server_step(Server *server, double now);

static inline bool server_is_empty(const Server *server)
{
    return server->peer_count == 0 && server->rooms.count == 0;
}

/* Says goodbye to the clients, saves the leaderboard and removes the socket. */
void server_close(Server *server);

#endif
