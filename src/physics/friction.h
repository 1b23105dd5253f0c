/* The friction laws. None of them adds speed or turns a velocity round. */
#ifndef HAIRPIN_PHYSICS_FRICTION_H
#define HAIRPIN_PHYSICS_FRICTION_H

#include "base/vec.h"

typedef enum { FRICTION_NONE, FRICTION_LINEAR, FRICTION_SCALED, FRICTION_COUNT } Friction;

const char *friction_name(int law);

/* Dry friction: shortens the velocity by `loss`, never past zero. */
Vec friction_linear(Vec velocity, double loss);

/* Drag: takes a share of the velocity away, never more than all of it. */
Vec friction_scaled(Vec velocity, double share);

/* Applies whichever law is named, with its own constant. */
Vec friction_apply(Friction law, Vec velocity, double loss, double share);

#endif
