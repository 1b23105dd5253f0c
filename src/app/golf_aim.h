/* Setting a shot: with keys, or by pulling back with the mouse. */
#ifndef HAIRPIN_APP_GOLF_AIM_H
#define HAIRPIN_APP_GOLF_AIM_H

#include "input/bindings.h"
#include "race/golf_shot.h"
#include "view/camera.h"

typedef struct {
    GolfAim aim;
    Action last_action;
    double last_at;
    int run; /* of repeats, which speed up */
    bool pulling, pulled;
    int column, row; /* where the pull began */
} Aiming;

/* Straight at the cup, with about the power to get there over felt. */
Aiming golf_aim_start(const GolfHole *hole, Vec lie);

/* Takes one of the four directions. */
void golf_aim_key(Aiming *aiming, Action action, double now);

/* True when a pull is let go. The right button, or letting go where it began, gives it up. */
bool golf_aim_pointer(Aiming *aiming, Pointer pointer, const Camera *camera);

#endif
