/* Steering through sideways grip, shared by the sport cars. */
#ifndef HAIRPIN_PHYSICS_TYRES_H
#define HAIRPIN_PHYSICS_TYRES_H

#include "physics/body.h"

typedef struct {
    double turn_rate; /* degrees a second that the driver asks for; right is positive */
    double grip;      /* m/s^2 sideways */
    double max_slip;  /* the sine of the slip angle at which steering further does nothing */
} Tyres;

/* Turns the nose, lets grip pull the velocity after it, and returns the nose's direction. What
 * grip cannot hold is left as a slide, which scrubs a little speed off. */
Vec tyres_steer(Body *body, Tyres tyres);

/* The share of its force on asphalt that an engine or a brake can put down on a surface with
 * this share of asphalt's grip. */
double tyres_traction(double grip);

#endif
