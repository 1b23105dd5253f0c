/* Tracks made up from a seed. One recipe gives the same text on every machine. */
#ifndef HAIRPIN_WORKSHOP_GENERATE_GENERATE_H
#define HAIRPIN_WORKSHOP_GENERATE_GENERATE_H

#include "track/track.h"

enum { GENERATE_ANY = -1 };
/* The choices of --length and --world. Their numbers are mixed into a track's seed. */
enum { GENERATE_SHORT = 0, GENERATE_MEDIUM = 1, GENERATE_LONG = 2, GENERATE_LENGTHS };
enum { GENERATE_FLAT = 0, GENERATE_TORUS = 1, GENERATE_WORLDS };

/* GENERATE_ANY leaves the world to the seed, and the length medium. */
typedef struct {
    uint64_t seed;
    int length, world;
} Recipe;

/* The track's text is the track file that was made. */
Track generate_track(Recipe recipe);

/* The track of a day, as format/daily.h counts them. */
Track generate_daily(int day);

/* Each is NULL past the last. */
const char *generate_length_name(int length);
const char *generate_world_name(int world);

#endif
