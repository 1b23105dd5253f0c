/* A road as a closed chain of evenly spaced beads, which is easier to measure and to bend than a
 * plan is. */
#ifndef HAIRPIN_WORKSHOP_RING_H
#define HAIRPIN_WORKSHOP_RING_H

#include "track/curve.h"
#include "workshop/outline.h"

#define RING_SPACING 4.0

/* A place, the road's width there, and the line of the file that it comes from. */
typedef OutlinePoint Bead;

typedef struct {
    Bead *beads;
    int count;
    double spacing;
    Torus world;
} Ring;

/* Any index is taken, and wraps round the lap. */
static inline Bead *ring_bead(const Ring *ring, int index)
{
    return &ring->beads[modulo(index, ring->count)];
}

/* From a bead to the next. */
static inline Vec ring_leg(const Ring *ring, int index)
{
    return torus_delta(ring->world, ring_bead(ring, index)->at, ring_bead(ring, index + 1)->at);
}

/* The shorter way along the road from one bead to another, in metres. */
static inline double ring_along(const Ring *ring, int a, int b)
{
    const int ahead = a > b ? a - b : b - a;
    return lesser_int(ahead, ring->count - ahead) * ring->spacing;
}

Ring ring_of_curve(const Curve *curve);

/* Follows an outline at a scale, which the widths do not take. The kinks between its legs are
 * rounded from the inside, so a straight stays straight up to its corner. */
Ring ring_of_outline(const Outline *outline, double scale);

/* Spaces the beads of a flat ring evenly again. Their number may change. */
void ring_respace(Ring *ring);

/* How far a place is from the chord between two beads of a flat ring. */
double ring_off_chord(const Ring *ring, int from, int to, Vec at);

Ring ring_copy(const Ring *ring);
void ring_free(Ring *ring);

#endif
