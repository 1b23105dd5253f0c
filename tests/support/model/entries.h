/* Every pairing of a built-in track with a vehicle that it is for. */
#ifndef HAIRPIN_TESTS_SUPPORT_MODEL_ENTRIES_H
#define HAIRPIN_TESTS_SUPPORT_MODEL_ENTRIES_H

#include "track/track.h"

enum { ENTRIES_MAX = 160 };

typedef struct {
    const char *name;
    const Track *track;
    const Vehicle *vehicle;
} Entry;

/* The tracks are read once, and last as long as the program. NULL past the last. */
const Entry *entries_at(int index);
int entries_count(void);

/* The first so many entries have every track once, and share the vehicles out among them. */
int entries_sampled(void);

/* Under HAIRPIN_SKIP_SLOW, the slowest tests skip all but the first so many. */
enum { ENTRIES_IN_A_HURRY = 5 };

#endif
