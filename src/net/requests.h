/* What the server does with each of a client's messages. */
#ifndef HAIRPIN_NET_REQUESTS_H
#define HAIRPIN_NET_REQUESTS_H

#include "net/server.h"

/* False if the client must go, with what it should be told. */
bool requests_take(Server *server, Peer *peer, Message *message, Error *error);

#endif
