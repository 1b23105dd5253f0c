#include "physics/vehicle.h"

#include <stddef.h>

#include "base/trig.h"

#define ADDRESS(name) &name##_vehicle,
static const Vehicle *const TABLE[] = {VEHICLES(ADDRESS)};

const Vehicle *vehicle_at(int index)
{
    return index < VEHICLE_COUNT ? TABLE[index] : NULL;
}

const char *vehicle_name(int index)
{
    return index < VEHICLE_COUNT ? TABLE[index]->name : NULL;
}

int vehicle_index(const Vehicle *vehicle)
{
    int index = 0;
    while (index + 1 < VEHICLE_COUNT && TABLE[index] != vehicle)
        index++;
    return index;
}

SurfaceTraits vehicle_surface(const Vehicle *vehicle, Surface surface)
{
    static const double DRAG_SHARE = 0.6; /* tyres win back less of the drag than of the grip */
    SurfaceTraits traits = *surface_traits(surface);
    if (vehicle->handling.thrust > 0)
        traits.grip = 1;
    if (traits.loose) {
        traits.grip = lerp(traits.grip, 1, vehicle->handling.loose_grip);
        traits.drag = lerp(traits.drag, 0, DRAG_SHARE * vehicle->handling.loose_grip);
    }
    return traits;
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
