/* Carrying out the host's orders: status, bans, the greeting and chat. */
#ifndef HAIRPIN_SERVER_ORDERS_H
#define HAIRPIN_SERVER_ORDERS_H

#include "host/host_settings.h"
#include "net/order.h"
#include "server/rooms.h"

/* The parts of a server that an order reads or changes. */
typedef struct {
    Store *store;
    HostSettings *settings;
    Leaderboards *leaderboards;
    const Rooms *rooms;
    Peer *const *peers;
    int peer_count;
} OrderScope;

static inline Identity orders_identity(const Peer *peer)
{
    return (Identity){peer->visitor.person, peer->caller.account, peer->visitor.name};
}

/* Starts the search of the boards that a ban by name needs, on another thread. NULL for any other
 * order. The job is awaited, as leaderboards_start has it. */
BoardJob *orders_search(Leaderboards *leaderboards, const Order *order);

/* Adds what the host is to be told to `reply`. The search, if there is one, must be done. */
bool orders_carry_out(const OrderScope *scope, const Order *order, const BoardJob *search,
                      Buffer *reply, Error *error);

#endif
