/* Listing the tracks and circuits that the player keeps in the data folder, without opening
 * them. */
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

#endif
