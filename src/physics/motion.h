/* One step of any vehicle: its own model, with drifting, boosting and jumping laid over it. */
#ifndef HAIRPIN_PHYSICS_MOTION_H
#define HAIRPIN_PHYSICS_MOTION_H

#include "physics/vehicle.h"

void motion_step(const Vehicle *vehicle, Body *body, Controls controls,
                 const Conditions *conditions);

#endif
