/* Tracks made up from a seed. One recipe gives the same text on every machine. */
#ifndef HAIRPIN_WORKSHOP_GENERATE_GENERATE_H
#define HAIRPIN_WORKSHOP_GENERATE_GENERATE_H

#include "track/track.h"

/* In the order of the choices of --length and --world. */
enum { GENERATE_ANY = -1 };
enum { GENERATE_SHORT, GENERATE_MEDIUM, GENERATE_LONG, GENERATE_LENGTHS };
enum { GENERATE_FLAT, GENERATE_TORUS, GENERATE_WORLDS };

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
