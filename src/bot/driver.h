/* A computer driver. It has the player's physics and controls. In a circuit race it never looks at
 * the standings; bot/tactics has what it does in the other formats. */
#ifndef HAIRPIN_BOT_DRIVER_H
#define HAIRPIN_BOT_DRIVER_H

#include "bot/line.h"
#include "bot/rivals.h"
#include "race/race.h"

typedef struct {
    Skill skill;
    Rng rng;
    double sway, sway_goal; /* metres off its line, from wandering */
    int bend;               /* the bend of the line that the next two were chosen for */
    bool drifts, overcooks;
    double detour; /* metres off its line, for traffic */
    double best_distance;
    int stalled_steps, astray_steps;
} Driver;

const char *driver_difficulty_name(int difficulty);

/* `rank` is from 0 for the fastest rival of a difficulty to 1 for the slowest. A NULL rival has no
 * habit. */
Driver driver_rival(const Rival *rival, Difficulty difficulty, double rank, uint64_t seed);

/* The best driver there is. */
Driver driver_autopilot(void);

Controls driver_controls(Driver *driver, const Race *race, int index, const Line *line);

#endif
