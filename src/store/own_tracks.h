/* The tracks and circuits that the player keeps in the data folder. Nothing here reads one. */
#ifndef HAIRPIN_STORE_OWN_TRACKS_H
#define HAIRPIN_STORE_OWN_TRACKS_H

#include "store/store.h"

typedef struct {
    char *file;
    char *name; /* printable; the file's without its ending, unless another track has that */
} OwnTrack;

typedef struct {
    Path folder;
    OwnTrack *items; /* in the order of their names */
    int count;
} OwnTracks;

OwnTracks own_tracks_list(Store *store);

/* By its name or its file's, in any letter case if none has it exactly; or -1. */
int own_tracks_find(const OwnTracks *tracks, const char *name);

Path own_tracks_path(const OwnTracks *tracks, int index);
void own_tracks_free(OwnTracks *tracks);

#endif
