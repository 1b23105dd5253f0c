/* Bending a flat chain, as little as it takes, until its road can be built and driven. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_RELAX_H
#define HAIRPIN_WORKSHOP_IMPORT_RELAX_H

#include "workshop/chain.h"

#define RELAX_GAP 7.0          /* between two roads: a verge for each, and a wall */
#define RELAX_INNER_RADIUS 2.5 /* of the road's edge, in the tightest corner */

/* Removes the zigzag that GPS noise leaves, and keeps the bends. */
void relax_noise(Chain *chain);

/* Opens corners that are too tight, and separates roads that are too close but do not cross. If it
 * cannot, it returns false with the line of a place that it could not fix. */
bool relax_chain(Chain *chain, int *line);

#endif
