/* From a chain back to a plan: the fewest points that give the same road. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_TRACE_H
#define HAIRPIN_WORKSHOP_IMPORT_TRACE_H

#include "workshop/chain.h"

/* Sets the points of a plan, which the caller frees, from a relaxed chain. The verges narrow where
 * two roads are close, so that a wall stands between them. The road may stray by `slack` more
 * metres than would be seen, for the sake of fewer points. */
void trace_plan(Plan *plan, const Chain *chain, double slack);

#endif
