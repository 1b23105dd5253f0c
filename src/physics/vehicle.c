#include "physics/vehicle.h"

#include <stddef.h>

#include "base/trig.h"

#define ADDRESS(name) &name##_vehicle,
static const Vehicle *const TABLE[] = {VEHICLES(ADDRESS)};

const Vehicle *vehicle_at(int index)
{
    return index < COUNT_OF(TABLE) ? TABLE[index] : NULL;
}

const char *vehicle_name(int index)
{
    return index < COUNT_OF(TABLE) ? TABLE[index]->name : NULL;
}

int vehicle_index(const Vehicle *vehicle)
{
    int index = 0;
    while (index + 1 < COUNT_OF(TABLE) && TABLE[index] != vehicle)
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
