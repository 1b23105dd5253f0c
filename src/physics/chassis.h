/* The model that the car, the kart, the rally car and the formula car share: speed along the
 * heading against drag. The brake is more drag, so it can never reverse. */
#ifndef HAIRPIN_PHYSICS_CHASSIS_H
#define HAIRPIN_PHYSICS_CHASSIS_H

#include "physics/vehicle.h"

typedef struct {
    const Vehicle *vehicle;
    double drag, brake_drag; /* shares of the speed a second; more drag reaches top speed sooner */
    double max_slip;         /* as in Tyres */
} Chassis;

void chassis_step(const Chassis *chassis, Body *body, Controls controls,
                  const Conditions *conditions);

/* The classic tuning has one car. */
VehicleStep chassis_step_classic;

#endif
