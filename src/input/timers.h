/* Hold timers: they stand in for key releases on terminals that send none. A key refreshes its
 * timer and never adds to it, so no way of pressing gives more than a true hold.
 * Times are in seconds. */
#ifndef HAIRPIN_INPUT_TIMERS_H
#define HAIRPIN_INPUT_TIMERS_H

#include "input/bindings.h"
#include "input/cadence.h"
#include "input/lane.h"

/* A key is surely down for a moment after it arrives, and then may be for as long as a repeat
 * could still come. */
typedef struct {
    double pressed_at;
    double sure_until;
    double maybe_until;
    bool repeating;
    bool silenced; /* another key took the repeats over, so its release will never show */
    bool dormant;  /* the brake silenced it */
    bool eased;    /* the brake has been taken as let go */
    double turned; /* degrees since it was pressed */
    bool fresh;    /* no step has seen this press yet */
    Lane lane;
} Hold;

typedef struct {
    Cadence cadence;
    Hold holds[CONTROL_COUNT];
    bool latched;      /* the throttle stays on by itself */
    bool drift_tapped; /* since the last step */
    bool drifts;       /* the player has drifted, and so can take bends faster */
    double last_step_at;
} Timers;

typedef struct {
    double throttle, brake, steer;
} Levels;

Timers timers_start(void);

/* Takes every typed key, bound or not, since any key ends the repeats of the one before. */
void timers_key(Timers *timers, uint32_t code, Action action, double now);

/* Lets go of everything, and keeps what was learnt. */
void timers_release(Timers *timers);

/* Call once for each step. */
Levels timers_step(Timers *timers, const Situation *situation, double now);

#endif
