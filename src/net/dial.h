/* Reaching a server, and waiting to be let in. */
#ifndef HAIRPIN_NET_DIAL_H
#define HAIRPIN_NET_DIAL_H

#include "net/client.h"

/* Connects to the server at `shared` or, if that is NULL, to the account's own server, which it
 * starts if need be. On failure the client is closed. */
bool dial_server(Client *client, const char *shared, Hello hello, Error *error);

/* Starts the account's own server, which takes the place of one of another version. */
bool dial_start_own(Error *error);

#endif
