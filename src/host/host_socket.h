/* Where the account's own server listens. That depends on XDG_RUNTIME_DIR, which a login by ssh has
 * and one by sudo lacks, so the server leaves a link among its files. */
#ifndef HAIRPIN_HOST_HOST_SOCKET_H
#define HAIRPIN_HOST_HOST_SOCKET_H

#include "store/store.h"

void host_socket_note(Store *store, const char *socket);

/* The socket that the account's latest own server had. */
Path host_socket_find(const Store *store);

#endif
