/* What the keyboard's hold timers are told about the vehicle and the road ahead of it. */
#ifndef HAIRPIN_PHYSICS_SITUATION_H
#define HAIRPIN_PHYSICS_SITUATION_H

#include <stdbool.h>

typedef struct {
    double speed;
    double turn_rate; /* degrees a second at full steer; 0 leaves a tap's turn uncapped */
    int drift_side;   /* as Drift.side */
    bool on_course;   /* there is a road, so the fields below are set */
    double road_turn; /* degrees to the road ahead; right is positive */
    double overspeed; /* m/s above what the road ahead allows; may be negative */
} Situation;

/* What the hold timers are told about a plane: the degrees from its nose to the way ahead. */
typedef struct {
    bool known;   /* there is a course, so the fields below are set */
    double turn;  /* on the map; right is positive */
    double pitch; /* degrees; nose up is positive */
} Bearing;

#endif
