/* Unix stream sockets. None of them blocks, and none outlives an exec. */
#ifndef HAIRPIN_OS_SOCKET_H
#define HAIRPIN_OS_SOCKET_H

#include <sys/stat.h>
#include <sys/types.h>

#include "os/path.h"

typedef struct {
    int fd, lock;
    Path path;
    bool own;          /* it is at the account's private path */
    struct stat bound; /* the socket's file, as it was made */
} Listener;

/* Who made a connection, as the kernel tells it. */
typedef struct {
    uid_t account;
    pid_t terminal; /* its getsid, which all that is run from one terminal shares; 0 if unknown */
} Caller;

/* Where this account's own server listens, in a folder that is made if need be. It fails if
 * anyone else could get into that folder. */
bool socket_private_path(Path *path, Error *error);

/* Replaces a socket that a dead server left, but fails for a live one or any other file. Who can
 * reach the socket can connect to it. A NULL path is the private one. */
bool socket_listen(Listener *listener, const char *path, Error *error);

/* False once the socket has been deleted, moved or replaced. */
bool socket_is_in_place(const Listener *listener);

/* Makes a socket that is not in place anew, with its lock and a private path's folder if they have
 * gone too. It fails as socket_listen does, and can be tried again. */
bool socket_restore(Listener *listener, Error *error);

/* Whether a server has ever listened there, and so may be about to restore its socket. */
bool socket_has_lock_file(const char *path);

/* Removes the socket, but not another that has taken its place. */
void socket_unlisten(Listener *listener);

/* The next connection and who made it, or -1. */
int socket_accept(const Listener *listener, Caller *caller);

/* -1 on failure, with errno set as well. */
int socket_connect(const char *path, Error *error);

/* Sleeps until there is something to read, a signal comes or some seconds have passed. */
void socket_wait(int fd, double seconds);

#endif
