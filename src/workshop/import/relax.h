/* Bending a flat ring, as little as it takes, until its road can be built and driven. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_RELAX_H
#define HAIRPIN_WORKSHOP_IMPORT_RELAX_H

#include "workshop/ring.h"

#define RELAX_GAP 7.0          /* between two roads: a verge for each, and a wall */
#define RELAX_INNER_RADIUS 2.5 /* of the road's edge, in the tightest corner */

/* Takes out the zigzag that a receiver's noise leaves, and not the bends. */
void relax_noise(Ring *ring);

/* Opens corners that are too tight, and parts roads that are too close but do not cross. False,
 * with the line of a place that would not give, if it cannot. */
bool relax_ring(Ring *ring, int *line);

#endif
