#include "os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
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

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

FolderList folder_list(const char *path, const char *ending)
{
    FolderList list = {0};
    DIR *const folder = opendir(path);
    if (folder == NULL)
        return list;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        const size_t length = strlen(entry->d_name);
        if (length <= strlen(ending) || entry->d_name[0] == '.' ||
            strcmp(entry->d_name + length - strlen(ending), ending) != 0)
            continue;
        list.names = memory_reserve(list.names, list.count + 1, &list.capacity, sizeof(char *));
        list.names[list.count++] = memory_copy(entry->d_name, length + 1);
    }
    (void)closedir(folder);
    if (list.count > 0)
        qsort(list.names, list.count, sizeof(char *), compare_names);
    return list;
}

void folder_list_free(FolderList *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->names[i]);
    free(list->names);
    *list = (FolderList){0};
}
