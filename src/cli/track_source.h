/* Where a track comes from: built in, generated from a date, or a track or circuit file. */
#ifndef HAIRPIN_CLI_TRACK_SOURCE_H
#define HAIRPIN_CLI_TRACK_SOURCE_H

#include "store/own_tracks.h"
#include "track/track.h"
#include "workshop/import/wish.h"

typedef enum { TRACK_SOURCE_BUILTIN, TRACK_SOURCE_DAILY, TRACK_SOURCE_FILE } TrackSourceKind;

typedef struct {
    TrackSourceKind kind;
    int number; /* the built-in track's index, or the day */
    Path path;
    ImportWish import; /* for a file that holds a circuit */
} TrackSource;

/* The tracks on offer are the built-in ones, today's, and then the player's. */
int track_source_count(const OwnTracks *own);
const char *track_source_name(const OwnTracks *own, int index);
TrackSource track_source_at(const OwnTracks *own, int index);

/* Finds a track by a name on offer, a past day's name, or a path. NULL is the first built-in track.
 */
bool track_source_find(TrackSource *source, Store *store, const char *name, Error *error);

/* The same, but NULL is the first air course, and a miss lists those. */
bool track_source_find_air(TrackSource *source, Store *store, const char *name, Error *error);

TrackSource track_source_file(const char *path);

/* NULL unless it is a file. */
const char *track_source_path(const TrackSource *source);

/* Reads, imports or generates it. On failure the track is zeroed. */
bool track_source_load(Track *track, const TrackSource *source, Error *error);

/* As track_source_load, and it reports an import's warnings. */
bool track_source_open(Track *track, const TrackSource *source, Store *store, Error *error);

/* Reports the warnings among the lines that import_track gave for a file. */
void track_source_warn(Store *store, const char *path, const Buffer *report);

/* Whether a name, as track_source_find takes it, may lead to a circuit. A pipe may, since it cannot
 * be read twice. */
bool track_source_may_import(Store *store, const char *name);

/* A usage error if there is an option that only an import takes. */
bool track_source_refuse_import(ImportWish import, Error *error);

#endif
