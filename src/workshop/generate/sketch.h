/* A road that is being made up: a simple loop, into which corners are worked one at a time. */
#ifndef HAIRPIN_WORKSHOP_GENERATE_SKETCH_H
#define HAIRPIN_WORKSHOP_GENERATE_SKETCH_H

#include "base/rng.h"
#include "track/plan.h"

enum { SKETCH_POINTS_MAX = 64 };

/* It copies by assignment. The first point is the finish line, on a straight that nothing bends. */
typedef struct {
    Torus world;
    double width, verge;
    int crossings; /* that it is meant to have */
    int count;
    Vec at[SKETCH_POINTS_MAX];        /* in whole metres */
    double wishes[SKETCH_POINTS_MAX]; /* the radius that each corner would like */

    /* These come with sketch_settle. */
    double radii[SKETCH_POINTS_MAX];
    double length;
} Sketch;

/* Adds a point before the one at `index`, or at the end. False if it is full. */
bool sketch_insert(Sketch *sketch, int index, Vec at, double wish);

/* From a point to the next. Any index is taken. */
Vec sketch_leg(const Sketch *sketch, int index);

/* Degrees at a point; right is positive. */
double sketch_turn(const Sketch *sketch, int index);

/* Where a lap ends if it is never wrapped, less where it began. */
Vec sketch_shift(const Sketch *sketch);

/* Shares each leg out between its corners. False unless all of them fit, and a wall fits between
 * any two stretches that do not cross squarely. */
bool sketch_settle(Sketch *sketch);

/* How many a settled sketch has. */
int sketch_hairpins(const Sketch *sketch);

/* A bare plan of a settled sketch, whose points the caller frees. */
Plan sketch_plan(const Sketch *sketch);

#endif
