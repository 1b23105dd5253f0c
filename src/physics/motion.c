#include "physics/motion.h"

#include "physics/drift.h"
#include "physics/jump.h"

void motion_step(const Vehicle *vehicle, Body *body, Controls controls,
                 const Conditions *conditions)
{
    if (conditions->tuning == TUNING_SPORT && vehicle_drives(vehicle))
        controls = drift_step(vehicle, body, controls, conditions);
    if (body->elevation.airborne)
        jump_fly(body, controls, conditions->world);
    else
        vehicle->step[conditions->tuning](body, controls, conditions);
}
