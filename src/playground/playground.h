/* Free drive among cones, ramps and surfaces, with a score and a list of dares. It copies by
 * assignment, and runs only in the sport tuning. */
#ifndef HAIRPIN_PLAYGROUND_PLAYGROUND_H
#define HAIRPIN_PLAYGROUND_PLAYGROUND_H

#include "physics/vehicle.h"
#include "playground/feats.h"
#include "race/drift_score.h"

/* Things to try, easiest first. They may be done in any order. */
typedef enum {
    DARE_PINS,
    DARE_DRIFT,
    DARE_BOOST,
    DARE_STAR,
    DARE_JUMP,
    DARE_ORBIT,
    DARE_SLALOM,
    DARE_STRIKE,
    DARE_MULTIPLIER,
    DARE_CHAIN,
    DARE_COUNT
} Dare;

enum { DARE_JUMP_METRES = 50, DARE_MULTIPLIER_LEAST = 7, DARE_CHAIN_POINTS = 50000 };

/* What lasts for a whole visit. Starts zeroed. */
typedef struct {
    int best; /* chain */
    bool dared[DARE_COUNT];
} PlaygroundRecord;

typedef struct {
    const Site *site;
    Cones cones;
    FeatWatch watch;
    DriftScore score;
    PlaygroundRecord record;
} Playground;

/* What happened in a step. */
typedef struct {
    Feat feats[FEAT_COUNT];
    DriftOutcome chain;
    bool new_best;
    Dare dared;     /* for the first time; or DARE_COUNT */
    double landing; /* the speed of one, or 0 */
} PlaygroundEvents;

Playground playground_start(const Site *site, PlaygroundRecord record);

/* Moves a vehicle for one step, and everything that it touches. */
PlaygroundEvents playground_step(Playground *playground, const Vehicle *vehicle, Friction friction,
                                 Body *body, Controls controls);

/* The record, with the open chain banked, for a player who is leaving. */
PlaygroundRecord playground_leave(const Playground *playground);

/* The first that has not been done, or DARE_COUNT. */
Dare playground_next_dare(const PlaygroundRecord *record);

#endif
