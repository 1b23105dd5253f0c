/* The slow traffic of a checkpoint race. A van keeps its lane and its speed whatever hits it, so
 * where it is follows from the time alone, and a replay need not hold it. */
#ifndef HAIRPIN_RACE_VANS_H
#define HAIRPIN_RACE_VANS_H

#include "race/state.h"

enum { VANS_MAX = 48 };

typedef struct {
    Body body;
    TrackPos pos; /* within one lap */
    bool solid;   /* racers pass through it near a ramp, so that it never spoils a run-up */
} Van;

/* Fills in the vans that are within `range` metres of a place on the map, and returns how many. One
 * that is on a ramp or over a gap is left out. */
int vans_near(const Race *race, Vec at, double range, Van vans[VANS_MAX]);

/* Bounces a racer off any van that it touches, and charges its boost if it is skimming past one.
 * Returns the closing speed of any hit, or 0. */
double vans_meet(const Race *race, Racer *racer);

/* Whether a racer is passing a van closely, and without touching it. */
bool vans_skimmed_by(const Race *race, const Racer *racer);

#endif
