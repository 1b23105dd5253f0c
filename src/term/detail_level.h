/* Chooses how much detail the link can carry, without flapping between looks. */
#ifndef HAIRPIN_TERM_DETAIL_LEVEL_H
#define HAIRPIN_TERM_DETAIL_LEVEL_H

#include "gfx/look.h"

/* Starts zeroed, at full detail. */
typedef struct {
    Detail detail;
    double since; /* when the rate began to ask for another level; 0 while it does not */
    bool rising;  /* which way it asks */
    double raised_at;
    int failed_raises;
    int weight; /* of the picture being shown, as a Canvas has it; 0 is 1 */
} DetailLevel;

/* `rate` is in bytes a second, or 0 if nothing limits it. */
Detail detail_level_update(DetailLevel *detail_level, double rate, int columns, int rows,
                           double now);

/* Goes straight to the level that a rate carries. */
void detail_level_settle(DetailLevel *detail_level, double rate, int columns, int rows);

#endif
