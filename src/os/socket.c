#include "os/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "os/environment.h"

enum { PRIVATE_FOLDER = 0700, PRIVATE_FILE = 0600, OTHERS_BITS = 0077, OPEN_SOCKET_MASK = 0111 };

/* A small send buffer, so that the kernel queues at most about half a second of a race for a
 * client. */
enum { SEND_BUFFER_BYTES = 32 << 10 };

static bool is_own_folder(const char *path, struct stat *status)
{
    return lstat(path, status) == 0 && S_ISDIR(status->st_mode) && status->st_uid == geteuid();
}

static bool make_private_folder(const char *folder, Error *error)
{
    struct stat status;
    if (mkdir(folder, PRIVATE_FOLDER) != 0 && errno != EEXIST)
        return FAIL(error, "%s: %s", folder, strerror(errno));
    return (is_own_folder(folder, &status) && (status.st_mode & OTHERS_BITS) == 0) ||
           FAIL(error, "%s: it must be a folder of this account's that no other can open", folder);
}

bool socket_private_path(Path *path, Error *error)
{
    struct stat status;
    /* After su, the variable can still name the other account's folder. */
    const char *const runtime = environment_get("XDG_RUNTIME_DIR");
    const bool usable = runtime[0] == '/' && is_own_folder(path_resolve(runtime).text, &status);
    const Path folder = usable ? path_format("%s/hairpin", runtime)
                               : path_format("/tmp/hairpin-%lu", (unsigned long)geteuid());
    *path = path_format("%s/socket", folder.text);
    return make_private_folder(folder.text, error);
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

static bool is_file_at(const struct stat *file, const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

static Path lock_path(const char *path)
{
    return path_format("%s.lock", path);
}

bool socket_has_lock_file(const char *path)
{
    return access(lock_path(path).text, F_OK) == 0;
}

/* A server holds the lock for its whole life, so that if two start at once only one goes on. */
static bool take_lock(Listener *listener, Error *error)
{
    const Path lock = lock_path(listener->path.text);
    struct stat held;
    if (listener->lock >= 0 &&
        !(fstat(listener->lock, &held) == 0 && is_file_at(&held, lock.text))) {
        (void)close(listener->lock);
        listener->lock = -1;
    }
    if (listener->lock < 0)
        listener->lock = open(lock.text, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, PRIVATE_FILE);
    if (listener->lock < 0)
        return FAIL(error, "%s: %s", lock.text, strerror(errno));
    return flock(listener->lock, LOCK_EX | LOCK_NB) == 0 ||
           FAIL(error, "%s: %s", listener->path.text,
                errno == EWOULDBLOCK ? "a server is already running there" : strerror(errno));
}

static bool clear_the_way(Listener *listener, Error *error)
{
    const char *const path = listener->path.text;
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISSOCK(status.st_mode))
        return FAIL(error, "%s: it is not a socket, and is left alone", path);
    if (!take_lock(listener, error))
        return false;
    const int other = socket_connect(path, error);
    if (other >= 0) {
        (void)close(other);
        return FAIL(error, "%s: another program is listening there", path);
    }
    return errno == ENOENT || (errno == ECONNREFUSED &&
                               (unlink(path) == 0 || FAIL(error, "%s: %s", path, strerror(errno))));
}

/* Binds a new socket. If that fails, the listener keeps the socket that it had. */
static bool bind_openly(Listener *listener, const struct sockaddr_un *address, Error *error)
{
    struct stat bound;
    const int fd = prepared(socket(AF_UNIX, SOCK_STREAM, 0));
    const mode_t mask = umask(OPEN_SOCKET_MASK);
    const bool ok = fd >= 0 && bind(fd, (const struct sockaddr *)address, sizeof *address) == 0 &&
                    listen(fd, SOMAXCONN) == 0 && lstat(listener->path.text, &bound) == 0;
    (void)umask(mask);
    if (!ok) {
        error_set(error, "%s: %s", listener->path.text, strerror(errno));
        if (fd >= 0)
            (void)close(fd);
        return false;
    }
    if (listener->fd >= 0)
        (void)close(listener->fd);
    listener->fd = fd;
    listener->bound = bound;
    return true;
}

static void close_listener(Listener *listener)
{
    if (listener->fd >= 0)
        (void)close(listener->fd);
    if (listener->lock >= 0)
        (void)close(listener->lock);
    listener->fd = listener->lock = -1;
}

static bool take_path(Listener *listener, Error *error)
{
    struct sockaddr_un address;
    return make_address(&address, listener->path.text, error) && clear_the_way(listener, error) &&
           bind_openly(listener, &address, error);
}

bool socket_listen(Listener *listener, const char *path, Error *error)
{
    *listener = (Listener){.fd = -1, .lock = -1, .own = path == NULL};
    if (path != NULL)
        listener->path = path_format("%s", path);
    if ((path != NULL || socket_private_path(&listener->path, error)) && take_path(listener, error))
        return true;
    close_listener(listener);
    return false;
}

bool socket_succeed(Listener *listener, const char *path, SocketAsk *gives_way, Error *error)
{
    if (socket_listen(listener, path, error))
        return true;
    const Path place = listener->path;
    if (!socket_has_lock_file(place.text))
        return false;
    /* Successors take turns, so that the second finds the first in place and leaves it there. */
    const int turn = open(path_format("%s.next", place.text).text,
                          O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, PRIVATE_FILE);
    if (turn < 0)
        return false;
    bool ok = flock(turn, LOCK_EX) == 0 && gives_way(place.text);
    if (ok) {
        (void)unlink(place.text);
        (void)unlink(lock_path(place.text).text);
        ok = socket_listen(listener, path, error);
    }
    (void)close(turn);
    return ok;
}

bool socket_is_in_place(const Listener *listener)
{
    return is_file_at(&listener->bound, listener->path.text);
}

/* A shared socket's folder decides who may connect, so only the host can make that again. */
bool socket_restore(Listener *listener, Error *error)
{
    return (!listener->own || make_private_folder(path_folder(listener->path.text).text, error)) &&
           take_path(listener, error);
}

void socket_unlisten(Listener *listener)
{
    if (socket_is_in_place(listener))
        (void)unlink(listener->path.text);
    close_listener(listener);
}

bool socket_identify(int fd, Caller *caller)
{
#ifdef __linux__
    struct ucred peer = {0};
    socklen_t size = sizeof peer;
    const bool known = getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0;
    const pid_t terminal = peer.pid > 0 ? getsid(peer.pid) : 0;
    *caller = (Caller){peer.uid, terminal > 0 ? terminal : 0};
    return known;
#else
    gid_t group;
    *caller = (Caller){0};
    return getpeereid(fd, &caller->account, &group) == 0;
#endif
}

int socket_accept(const Listener *listener, Caller *caller)
{
    const int fd = prepared(accept(listener->fd, NULL, NULL));
    if (fd < 0)
        return -1;
    (void)setsockopt(fd, SOL_SOCKET, SO_SNDBUF, &(int){SEND_BUFFER_BYTES}, sizeof(int));
    if (socket_identify(fd, caller))
        return fd;
    (void)close(fd);
    return -1;
}

void socket_wait(int fd, double seconds)
{
    (void)poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, (int)ceil(seconds * 1000));
}
