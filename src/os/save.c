#include "os/save.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/folder.h"
#include "os/path.h"

enum { NEW_FILE_MODE = 0666, MODE_BITS = 0777, TEMPORARY_TRIES = 1000 };

/* Closes the file, whatever happens, and keeps the first failure in errno. */
static bool fill_and_close(int fd, const Buffer *contents, bool sync)
{
    bool ok = true;
    for (size_t done = 0; ok && done < contents->size;) {
        const ssize_t count = write(fd, contents->bytes + done, contents->size - done);
        ok = count > 0 || (count < 0 && errno == EINTR);
        done += count > 0 ? (size_t)count : 0;
    }
    ok = ok && (!sync || fsync(fd) == 0 || errno == EINVAL);
    const int failure = errno;
    const bool closed = close(fd) == 0;
    errno = ok ? errno : failure;
    return ok && closed;
}

/* A save keeps its temporary file locked, so a temporary file that can be locked was left by a
 * killed process. */
void save_sweep(const char *folder)
{
    FolderList files;
    (void)folder_list(&files, folder, ".hairpin-[0-9]*-[0-9]*.tmp", &(Error){0});
    for (size_t i = 0; i < files.count; i++) {
        const Path path = path_format("%s/%s", folder, files.names[i]);
        const int fd = open(path.text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (fd < 0)
            continue;
        if (flock(fd, LOCK_SH | LOCK_NB) == 0)
            (void)unlink(path.text);
        (void)close(fd);
    }
    folder_list_free(&files);
}

/* False if another process removed the new file, as abandoned, before it could be locked. */
static bool lock_temporary(int fd)
{
    struct stat status;
    const bool contested = flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    return !contested && (fstat(fd, &status) != 0 || status.st_nlink > 0);
}

static int open_temporary(const char *folder, Path *name)
{
    for (int i = 0; i < TEMPORARY_TRIES; i++) {
        *name = path_format("%s/.hairpin-%ld-%d.tmp", folder, (long)getpid(), i);
        const int fd = open(name->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (fd >= 0 ? lock_temporary(fd) : errno != EEXIST)
            return fd;
        if (fd >= 0)
            (void)close(fd);
    }
    errno = EEXIST;
    return -1;
}

static void sync_folder(const char *folder)
{
    const int fd = open(folder, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        (void)fsync(fd);
        (void)close(fd);
    }
}

/* `old` is NULL where there is no file yet. */
static bool replace(const char *path, const struct stat *old, const Buffer *contents)
{
    const Path folder = path_folder(path);
    save_sweep(folder.text);
    Path temporary;
    const int fd = open_temporary(folder.text, &temporary);
    if (fd < 0)
        return false;
    if (old != NULL)
        (void)fchmod(fd, old->st_mode & MODE_BITS);
    /* Writes through a duplicate descriptor, so that the lock lasts until after the rename. */
    const int copy = fcntl(fd, F_DUPFD_CLOEXEC, 0);
    const bool ok =
        copy >= 0 && fill_and_close(copy, contents, true) && rename(temporary.text, path) == 0;
    const int failure = errno;
    if (ok)
        sync_folder(folder.text);
    else
        (void)unlink(temporary.text);
    (void)close(fd);
    errno = failure;
    return ok;
}

bool save_check(const char *path, Error *error)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    bool ok = exists ? access(path, W_OK) == 0 : errno == ENOENT && path[0] != '\0';
    if (exists && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        ok = false;
    }
    if (ok && (!exists || S_ISREG(status.st_mode)))
        ok = access(path_folder(path_resolve(path).text).text, W_OK | X_OK) == 0;
    return ok || FAIL(error, "%s: %s", path, strerror(errno));
}

bool save_file(const char *path, const Buffer *contents, Error *error)
{
    if (!save_check(path, error))
        return false;
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    bool ok = false;
    if (exists && !S_ISREG(status.st_mode)) {
        const int fd = open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
        ok = fd >= 0 && fill_and_close(fd, contents, false);
    } else {
        ok = replace(path_resolve(path).text, exists ? &status : NULL, contents);
    }
    return ok || FAIL(error, "%s: %s", path, strerror(errno));
}
