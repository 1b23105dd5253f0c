/* Where to point a vehicle so that it goes somewhere. */
#ifndef HAIRPIN_BOT_AIM_H
#define HAIRPIN_BOT_AIM_H

#include "physics/vehicle.h"

/* How far along the road a driver looks, in metres. */
double aim_distance(const Vehicle *vehicle, double speed, Surface surface);

/* The degrees that the nose should turn (right is positive) to curve toward a target and arrive at
 * about `speed`. The target is given as the vector from the body to it. */
double aim_turn(const Vehicle *vehicle, const Body *body, Vec to_target, double speed);

#endif
