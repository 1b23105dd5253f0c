/* What a race leaves behind it: its vehicles' traces, sparks, confetti, and the player's trail. */
#ifndef HAIRPIN_VIEW_OVERHEAD_EFFECTS_H
#define HAIRPIN_VIEW_OVERHEAD_EFFECTS_H

#include "race/race.h"
#include "view/overhead/traces.h"

typedef struct {
    Traces traces;
    Trail wake;
    Particles low, high;            /* under the vehicles, and over them */
    double boosts[RACE_RACERS_MAX]; /* 1 on a boost pad, and fading after it */
    int air_steps[RACE_RACERS_MAX]; /* since each left the ground */
    int cheering_steps;             /* left, after the player's finish */
    Rng rng;                        /* decoration never draws on the race's random numbers */
    Particles flashes;
} Effects;

void effects_start(Effects *effects);

/* Call after each step of the race. */
void effects_step(Effects *effects, const Race *race, const RaceEvents *events, int player);

/* What lies behind the vehicles, and what flies over them for a moment. */
/* With `calm`, a hit does not flash. */
void effects_draw_under(const Effects *effects, Canvas *canvas, const Camera *camera, bool calm,
                        bool with_wake);
void effects_draw_over(const Effects *effects, Canvas *canvas, const Camera *camera);

#endif
