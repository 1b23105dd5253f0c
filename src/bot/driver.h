/* A computer driver. It has the player's physics and controls, and never looks at the standings. */
#ifndef HAIRPIN_BOT_DRIVER_H
#define HAIRPIN_BOT_DRIVER_H

#include "base/rng.h"
#include "bot/line.h"
#include "race/race.h"

typedef struct {
    double nerve;       /* corner speed, as a share of the line's */
    double throttle;    /* the most throttle that it uses */
    double commitment;  /* 1 takes the racing line, 0 the middle of the road */
    double wander;      /* metres by which it drifts off its line */
    int reaction_steps; /* its delay at the start signal */
} Skill;

typedef struct {
    Skill skill;
    Rng rng;
    double drift, drift_goal;
    double detour; /* metres off its line, for traffic */
    double best_distance;
    int stalled_steps, astray_steps;
} Driver;

const char *driver_difficulty_name(int difficulty);

/* `rank` is from 0 for the fastest rival of a difficulty to 1 for the slowest. */
Driver driver_rival(Difficulty difficulty, double rank, uint64_t seed);

/* The best driver there is. */
Driver driver_autopilot(void);

Controls driver_controls(Driver *driver, const Race *race, int index, const Line *line);

#endif
