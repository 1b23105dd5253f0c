/* A road that is being generated: a simple loop, to which corners are added one at a time. */
#ifndef HAIRPIN_WORKSHOP_GENERATE_SKETCH_H
#define HAIRPIN_WORKSHOP_GENERATE_SKETCH_H

#include "base/rng.h"
#include "track/plan.h"

enum { SKETCH_POINTS_MAX = 64 };

/* A Sketch copies by assignment. Its first point is the finish line, on a straight that no feature
 * bends. */
typedef struct {
    Torus world;
    double width, verge;
    int crossings; /* how many the road is meant to have */
    int count;
    Vec at[SKETCH_POINTS_MAX];        /* in whole metres */
    double wishes[SKETCH_POINTS_MAX]; /* the radius that each corner would like */

    /* sketch_settle fills in the fields below. */
    double radii[SKETCH_POINTS_MAX];
    double length;
} Sketch;

/* Adds a point before the one at `index`, or at the end. False if it is full. */
bool sketch_insert(Sketch *sketch, int index, Vec at, double wish);

/* The vector from a point to the next. Any index is valid, and wraps round. */
Vec sketch_leg(const Sketch *sketch, int index);

/* The turn at a point, in degrees; right is positive. */
double sketch_turn(const Sketch *sketch, int index);

/* The sum of all the legs: zero on a flat world, and whole sides of the world on a torus. */
Vec sketch_shift(const Sketch *sketch);

/* Shares each leg out between its corners. False unless all of them fit, and a wall fits between
 * any two stretches that do not cross squarely. */
bool sketch_settle(Sketch *sketch);

/* The number of hairpins in a settled sketch. */
int sketch_hairpins(const Sketch *sketch);

/* A bare plan of a settled sketch, whose points the caller frees. */
Plan sketch_plan(const Sketch *sketch);

#endif
