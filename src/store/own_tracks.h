/* The tracks and circuits that the player keeps in the data folder: listing them without opening
 * them, and saving one. */
#ifndef HAIRPIN_STORE_OWN_TRACKS_H
#define HAIRPIN_STORE_OWN_TRACKS_H

#include "store/store.h"

typedef struct {
    char *file;
    char *name; /* printable; the file's name, without its ending if that is unique */
} OwnTrack;

typedef struct {
    Path folder;
    OwnTrack *items; /* in the order of their names */
    int count;
} OwnTracks;

OwnTracks own_tracks_list(Store *store);

/* The index of the track with this name or file name, or -1. Letter case is ignored if nothing
 * matches exactly. */
int own_tracks_find(const OwnTracks *tracks, const char *name);

Path own_tracks_path(const OwnTracks *tracks, int index);
void own_tracks_free(OwnTracks *tracks);

/* The file that a track is saved in under a name. Fails for a name that could not be one file's in
 * the folder, and where there is no folder. */
bool own_tracks_place(Store *store, const char *name, Path *path, Error *error);

/* Whether a path is of a file in the folder. */
bool own_tracks_holds(const Store *store, const char *path);

/* Saves a track file. A guest's must be in the folder, and within the quota. */
bool own_tracks_save(Store *store, const char *path, const Buffer *contents, Error *error);

#endif
