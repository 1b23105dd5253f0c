/* Setting a shot: with keys, or by pulling back with the mouse. */
#ifndef HAIRPIN_MODES_GOLF_GOLF_AIM_H
#define HAIRPIN_MODES_GOLF_GOLF_AIM_H

#include "golf/golf_shot.h"
#include "input/bindings.h"
#include "view/camera.h"

enum { GOLF_AIM_STEPS_PER_SECOND = 24 };

typedef struct {
    GolfAim aim;
    Action last_action;
    double last_at;
    int run;      /* of repeats, which speed up */
    bool holding; /* the last action's key is known to be down, and repeats by the game's clock */
    double held_since;
    bool pulling, pulled;
    int column, row; /* where the pull began */
} Aiming;

/* Straight at the cup, with about the power to get there over felt. */
Aiming golf_aim_start(const GolfHole *hole, Vec lie);

/* Changes the aim for a left or right action, and the power for throttle or brake. */
void golf_aim_key(Aiming *aiming, Action action, double now);

/* Follows the direction keys of a terminal that reports their release. */
void golf_aim_stroke(Aiming *aiming, Action action, Stroke stroke, double now);

/* Call GOLF_AIM_STEPS_PER_SECOND times a second while a key is held. */
void golf_aim_step(Aiming *aiming, double now);

/* True when a pull is let go. The right button, or letting go where it began, gives it up. */
bool golf_aim_pointer(Aiming *aiming, Pointer pointer, const Camera *camera);

#endif
