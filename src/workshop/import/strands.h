/* Joining the pieces that a map cuts a circuit into. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_STRANDS_H
#define HAIRPIN_WORKSHOP_IMPORT_STRANDS_H

#include "workshop/outline.h"

enum { STRANDS_MAX = 1000 };

/* A run of an outline's points. */
typedef struct {
    int first, last;
} Strand;

/* Puts the points in the order of one line that goes the way the first strand does. Fails, with
 * its line, if a strand is no part of that. It reorders the strands. */
bool strands_join(Outline *outline, Strand strands[], int count, int *line, Error *error);

#endif
