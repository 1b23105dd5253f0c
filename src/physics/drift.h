/* Drifting and boosting. A drift is latched: a tap of drift and a touch of steering begin it, and
 * it holds its arc with no key down until a tap of boost or steering out ends it. */
#ifndef HAIRPIN_PHYSICS_DRIFT_H
#define HAIRPIN_PHYSICS_DRIFT_H

#include "physics/vehicle.h"

/* Steering of less than this share of full does not choose a drift's side. */
#define DRIFT_STEER_LEAST 0.3
/* Degrees a second. A drift that turns more slowly than this charges more slowly too. */
#define DRIFT_CHARGING_TURN 32
/* The strain from which a drift loses speed, and the picture warns of a spin. */
#define DRIFT_STRAIN_WARNING 0.6

/* Call before the vehicle's own step, and give that the controls that this returns. A vehicle that
 * is never asked to drift or boost moves exactly as it would without this. */
Controls drift_step(const Vehicle *vehicle, Body *body, Controls controls,
                    const Conditions *conditions);

/* The whole stages of charge, which a tap of boost would spend. */
static inline int drift_stage(const Drift *drift)
{
    return floor_int(drift->charge);
}

/* The least speed at which a drift can begin. */
double drift_speed_least(const Vehicle *vehicle);

/* The highest speed at which a drift can hold a circle. */
double drift_speed_most(const Vehicle *vehicle, Surface surface, double radius);

/* The steering that would give a drifting body's path this curvature, in 1/m; right is positive.
 * Past 1 either way, the drift cannot give it. */
double drift_steer_for(const Vehicle *vehicle, const Body *body, const Conditions *conditions,
                       double curvature);

/* From 0 where the road does not bend to a side, to 1 where a drift that way charges in full. */
double drift_bend_share(RoadAhead road, int side);

void drift_add_charge(Drift *drift, double stages);

/* Ends a drift and a boost, and loses the charge, as a crash does. */
void drift_spoil(Drift *drift);

/* Spoils a drift, and spins the vehicle once round to a side over so many steps. */
void drift_spin(Drift *drift, int side, int steps);

#endif
