/* What the hold timers may know of the vehicle they are driving. */
#ifndef HAIRPIN_PHYSICS_SITUATION_H
#define HAIRPIN_PHYSICS_SITUATION_H

#include <stdbool.h>

typedef struct {
    double speed;
    double turn_rate; /* degrees a second at full steer; 0 leaves a tap's turn uncapped */
    bool on_course;   /* there is a road, and the fields below hold */
    double road_turn; /* degrees to the road ahead; right is positive */
    double overspeed; /* m/s above what the road ahead allows; may be negative */
} Situation;

/* The same for a plane: degrees to the way ahead. */
typedef struct {
    bool known;   /* there is a course, and the fields below hold */
    double turn;  /* on the map; right is positive */
    double pitch; /* toward the canopy */
} Bearing;

#endif
