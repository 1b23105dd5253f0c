/* Contacts in the sport tuning. Each returns the closing speed in m/s, or 0 if nothing was hit. */
#ifndef HAIRPIN_PHYSICS_COLLIDE_H
#define HAIRPIN_PHYSICS_COLLIDE_H

#include "physics/body.h"

/* How near a vehicle's centre may come to anything solid, in metres. */
#define COLLIDE_RADIUS 2.0

/* Separates two overlapping vehicles of equal mass, even across the world's edge. */
double collide_bodies(Body *a, Body *b, Torus world);

/* Guiding walls, which rules 1 have, turn a nose along themselves however it hits. Hard walls do
 * that only after a glancing hit, cost more the steeper it is, and spoil a drift. */
typedef enum { WALLS_GUIDING, WALLS_HARD } WallKind;

/* Moves a body `depth` out of a wall along the wall's unit normal, and deflects and slows it. */
double collide_wall(Body *body, Vec normal, double depth, Torus world, WallKind kind);

#endif
