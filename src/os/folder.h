/* Making, locking and listing folders. */
#ifndef HAIRPIN_OS_FOLDER_H
#define HAIRPIN_OS_FOLDER_H

#include <stddef.h>

#include "base/error.h"

typedef struct {
    char **names;
    size_t count;
} FolderList;

/* With all that is missing above it, for the owner alone. */
bool folder_make(const char *path, Error *error);

/* Waits a few seconds for other games to let go. Returns what folder_unlock takes, or -1. The
 * lock goes with the process, however that ends. */
int folder_lock(const char *path, Error *error);
void folder_unlock(int lock);

/* The names that match a shell pattern, in order of their bytes. A folder that does not exist has
 * none. If any part of it cannot be read, this fails and the list is empty. */
bool folder_list(FolderList *list, const char *path, const char *pattern, Error *error);
void folder_list_free(FolderList *list);

#endif
