/* The centre line of a plan: straights between its points, with each corner rounded to an arc. */
#ifndef HAIRPIN_TRACK_CURVE_H
#define HAIRPIN_TRACK_CURVE_H

#include "base/error.h"
#include "track/plan.h"

/* The part of the centre line from the middle of one corner to the middle of the next. */
typedef struct {
    Vec direction; /* of the straight */
    double leg;    /* the distance from point to point */
    double turn;   /* degrees, at this section's first corner; right is positive */
    double radius;
    double cut; /* how much of each leg that corner takes */
    double length;
} Section;

typedef struct {
    const Plan *plan;
    Section *sections; /* one for each point; the caller frees them */
    double length;
} Curve;

typedef struct {
    Vec at, tangent;
    double curvature;
} CurveSample;

/* Fails, naming the line of the point at fault, where a corner is too tight or does not fit. */
bool curve_fit(Curve *curve, const Plan *plan, int *line, Error *error);

/* How far a walk along the curve has come. Starts zeroed. */
typedef struct {
    int section;
    double section_start;
} CurveWalk;

/* Moves on to a distance from the finish line, and returns its offset in the walk's section. */
double curve_walk_to(const Curve *curve, CurveWalk *walk, double distance);

CurveSample curve_sample(const Curve *curve, int section, double offset);

/* The index of the point whose corner contains, or is nearest to, a place in a section. */
int curve_corner_near(const Curve *curve, int section, double offset);

#endif
