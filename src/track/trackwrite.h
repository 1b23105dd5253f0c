/* Writing a plan as a track file. */
#ifndef HAIRPIN_TRACK_TRACKWRITE_H
#define HAIRPIN_TRACK_TRACKWRITE_H

#include "base/buffer.h"
#include "track/plan.h"

/* Lengths are rounded to centimetres. `comment` is a line, with its #, that goes under the
 * header. */
void trackwrite_plan(Buffer *out, const Plan *plan, const char *comment);

#endif
