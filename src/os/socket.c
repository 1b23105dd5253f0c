#include "os/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { PRIVATE_FOLDER = 0700, PRIVATE_FILE = 0600, OTHERS_BITS = 0077, OPEN_SOCKET_MASK = 0111 };

/* The kernel holds about half a second of a race for a client, and no older picture than that. */
enum { SEND_BUFFER_BYTES = 32 << 10 };

static bool is_own_folder(const char *path, struct stat *status)
{
    return lstat(path, status) == 0 && S_ISDIR(status->st_mode) && status->st_uid == geteuid();
}

bool socket_private_path(Path *path, Error *error)
{
    struct stat status;
    /* After su, the variable can still name the other account's folder. */
    const char *const runtime = getenv("XDG_RUNTIME_DIR");
    const bool usable =
        runtime != NULL && runtime[0] == '/' && is_own_folder(path_resolve(runtime).text, &status);
    const Path folder = usable ? path_format("%s/hairpin", runtime)
                               : path_format("/tmp/hairpin-%lu", (unsigned long)geteuid());
    if (mkdir(folder.text, PRIVATE_FOLDER) != 0 && errno != EEXIST)
        return FAIL(error, "%s: %s", folder.text, strerror(errno));
    if (!is_own_folder(folder.text, &status) || (status.st_mode & OTHERS_BITS) != 0)
        return FAIL(error, "%s: it must be a folder of this account's that no other can open",
                    folder.text);
    *path = path_format("%s/socket", folder.text);
    return true;
}

static int prepared(int fd)
{
    if (fd >= 0) {
        (void)fcntl(fd, F_SETFL, O_NONBLOCK);
        (void)fcntl(fd, F_SETFD, FD_CLOEXEC);
    }
    return fd;
}

static bool make_address(struct sockaddr_un *address, const char *path, Error *error)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if (path[0] == '\0' || strlen(path) >= sizeof address->sun_path) {
        error_set(error, "%.200s: a socket's path must be from 1 to %zu bytes long", path,
                  sizeof address->sun_path - 1);
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(address->sun_path, path, strlen(path));
    return true;
}

int socket_connect(const char *path, Error *error)
{
    struct sockaddr_un address;
    if (!make_address(&address, path, error))
        return -1;
    const int fd = prepared(socket(AF_UNIX, SOCK_STREAM, 0));
    if (fd >= 0 && connect(fd, (const struct sockaddr *)&address, sizeof address) == 0)
        return fd;
    const int failure = errno;
    if (fd >= 0)
        (void)close(fd);
    error_set(error, "%s: %s", path, strerror(failure));
    errno = failure;
    return -1;
}

/* The lock is held for the server's life, so that of two that start at once only one gets here. */
static bool clear_the_way(Listener *listener, Error *error)
{
    const char *const path = listener->path.text;
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISSOCK(status.st_mode))
        return FAIL(error, "%s: it is not a socket, and is left alone", path);
    const Path lock = path_format("%s.lock", path);
    listener->lock = open(lock.text, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, PRIVATE_FILE);
    if (listener->lock < 0)
        return FAIL(error, "%s: %s", lock.text, strerror(errno));
    if (flock(listener->lock, LOCK_EX | LOCK_NB) != 0)
        return FAIL(error, "%s: %s", path,
                    errno == EWOULDBLOCK ? "a server is already running there" : strerror(errno));
    const int other = socket_connect(path, error);
    if (other >= 0) {
        (void)close(other);
        return FAIL(error, "%s: another program is listening there", path);
    }
    return errno == ENOENT || (errno == ECONNREFUSED &&
                               (unlink(path) == 0 || FAIL(error, "%s: %s", path, strerror(errno))));
}

static bool bind_openly(Listener *listener, const struct sockaddr_un *address, Error *error)
{
    listener->fd = prepared(socket(AF_UNIX, SOCK_STREAM, 0));
    const mode_t mask = umask(OPEN_SOCKET_MASK);
    const bool ok = listener->fd >= 0 &&
                    bind(listener->fd, (const struct sockaddr *)address, sizeof *address) == 0 &&
                    listen(listener->fd, SOMAXCONN) == 0;
    (void)umask(mask);
    return ok || FAIL(error, "%s: %s", listener->path.text, strerror(errno));
}

static void close_listener(Listener *listener)
{
    if (listener->fd >= 0)
        (void)close(listener->fd);
    if (listener->lock >= 0)
        (void)close(listener->lock);
    listener->fd = listener->lock = -1;
}

bool socket_listen(Listener *listener, const char *path, Error *error)
{
    *listener = (Listener){-1, -1, path_format("%s", path)};
    struct sockaddr_un address;
    if (make_address(&address, path, error) && clear_the_way(listener, error) &&
        bind_openly(listener, &address, error))
        return true;
    close_listener(listener);
    return false;
}

void socket_unlisten(Listener *listener)
{
    (void)unlink(listener->path.text);
    close_listener(listener);
}

static bool peer_account(int fd, uid_t *account)
{
#ifdef __linux__
    struct ucred peer = {0};
    socklen_t size = sizeof peer;
    const bool known = getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0;
    *account = peer.uid;
    return known;
#else
    gid_t group;
    return getpeereid(fd, account, &group) == 0;
#endif
}

int socket_accept(const Listener *listener, uid_t *account)
{
    const int fd = prepared(accept(listener->fd, NULL, NULL));
    if (fd < 0)
        return -1;
    (void)setsockopt(fd, SOL_SOCKET, SO_SNDBUF, &(int){SEND_BUFFER_BYTES}, sizeof(int));
    if (peer_account(fd, account))
        return fd;
    (void)close(fd);
    return -1;
}

void socket_wait(int fd, double seconds)
{
    (void)poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, (int)ceil(seconds * 1000));
}
