/* One stroke, from the launch to where the puck ends. */
#ifndef HAIRPIN_GOLF_GOLF_SHOT_H
#define HAIRPIN_GOLF_GOLF_SHOT_H

#include "golf/golf_course.h"

enum {
    GOLF_POWER_MAX = 100,
    GOLF_SPOT_STEPS = 2, /* steps from one spot of a path to the next */
    GOLF_SPOTS_MAX = 600,
    GOLF_SPOTS_PER_METRE = 100,
};

typedef struct {
    int angle; /* whole degrees clockwise from +x */
    int power; /* from 1; on felt the distance is in proportion to it */
} GolfAim;

/* How a shot ends; GOLF_SUNK is in water. Replay files hold these numbers. */
typedef enum { GOLF_RESTS = 0, GOLF_HOLED = 1, GOLF_SUNK = 2, GOLF_END_COUNT } GolfEnd;

typedef struct {
    int32_t x, y;
} GolfSpot;

typedef struct {
    int hole, player;
    GolfAim aim;
    GolfEnd end;
    int spot_count;
    GolfSpot spots[GOLF_SPOTS_MAX]; /* the first is where it lay, and the last where it ended */
} GolfShot;

/* Simulates a shot from its aim, and fills in its end and its path. */
void golf_shot_roll(GolfShot *shot, const GolfHole *hole, Vec from);

static inline int golf_shot_steps(const GolfShot *shot)
{
    return (shot->spot_count - 1) * GOLF_SPOT_STEPS;
}

/* Where the puck was after so many steps. */
Vec golf_shot_place(const GolfShot *shot, double steps);

#endif
