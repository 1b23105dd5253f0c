/* What else there is to know of the plane, for those who fly it and those who draw it. */
#ifndef HAIRPIN_PHYSICS_PLANE_H
#define HAIRPIN_PHYSICS_PLANE_H

#include "physics/vehicle.h"

#define PLANE_TAKE_OFF_SPEED 23.0 /* m/s, in the sport tuning */
#define PLANE_PITCH_RATE 65.0     /* degrees a second at full stick */
#define PLANE_ROLL_RATE 160.0

/* Level, and on its wheels if the height is 0. */
Body plane_place(Vec at, double height, Vec direction, double speed);

/* Puts it level on the ground, as it rolls on from a landing. */
void plane_land(Body *body);

/* In degrees: nose up, and right wing down, are positive. */
double plane_pitch(const Flight *air);
double plane_bank(const Flight *air);

/* Upward, in m/s. */
double plane_climb(const Flight *air);

/* Its speed over the speed below which it stalls. */
double plane_lift(const Flight *air, Tuning tuning);

/* The stick, from -1 to 1, that brings it to an angle of bank and holds it there. */
double plane_roll_toward(const Flight *air, double bank);

#endif
