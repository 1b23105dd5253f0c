/* A model of a person at the keys. It sees the race 200 ms late and a little wrong, guesses where
 * its own presses have taken the vehicle since, and can only press and release keys, for as long
 * as fingers need. It presses a key again if half a second of it only makes things worse.
 * It believes that a key acts exactly while it is down, and is told nothing of
 * the keyboard or the link. */
#ifndef HAIRPIN_TESTS_SUPPORT_MODEL_HUMAN_H
#define HAIRPIN_TESTS_SUPPORT_MODEL_HUMAN_H

#include "base/rng.h"
#include "bot/line.h"
#include "input/bindings.h"
#include "race/race.h"
#include "support/model/route.h"

enum { HUMAN_REACTION_STEPS = 12, HUMAN_KEYS = ACTION_RESCUE + 1 };

/* Starts with the first four fields set, and the rest zeroed. */
typedef struct {
    bool one_finger; /* the same finger works throttle and brake, so Up is let go to brake */
    bool drifts;     /* it drifts where the autopilot does, boosts, and times its start */
    const Route *route;
    Rng rng;
    int step;
    bool down[HUMAN_KEYS];
    int free_at[HUMAN_KEYS]; /* the step before which a finger cannot move again */
    Controls pressed[HUMAN_REACTION_STEPS];
    double angle_error, speed_error, timing_error;
    double tapping_at; /* how far along the road it thinks it is, for its taps */
    double seen_speed;
    int failing_steps[HUMAN_KEYS];
    int lost_steps;
} Human;

/* Updates `down` for one step. `seen` is the race as it was HUMAN_REACTION_STEPS ago. */
void human_step(Human *human, const Race *seen, int index, const Line *line);

#endif
