/* Unsaved work on tracks, kept so that it outlasts the game. A draft is an ordinary track file.
 * Its name says when it was begun and what it was made from, and a symbolic link beside it says
 * where it is to be saved. */
#ifndef HAIRPIN_STORE_DRAFTS_H
#define HAIRPIN_STORE_DRAFTS_H

#include <stdint.h>

#include "store/store.h"

typedef struct {
    char name[64]; /* empty until it has been written */
    Path origin;   /* absolute; empty if the track has no file yet */
    uint64_t base; /* a hash of the bytes that the work began from */
} Draft;

/* Failure is reported. Remove a draft before changing its origin or its base. */
bool drafts_write(Store *store, Draft *draft, const Buffer *contents);
void drafts_remove(Store *store, Draft *draft);

/* Moves on to the newest draft that is older than this one, or of all if it has no name. With an
 * `origin` that is not NULL it takes only that file's. False if there is none. */
bool drafts_next(Store *store, const char *origin, Draft *draft);

Path drafts_path(const Store *store, const Draft *draft);

#endif
