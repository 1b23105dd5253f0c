#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

enum { CHUNK = 16384, KIBIBYTE = 1 << 10, MEBIBYTE = 1 << 20 };

static const char *name_of(const char *path)
{
    return path != NULL ? path : "standard input";
}

static bool refuse_size(size_t limit, Error *error)
{
    const bool in_mebibytes = limit % MEBIBYTE == 0;
    return FAIL(error, "it is larger than the limit of %zu %s",
                limit / (in_mebibytes ? MEBIBYTE : KIBIBYTE), in_mebibytes ? "MiB" : "KiB");
}

static bool read_all(int fd, size_t limit, FileData *data, Error *error)
{
    size_t capacity = 0;
    for (;;) {
        data->bytes = memory_reserve(data->bytes, data->size + CHUNK, &capacity, 1);
        const ssize_t count = read(fd, data->bytes + data->size, CHUNK);
        if (count == 0)
            return true;
        if (count < 0 && errno != EINTR)
            return FAIL(error, "%s", strerror(errno));
        data->size += count > 0 ? (size_t)count : 0;
        if (data->size > limit)
            return refuse_size(limit, error);
    }
}

bool file_read(const char *path, size_t limit, FileData *data, Error *error)
{
    *data = (FileData){0};
    const int fd = path != NULL ? open(path, O_RDONLY | O_NOCTTY | O_CLOEXEC) : STDIN_FILENO;
    const bool ok = fd >= 0 ? read_all(fd, limit, data, error) : FAIL(error, "%s", strerror(errno));
    if (path != NULL && fd >= 0)
        (void)close(fd);
    if (!ok) {
        error_locate(error, name_of(path), 0);
        free(data->bytes);
        *data = (FileData){0};
    }
    return ok;
}

Source file_source(const char *path, FileData data)
{
    return (Source){name_of(path), data.bytes, data.size};
}

bool file_delete(const char *path, Error *error)
{
    return unlink(path) == 0 || errno == ENOENT ||
           FAIL(error, "%s cannot be deleted: %s", path, strerror(errno));
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_plain(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return HASH_START;
    uint64_t hash = hash_whole(HASH_START, (uint64_t)status.st_ino);
    hash = hash_whole(hash, (uint64_t)status.st_size);
    hash = hash_whole(hash, (uint64_t)status.st_ctim.tv_sec);
    return hash_whole(hash, (uint64_t)status.st_ctim.tv_nsec);
}
