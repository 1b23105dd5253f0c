/* Taking one lap from a line that goes round several times, or runs on past its start. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_ONE_LAP_H
#define HAIRPIN_WORKSHOP_IMPORT_ONE_LAP_H

#include "workshop/import/wish.h"
#include "workshop/outline.h"

/* Cuts a projected outline down to one lap, by its lap marks or else by where it closes, and
 * remarks on which. A line that goes round once is left alone. Fails if there is no lap with the
 * number that is wished for. */
bool one_lap_take(Outline *outline, ImportWish wish, Error *error);

/* The point after the longest leg on which a recording lost its signal, or 0 if there is none. */
int one_lap_find_jump(const OutlinePoint points[], int count);

#endif
