/* The tracks that a host offers beside the built-in ones, as the server and each client hold them.
 */
#ifndef HAIRPIN_NET_HOST_TRACKS_H
#define HAIRPIN_NET_HOST_TRACKS_H

#include "net/message.h"
#include "store/store.h"

typedef struct {
    char file[PLAN_NAME_SIZE]; /* its file's name, without the ending */
    VoteName name;
    Vote vote;
    Buffer text;
} HostTrack;

/* Starts zeroed. */
typedef struct {
    HostTrack items[HOST_TRACKS_MAX];
    int count;
} HostTracks;

/* Reads the tracks and circuits in a folder. Each that a room cannot race is reported, and left
 * out. */
void host_tracks_load(HostTracks *tracks, const char *folder, Store *store);

/* Writes one track as a message's body. The index after the last writes the end of the list. */
void host_tracks_write(const HostTracks *tracks, int index, Codec *codec);

/* Adds the track that a message holds. False at the end of the list. */
bool host_tracks_take(HostTracks *tracks, Codec *codec);

/* Each is NULL if there is none. A name is the file's or the track's, in any letter case. */
const HostTrack *host_tracks_find(const HostTracks *tracks, Vote vote);
const HostTrack *host_tracks_named(const HostTracks *tracks, const char *name);

void host_tracks_free(HostTracks *tracks);

#endif
