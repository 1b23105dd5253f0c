/* Replay files: those that the player names, and those saved from the results. */
#ifndef HAIRPIN_STORE_REPLAYS_H
#define HAIRPIN_STORE_REPLAYS_H

#include "format/replayfile.h"
#include "os/folder.h"
#include "store/store.h"

/* On failure there is nothing to free. */
bool replays_read(Replay *replay, const char *path, Error *error);

bool replays_write(const char *path, const Track *track, const Recording *recording, Error *error);

/* Saves under a new name, made of the date and the track. Empty if that failed. */
Path replays_keep(Store *store, const Track *track, const Recording *recording);

/* The names of those kept, oldest first. No file is opened. */
FolderList replays_list(const Store *store);

Path replays_path(const Store *store, const char *name);

#endif
