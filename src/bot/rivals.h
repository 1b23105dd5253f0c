/* The named rivals, and how well each drives at each difficulty. */
#ifndef HAIRPIN_BOT_RIVALS_H
#define HAIRPIN_BOT_RIVALS_H

#include "base/rng.h"
#include "race/race_spec.h"

typedef struct {
    double nerve;       /* corner speed, as a share of the line's */
    double throttle;    /* the most throttle that it uses */
    double commitment;  /* 1 takes the racing line, 0 the middle of the road */
    double wander;      /* metres by which it strays from its line */
    double drifting;    /* the chance that it drifts through a bend */
    double mistakes;    /* the chance that it brakes too late for a bend */
    double starting;    /* the chance that it times its start */
    double guarding;    /* the share of the way that it moves over to block a follower */
    int reaction_steps; /* its delay at the start signal */
} Skill;

typedef struct {
    const char *name;
    const char *habit; /* a few words for menus */
    Skill leaning;     /* what its habit adds to the skill of its difficulty */
} Rival;

enum { RIVALS_COUNT = RACE_RACERS_MAX - 1 };

/* The rival who is an entrant, from 1 to RIVALS_COUNT. */
const Rival *rivals_at(int entrant);

/* `rank` is from 0 for the fastest rival of a difficulty to 1 for the slowest. A NULL rival has no
 * habit. */
Skill rivals_skill(const Rival *rival, Difficulty difficulty, double rank, Rng *rng);

#endif
