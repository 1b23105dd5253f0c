/* What a race leaves behind it: its vehicles' traces, sparks, confetti, and the player's trail. */
#ifndef HAIRPIN_VIEW_OVERHEAD_EFFECTS_H
#define HAIRPIN_VIEW_OVERHEAD_EFFECTS_H

#include "race/race.h"
#include "view/overhead/traces.h"

typedef struct {
    Traces traces;
    Trail wake;
    Particles low, high;            /* under the vehicles, and over them */
    Particles flashes;              /* of hard hits */
    double boosts[RACE_RACERS_MAX]; /* 1 on a boost pad, and fading after it */
    int air_steps[RACE_RACERS_MAX]; /* since each left the ground */
    int cheering_steps;             /* left, after the player's finish */
    Rng rng;                        /* decoration never draws on the race's random numbers */
} Effects;

void effects_start(Effects *effects);

/* Call after each step of the race. */
void effects_step(Effects *effects, const Race *race, const RaceEvents *events, int player);

/* What lies under the vehicles. With `calm` a hit does not flash, and `with_wake` adds the line
 * that the player leaves. */
void effects_draw_under(const Effects *effects, Canvas *canvas, const Camera *camera, bool calm,
                        bool with_wake);

/* What flies over them. */
void effects_draw_over(const Effects *effects, Canvas *canvas, const Camera *camera);

#endif
