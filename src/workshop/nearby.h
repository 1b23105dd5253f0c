/* Finding where a road comes near another part of itself, in time proportional to its length. */
#ifndef HAIRPIN_WORKSHOP_NEARBY_H
#define HAIRPIN_WORKSHOP_NEARBY_H

#include "workshop/chain.h"

enum { NEARBY_CROSSINGS_MAX = 200 };

/* Two beads, the earlier first. */
typedef struct {
    int a, b;
    double gap; /* between the edges of the road; negative where they overlap */
} NearPair;

typedef struct {
    int a, b;
    double sine; /* of the angle between the two roads */
} NearCrossing;

/* Starts zeroed, and may be used again. */
typedef struct {
    NearPair *pairs;
    size_t count, capacity;
    NearCrossing crossings[NEARBY_CROSSINGS_MAX];
    int crossing_count;
} Nearby;

/* Finds the crossings, and the pairs of beads with less than `gap + slack` between them. It leaves
 * out pairs at a crossing, and pairs within one hairpin round a space of `gap`. False if there are
 * too many to list. */
bool nearby_find(Nearby *nearby, const Chain *chain, double gap, double slack);

void nearby_free(Nearby *nearby);

#endif
