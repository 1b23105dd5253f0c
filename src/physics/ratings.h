/* How the road vehicles compare, from their own figures and their own motion. */
#ifndef HAIRPIN_PHYSICS_RATINGS_H
#define HAIRPIN_PHYSICS_RATINGS_H

#include "physics/vehicle.h"

typedef enum {
    RATING_SPEED,        /* m/s at most */
    RATING_ACCELERATION, /* m/s^2, the mean of the first second from rest */
    RATING_GRIP,         /* m/s^2 sideways */
    RATING_DRIFT,        /* m/s^2 sideways in a drift */
    RATING_LOOSE,        /* the share of its grip that it keeps on dirt */
    RATING_COUNT
} Rating;

/* More is better. */
double ratings_figure(const Vehicle *vehicle, Rating rating);

/* From 0 for the worst of the road vehicles to 1 for the best. */
double ratings_standing(const Vehicle *vehicle, Rating rating);

#endif
