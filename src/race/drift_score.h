/* The score for drifting. Points gather in a chain, which is multiplied and banked once nothing
 * has been added for a while, and is lost in a spin. Whatever is repeated pays less and then
 * nothing, so a long chain has to go somewhere. */
#ifndef HAIRPIN_RACE_DRIFT_SCORE_H
#define HAIRPIN_RACE_DRIFT_SCORE_H

#include "physics/body.h"
#include "physics/controls.h"

enum {
    DRIFT_SCORE_TRICKS_MAX = 8,
    DRIFT_SCORE_MULTIPLIER_MAX = 9,
    DRIFT_SCORE_CHAIN_STEPS = 4 * SPORT_STEPS_PER_SECOND
};

typedef struct {
    double points;
    int raises;     /* of its multiplier, from 1 */
    int steps_left; /* until it is banked; 0 if there is no chain */
    int links;      /* drifts that have raised the multiplier */
    bool had_trick[DRIFT_SCORE_TRICKS_MAX];
    int repeats[DRIFT_SCORE_TRICKS_MAX]; /* of each trick, since the last goal */
} DriftChain;

/* Starts zeroed. */
typedef struct {
    DriftChain chain;
    double stale;  /* degrees of drifting since the last goal, less some for each trick */
    double turned; /* the drift's, in the step before */
    int unsteered_steps;
} DriftScore;

/* What became of the chain in a step. */
typedef struct {
    bool linked;      /* a drift has just grown long enough to count as a link */
    int banked, lost; /* multiplied points, or 0 */
} DriftOutcome;

/* Call after each step of the body. `worth` scales what drifting pays where it is; 1 is usual. */
DriftOutcome drift_score_step(DriftScore *score, const Body *body, Controls controls, double worth);

/* Adds a trick, of a kind that the caller numbers from 0. The first of each kind raises the
 * multiplier. Returns the points that it paid. */
int drift_score_trick(DriftScore *score, int kind, int points);

/* Adds something that takes aim and cannot be repeated on the spot. It raises the multiplier, and
 * drifts and tricks pay in full again. */
void drift_score_goal(DriftScore *score, int points);

/* Keeps a chain open, in the middle of a long trick. */
void drift_score_hold(DriftScore *score);

/* Lowers the multiplier by one. Returns false if it was already at its lowest. */
bool drift_score_fault(DriftScore *score);

/* Ends the chain now, and returns its multiplied points. */
int drift_score_bank(DriftScore *score);

static inline int drift_score_multiplier(const DriftScore *score)
{
    return 1 + score->chain.raises;
}

/* What the chain would bank now. */
static inline int drift_score_at_stake(const DriftScore *score)
{
    return floor_int(score->chain.points) * drift_score_multiplier(score);
}

#endif
