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

/* Listens at a path, or at the account's private path if that is NULL. It replaces a socket that a
 * dead server left, but fails for a live socket or any other file. Anyone who can reach the socket
 * can connect to it. */
bool socket_listen(Listener *listener, const char *path, Error *error);

/* Is asked of a server that holds the path: whether it gives the path up, or may be pushed off. */
typedef bool SocketAsk(const char *path);

/* As socket_listen, but it takes the place of a live server where `gives_way` allows. That server
 * keeps the clients that it has. */
bool socket_succeed(Listener *listener, const char *path, SocketAsk *gives_way, Error *error);

/* False once the socket has been deleted, moved or replaced. */
bool socket_is_in_place(const Listener *listener);

/* Makes the socket again after it was deleted, with its lock file and the private folder if they
 * have gone too. It fails as socket_listen does, and can be tried again. */
bool socket_restore(Listener *listener, Error *error);

/* Whether a server has ever listened at a path, and so may be about to restore its socket. */
bool socket_has_lock_file(const char *path);

/* Removes the socket, but not another that has taken its place. */
void socket_unlisten(Listener *listener);

/* Accepts the next connection and says who made it. Returns its descriptor, or -1. */
int socket_accept(const Listener *listener, Caller *caller);

/* Who is at the other end of a connection. */
bool socket_identify(int fd, Caller *caller);

/* Returns the connected descriptor, or -1 with both `error` and errno set. */
int socket_connect(const char *path, Error *error);

/* Sleeps until there is something to read, a signal comes or some seconds have passed. */
void socket_wait(int fd, double seconds);

#endif
