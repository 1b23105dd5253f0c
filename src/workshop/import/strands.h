/* Joining the pieces that a map cuts a circuit into. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_STRANDS_H
#define HAIRPIN_WORKSHOP_IMPORT_STRANDS_H

#include "workshop/outline.h"

enum { STRANDS_JOIN_REACH = 50 }; /* metres between two ends that may be joined */

/* A run of an outline's points, which goes backward if `last` is the smaller. */
typedef struct {
    int first, last;
    int direction; /* 1 if it is one-way in the order of the file, -1 if against it, or else 0 */
    int way;       /* which of the file's lines it is part of */
} Strand;

double strands_apart(const Outline *outline, int a, int b);
double strands_length(const Outline *outline, const Strand strands[], int count);
Strand strands_turned(Strand strand);

/* Orders strands end to end, from the first. Returns the index of one that does not join the
 * others, or `count` if all do. */
int strands_join(const Outline *outline, Strand strands[], int count);

/* Leaves an outline with only the points of some strands, in their order. */
void strands_keep(Outline *outline, const Strand strands[], int count);

#endif
