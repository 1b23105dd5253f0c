/* Generating tracks from a seed. The same recipe gives the same text on every machine. */
#ifndef HAIRPIN_WORKSHOP_GENERATE_GENERATE_H
#define HAIRPIN_WORKSHOP_GENERATE_GENERATE_H

#include "track/track.h"

enum { GENERATE_ANY = -1 };
/* The choices of --length and --world. Their numbers are mixed into a track's seed. */
enum { GENERATE_SHORT = 0, GENERATE_MEDIUM = 1, GENERATE_LONG = 2, GENERATE_LENGTHS };
enum { GENERATE_FLAT = 0, GENERATE_TORUS = 1, GENERATE_WORLDS };

/* With GENERATE_ANY, the seed chooses the world, and the length is medium. */
typedef struct {
    uint64_t seed;
    int length, world;
} Recipe;

/* The track's `text` is the generated track file. */
Track generate_track(Recipe recipe);

/* The daily track for a day, numbered as in track/daily.h. */
Track generate_daily(int day);

/* Each is NULL past the last. */
const char *generate_length_name(int length);
const char *generate_world_name(int world);

#endif
