/* Making, locking and listing folders. */
#ifndef HAIRPIN_OS_FOLDER_H
#define HAIRPIN_OS_FOLDER_H

#include <stddef.h>

#include "base/error.h"

typedef struct {
    char **names;
    size_t count;
} FolderList;

/* Makes a folder and any missing parents, which only the owner may open. */
bool folder_make(const char *path, Error *error);

/* Locks a folder, waiting a few seconds for other copies of the game to unlock it. Returns the
 * descriptor for folder_unlock, or -1. The lock is released when the process ends in any way. */
int folder_lock(const char *path, Error *error);
void folder_unlock(int lock);

/* The names that match a shell pattern, in order of their bytes. A folder that does not exist has
 * none. If any part of it cannot be read, this fails and the list is empty. */
bool folder_list(FolderList *list, const char *path, const char *pattern, Error *error);
void folder_list_free(FolderList *list);

#endif
