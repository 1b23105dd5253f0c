#include "os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/clock.h"
#include "os/path.h"

static const double LOCK_PATIENCE = 10;
enum { LOCK_RETRY_MS = 2, OWNER_ONLY = 0700 };

bool folder_make(const char *path, Error *error)
{
    for (size_t end = 1; end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        const Path part = path_format("%.*s", (int)end, path);
        if (access(part.text, F_OK) != 0 && mkdir(part.text, OWNER_ONLY) != 0 && errno != EEXIST)
            return FAIL(error, "%s: %s", part.text, strerror(errno));
    }
    return true;
}

int folder_lock(const char *path, Error *error)
{
    const int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0) {
        error_set(error, "%s: %s", path, strerror(errno));
        return -1;
    }
    /* Where the file system has no such locks, writes are still atomic. */
    const double deadline = clock_now() + LOCK_PATIENCE;
    while (flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (clock_now() > deadline) {
            error_set(error, "%s: another hairpin keeps it locked", path);
            (void)close(fd);
            return -1;
        }
        (void)poll(NULL, 0, LOCK_RETRY_MS);
    }
    return fd;
}

void folder_unlock(int lock)
{
    if (lock >= 0)
        (void)close(lock);
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool folder_list(FolderList *list, const char *path, const char *pattern, Error *error)
{
    *list = (FolderList){0};
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, compare_names);
    if (count < 0)
        return errno == ENOENT || FAIL(error, "%s: %s", path, strerror(errno));
    list->names = NEW(char *, count);
    for (int i = 0; i < count; i++) {
        const char *const name = entries[i]->d_name;
        if (fnmatch(pattern, name, FNM_PERIOD) == 0)
            list->names[list->count++] = memory_copy(name, strlen(name) + 1);
        free(entries[i]);
    }
    free(entries);
    return true;
}

void folder_list_free(FolderList *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->names[i]);
    free(list->names);
    *list = (FolderList){0};
}
