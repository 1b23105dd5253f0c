/* What the keyboard's hold timers are told about the vehicle and the road ahead of it. */
#ifndef HAIRPIN_PHYSICS_SITUATION_H
#define HAIRPIN_PHYSICS_SITUATION_H

#include <stdbool.h>

/* Where a vehicle is across a road, and how to move it across. Right is positive throughout. */
typedef struct {
    bool known;
    double lateral, room;   /* metres from the middle, and the most that is well on the road */
    double crossing;        /* m/s */
    double bend;            /* degrees by which the road turns in the next second */
    double steer;           /* the steering that keeps it at `lateral`; it may be past full */
    double steer_per_metre; /* and what to add to that for a place beside it */
    double nose, path;      /* the headings that it points along and moves along */
    double response;        /* seconds by which its path lags its steering */
} Across;

typedef struct {
    double speed;
    double turn_rate;    /* degrees a second at full steer; 0 leaves a tap's turn uncapped */
    int drift_side;      /* as Drift.side */
    double drift_strain; /* as Drift.strain */
    /* In a drift on a road: the steering that would make it go straight, and what to add for each
     * 1/m of curvature. Otherwise 0. */
    double drift_straight, drift_per_curvature;
    bool items;             /* the race has them */
    bool on_course;         /* there is a road, so the fields below are set */
    double road_turn;       /* degrees to the road ahead; right is positive */
    double overspeed;       /* m/s above what the road ahead allows; may be negative */
    double drift_overspeed; /* the same, for a driver who drifts */
    Across across;
} Situation;

/* What the hold timers are told about a plane: the degrees from its nose to the way ahead. */
typedef struct {
    bool known;   /* there is a course, so the fields below are set */
    double turn;  /* on the map; right is positive */
    double pitch; /* degrees; nose up is positive */
} Bearing;

#endif
