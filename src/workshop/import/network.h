/* A map's lines as a network of roads, and the main loop in it. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_NETWORK_H
#define HAIRPIN_WORKSHOP_IMPORT_NETWORK_H

#include "workshop/import/strands.h"

enum { NETWORK_ROADS_MAX = 4000 };

typedef struct {
    Strand *strands; /* in the order of driving, for the caller to free */
    int count;       /* 0 if there is no loop */
    bool branches;   /* three roads or more meet somewhere */
    bool tangled;    /* there were too many loops to compare, so none is given */
} NetworkLoop;

/* Lines meet where they share a point, or where two loose ends are close. The main loop is the
 * longest that heeds one-way roads, less a cost for turning off at a junction. It starts with the
 * earliest of its lines. */
NetworkLoop network_loop(const Outline *outline, const Strand lines[], int count);

#endif
