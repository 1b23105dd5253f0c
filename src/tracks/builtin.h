/* The built-in tracks and cups. The texts are compiled in from this folder's .track files. */
#ifndef HAIRPIN_TRACKS_BUILTIN_H
#define HAIRPIN_TRACKS_BUILTIN_H

#include <stddef.h>

typedef struct {
    const char *name; /* the file's, without .track */
    const unsigned char *text;
    size_t size;
} BuiltinTrack;

enum { BUILTIN_CUP_RACES = 4 };

typedef struct {
    const char *name, *title, *about;
    const char *tracks[BUILTIN_CUP_RACES];
} BuiltinCup;

/* Generated, in the order of the list in Makefile.am. A row with no name ends it. */
extern const BuiltinTrack builtin_tracks[];

/* Each is NULL past the last. */
const char *builtin_track_name(int index);
const BuiltinCup *builtin_cup(int index);
const char *builtin_cup_name(int index);

#endif
