/* Writing a plan as a track file. */
#ifndef HAIRPIN_TRACK_TRACKWRITE_H
#define HAIRPIN_TRACK_TRACKWRITE_H

#include "base/buffer.h"
#include "track/plan.h"

/* Lengths are rounded to centimetres. `comment` is a line, with its #, that goes under the
 * header. */
void trackwrite_plan(Buffer *out, const Plan *plan, const char *comment);

/* Writes the value of a `name` or an `about`. It guards against the reader taking punctuation at
 * the start for part of the keyword, or a # for a comment. */
void trackwrite_text(Buffer *out, const char *text);

#endif
