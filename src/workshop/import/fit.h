/* Choosing a scale and a width at which a circuit can be driven and still keeps its shape. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_FIT_H
#define HAIRPIN_WORKSHOP_IMPORT_FIT_H

#include "workshop/chain.h"
#include "workshop/import/wish.h"

typedef struct {
    Chain chain;
    double scale;
    double source_width; /* on average; 0 if the source gives none */
    double moved;        /* the furthest that the road is from the source's line, at this scale */
    int moved_line;
    int crossings;
} Fit;

/* The caller frees the chain. On failure there is none, and `line` is the place at fault or 0. */
bool fit_outline(Fit *fit, const Outline *outline, ImportWish wish, int *line, Error *error);

#endif
