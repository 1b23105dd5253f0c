/* What the hold timers may know of the vehicle they are driving. */
#ifndef HAIRPIN_PHYSICS_SITUATION_H
#define HAIRPIN_PHYSICS_SITUATION_H

#include <stdbool.h>

typedef struct {
    double speed;
    double turn_rate; /* degrees a second at full steer; 0 leaves a tap's turn uncapped */
    bool on_course;   /* there is a road, and the fields below hold */
    double road_turn; /* degrees to the road ahead; right is positive */
    double
        overspeed; /* m/s above what the road ahead allows; negative if there is speed to spare */
} Situation;

#endif
