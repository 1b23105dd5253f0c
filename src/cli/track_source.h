/* Where a track comes from: the program, the date, or a file of either kind. */
#ifndef HAIRPIN_CLI_TRACK_SOURCE_H
#define HAIRPIN_CLI_TRACK_SOURCE_H

#include "cli/arguments.h"
#include "store/own_tracks.h"

typedef enum { ORIGIN_BUILTIN, ORIGIN_DAILY, ORIGIN_FILE } OriginKind;

typedef struct {
    OriginKind kind;
    int number; /* the built-in track's index, or the day */
    Path path;
} Origin;

/* The tracks on offer are the built-in ones, today's, and then the player's. */
int origin_count(const OwnTracks *own);
const char *origin_name(const OwnTracks *own, int index);
Origin origin_at(const OwnTracks *own, int index);

/* One of those names, a past day's, or a path. NULL is the first built-in track. */
bool origin_find(Origin *origin, Store *store, const char *name, Error *error);

/* The same, but NULL is the first air course, and a miss lists those. */
bool origin_find_air(Origin *origin, Store *store, const char *name, Error *error);

Origin origin_file(const char *path);

/* NULL unless it is a file. */
const char *origin_path(const Origin *origin);

/* Reads, imports or generates it. The options, which may be NULL, give an import its scale and
 * its width. On failure the track is zeroed. */
bool origin_load(Track *track, const Origin *origin, const Options *options, Error *error);

/* A usage error if there is an option that only an import takes. */
bool origin_refuse_import(const Options *options, Error *error);

#endif
