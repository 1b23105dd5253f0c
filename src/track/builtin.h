/* The built-in tracks and cups. The texts are compiled in from this folder's .track files. */
#ifndef HAIRPIN_TRACK_BUILTIN_H
#define HAIRPIN_TRACK_BUILTIN_H

#include "base/lines.h"
#include "track/track.h"

typedef enum { BUILTIN_ROAD, BUILTIN_AIR, BUILTIN_GOLF, BUILTIN_END } BuiltinKind;

typedef struct {
    const char *name; /* the file's, without its ending */
    const unsigned char *text;
    size_t size;
    BuiltinKind kind;
} BuiltinTrack;

enum { BUILTIN_CUP_RACES = 4 };

typedef struct {
    const char *name, *title, *about;
    const char *tracks[BUILTIN_CUP_RACES];
} BuiltinCup;

/* Generated, in the order of the list in Makefile.am. A row with no name ends it. */
extern const BuiltinTrack builtin_tracks[];

/* The row at which a kind starts. */
int builtin_first(BuiltinKind kind);

/* Each is NULL past the last. The first counts all rows; the next three count their own kind. */
const char *builtin_name(int index);
const char *builtin_track_name(int index);
const char *builtin_air_name(int index);
const char *builtin_golf_name(int index);
const BuiltinCup *builtin_cup(int index);
const char *builtin_cup_name(int index);

/* The text of a row of builtin_tracks. */
Source builtin_source(int index);

/* Reads and lays out the track in a row. On failure there is nothing to free. */
bool builtin_read(Track *track, int index, Error *error);

#endif
