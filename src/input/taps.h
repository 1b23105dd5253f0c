/* Drift, boost and item, from keys, the wheel and the middle button. Each press reaches one step as
 * a tap: none is lost between steps, and a key that is held or a wheel that is spun gives only one.
 */
#ifndef HAIRPIN_INPUT_TAPS_H
#define HAIRPIN_INPUT_TAPS_H

#include "input/bindings.h"
#include "input/cadence.h"
#include "physics/controls.h"
#include "physics/situation.h"

typedef struct {
    bool waiting; /* for a step to take it */
    bool given;   /* to the step before */
} Tap;

/* What the last typed key was taken for. */
typedef enum { TYPED_PRESS, TYPED_FIRST_REPEAT, TYPED_REPEAT } Typed;

/* Starts zeroed. */
typedef struct {
    Tap drift, boost, item;
    bool clicked; /* the middle button, whose meaning the next step decides */
    Typed typed;
    int wheel_way, wheel_steps; /* for so many more steps, a notch this way is the same flick */
} Tapper;

/* Takes every key but a release, before the cadence does. */
void taps_key(Tapper *taps, Key key, Action action, const Cadence *cadence, double now);

/* The wheel toward the hand drifts, and away from it boosts. The middle button drifts, but boosts
 * in a drift and on the grid. In a race with items it uses the item instead. */
void taps_pointer(Tapper *taps, Pointer pointer);

/* Call once for each step. Returns the controls with its taps. */
Controls taps_step(Tapper *taps, Controls controls, const Situation *situation);

#endif
