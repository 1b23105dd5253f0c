/* Placing a plane, and measuring its attitude, for the autopilot and the views. */
#ifndef HAIRPIN_PHYSICS_PLANE_H
#define HAIRPIN_PHYSICS_PLANE_H

#include "physics/vehicle.h"

#define PLANE_TAKE_OFF_SPEED 23.0 /* m/s, in the sport tuning */
#define PLANE_PITCH_RATE 65.0     /* degrees a second at full stick */
#define PLANE_ROLL_RATE 160.0

/* A level plane at a place. It is on its wheels if the height is 0. */
Body plane_place(Vec at, double height, Vec direction, double speed);

/* Puts a plane level on the ground, to roll on from a landing. */
void plane_land(Body *body);

/* A plane's pitch and bank in degrees: nose up, and right wing down, are positive. */
double plane_pitch(const Flight *air);
double plane_bank(const Flight *air);

/* A plane's upward speed, in m/s. */
double plane_climb(const Flight *air);

/* A plane's speed divided by its stall speed. */
double plane_lift(const Flight *air, Tuning tuning);

/* The stick position, from -1 to 1, that brings a plane to an angle of bank and holds it there. */
double plane_roll_toward(const Flight *air, double bank);

#endif
