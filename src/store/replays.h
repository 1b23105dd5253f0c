/* Replay files: those that the player names, and those saved from the results. */
#ifndef HAIRPIN_STORE_REPLAYS_H
#define HAIRPIN_STORE_REPLAYS_H

#include "os/folder.h"
#include "replay/replayfile.h"
#include "store/store.h"

/* On failure there is nothing to free. */
bool replays_read(Replay *replay, const char *path, Error *error);

bool replays_write(const char *path, const Track *track, const Recording *recording, Error *error);

/* The start of the file name for a saved replay, made of its date and these words. */
Path replays_stem(int64_t date, const char *place, const char *kind);
Path replays_stem_of(const Track *track, const Recording *recording);

/* Saves under a name that is not yet taken, and returns the path; empty if that failed. */
Path replays_keep_bytes(Store *store, const Buffer *replay, const char *stem);

/* The names of the saved replays, oldest first. No file is opened. */
FolderList replays_list(Store *store);

Path replays_path(const Store *store, const char *name);

#endif
