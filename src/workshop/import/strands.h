/* Joining the pieces that a map cuts a circuit into. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_STRANDS_H
#define HAIRPIN_WORKSHOP_IMPORT_STRANDS_H

#include "workshop/outline.h"

enum { STRANDS_MAX = 1000 };

/* A run of an outline's points. */
typedef struct {
    int first, last;
} Strand;

/* Orders an outline's points as one line that runs in the first strand's direction, reordering the
 * strands too. Fails, with its line, if a strand does not join the others. */
bool strands_join(Outline *outline, Strand strands[], int count, int *line, Error *error);

#endif
