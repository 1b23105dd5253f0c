/* The puck's random launch. */
#ifndef HAIRPIN_PHYSICS_LAUNCH_H
#define HAIRPIN_PHYSICS_LAUNCH_H

#include "base/rng.h"
#include "physics/body.h"

/* Each component is drawn evenly from -10..10, or from -40..40 m/s in the sport tuning. */
static inline Vec launch_random(Rng *rng, Tuning tuning)
{
    const double most = tuning == TUNING_SPORT ? 40 : 10;
    const double x = rng_between(rng, -most, most);
    return (Vec){x, rng_between(rng, -most, most)};
}

#endif
