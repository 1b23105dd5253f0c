/* Changing a track file's text to say what an edited plan does, and changing nothing else. */
#ifndef HAIRPIN_EDITOR_REWRITE_H
#define HAIRPIN_EDITOR_REWRITE_H

#include "track/trackfile.h"

/* `old` and `faults` were read from `text`. Each part of `plan` has the line that it was read from,
 * or 0 if it is new. A point that changes its place in the order takes the lines above it along. */
void rewrite_text(Buffer *out, const Buffer *text, const Plan *old, const DraftFaults *faults,
                  const Plan *plan);

#endif
