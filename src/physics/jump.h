/* Rising and falling with the ground, and flying where it drops away. */
#ifndef HAIRPIN_PHYSICS_JUMP_H
#define HAIRPIN_PHYSICS_JUMP_H

#include "physics/body.h"
#include "physics/controls.h"

#define JUMP_GRAVITY 24.0 /* m/s^2; more than the Earth's, to suit vehicles of this size */

#define JUMP_SUSPENSION 0.3 /* metres that the wheels reach down for the ground */

/* Takes the place of a vehicle's own step while it is airborne. */
void jump_fly(Body *body, Controls controls, Torus world);

/* The hardest landing that costs nothing, in m/s toward the ground. */
#define JUMP_SOFT_LANDING 17.0

/* Stands a body on the ground, so that being put there is not taken for a climb or a fall. */
static inline void jump_place(Body *body, double ground)
{
    body->elevation = (Elevation){.height = ground, .ground = ground};
}

/* Call after each step with the height of the ground that is now under the body. A slope slows or
 * speeds it, and a hard or crooked landing slows it. Returns the speed at which it landed on this
 * step, or 0. */
double jump_follow_ground(Body *body, double ground);

#endif
