/* Unix stream sockets. None of them blocks, and none outlives an exec. */
#ifndef HAIRPIN_OS_SOCKET_H
#define HAIRPIN_OS_SOCKET_H

#include <sys/types.h>

#include "os/path.h"

typedef struct {
    int fd, lock;
    Path path;
} Listener;

/* Where this account's own server listens, in a folder that is made if need be. It fails if
 * anyone else could get into that folder. */
bool socket_private_path(Path *path, Error *error);

/* Replaces a socket that a dead server left, but fails for a live one or any other file. Who can
 * reach the socket can connect to it. */
bool socket_listen(Listener *listener, const char *path, Error *error);

/* Removes the socket. */
void socket_unlisten(Listener *listener);

/* The next connection and the account that made it, or -1. */
int socket_accept(const Listener *listener, uid_t *account);

/* -1 on failure, with errno set as well. */
int socket_connect(const char *path, Error *error);

/* Sleeps until there is something to read, a signal comes or some seconds have passed. */
void socket_wait(int fd, double seconds);

#endif
