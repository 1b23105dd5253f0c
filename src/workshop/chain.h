/* A road as a closed chain of evenly spaced beads, which is easier to measure and to bend than a
 * plan is. */
#ifndef HAIRPIN_WORKSHOP_CHAIN_H
#define HAIRPIN_WORKSHOP_CHAIN_H

#include "track/curve.h"
#include "workshop/outline.h"

#define CHAIN_SPACING 4.0

/* A place, the road's width there, and the line of the file that it comes from. */
typedef OutlinePoint Bead;

typedef struct {
    Bead *beads;
    int count;
    double spacing;
    Torus world;
} Chain;

/* The bead at an index. Any index is valid, and wraps round the lap. */
static inline Bead *chain_bead(const Chain *chain, int index)
{
    return &chain->beads[modulo(index, chain->count)];
}

/* The vector from a bead to the next. */
static inline Vec chain_leg(const Chain *chain, int index)
{
    return torus_delta(chain->world, chain_bead(chain, index)->at,
                       chain_bead(chain, index + 1)->at);
}

/* The shorter way along the road from one bead to another, in metres. */
static inline double chain_along(const Chain *chain, int a, int b)
{
    const int ahead = a > b ? a - b : b - a;
    return lesser_int(ahead, chain->count - ahead) * chain->spacing;
}

Chain chain_of_curve(const Curve *curve);

/* Makes a chain along an outline, scaling its positions but not its widths. The kinks between legs
 * are rounded from the inside, so a straight stays straight up to its corner. */
Chain chain_of_outline(const Outline *outline, double scale);

/* Spaces the beads of a flat chain evenly again. Their number may change. */
void chain_respace(Chain *chain);

/* How far a place is from the chord between two beads of a flat chain. */
double chain_off_chord(const Chain *chain, int from, int to, Vec at);

Chain chain_copy(const Chain *chain);
void chain_free(Chain *chain);

#endif
