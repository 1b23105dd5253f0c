/* What one press of a steering key does on a road when its release will not show. It moves the
 * vehicle one lane over and straightens it, takes a bend that turns its way, and tightens or widens
 * a drift by a step. It steers the other way only to undo its own turn. Times are in seconds. */
#ifndef HAIRPIN_INPUT_LANE_H
#define HAIRPIN_INPUT_LANE_H

#include "physics/situation.h"

/* Zeroed, no press is being carried out. */
typedef struct {
    double until;
    double target;     /* metres right of the middle of the road */
    double nose, path; /* the headings at the press */
    int drift_side;    /* at the press */
} Lane;

/* Takes a press: `side` is 1 for right and -1 for left. */
void lane_change(Lane *lane, int side, const Situation *situation, double now);

/* Whether a press is being carried out. A drift that begins or ends cuts it short. */
bool lane_is_changing(const Lane *lane, const Situation *situation, double now);

/* The steering toward `side`, in -1..1, while a press is carried out or its key may be down. */
double lane_steer(const Lane *lane, int side, const Situation *situation, double now);

#endif
