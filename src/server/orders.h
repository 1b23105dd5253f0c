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

/* Adds what the host is to be told to `reply`. */
bool orders_carry_out(const OrderScope *scope, const Order *order, Buffer *reply, Error *error);

#endif
