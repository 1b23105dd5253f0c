/* Reaching a server, and waiting to be let in. */
#ifndef HAIRPIN_NET_DIAL_H
#define HAIRPIN_NET_DIAL_H

#include "net/client.h"

/* With no `shared` socket it is the account's own server, which is started if none runs. On
 * failure the client is closed. */
bool dial_server(Client *client, const char *shared, Hello hello, Error *error);

#endif
