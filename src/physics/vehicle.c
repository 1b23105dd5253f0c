#include "physics/vehicle.h"

#include <stddef.h>

#include "base/trig.h"

static const Vehicle *const VEHICLES[] = {
    &car_vehicle, &power_vehicle, &ship_vehicle, &puck_vehicle, &plane_vehicle,
};

const Vehicle *vehicle_at(int index)
{
    return index < COUNT_OF(VEHICLES) ? VEHICLES[index] : NULL;
}

const char *vehicle_name(int index)
{
    return index < COUNT_OF(VEHICLES) ? VEHICLES[index]->name : NULL;
}

int vehicle_index(const Vehicle *vehicle)
{
    int index = 0;
    while (index + 1 < COUNT_OF(VEHICLES) && VEHICLES[index] != vehicle)
        index++;
    return index;
}

void vehicle_step(const Vehicle *vehicle, Body *body, Controls controls,
                  const Conditions *conditions)
{
    vehicle->step[conditions->tuning](body, controls, conditions);
}

double vehicle_turn_rate(const Vehicle *vehicle, double speed)
{
    const Handling *const handling = &vehicle->handling;
    if (handling->turn_half_speed <= 0)
        return handling->turn_at_rest;
    return handling->turn_at_rest / (1 + speed / handling->turn_half_speed);
}

void vehicle_launch(Body *body, Vec velocity)
{
    body->velocity = velocity;
    body->heading = trig_heading(velocity);
}
