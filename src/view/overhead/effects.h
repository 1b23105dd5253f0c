/* What a race leaves on the ground: skid marks, sparks, and a short trail behind the player. */
#ifndef HAIRPIN_VIEW_OVERHEAD_EFFECTS_H
#define HAIRPIN_VIEW_OVERHEAD_EFFECTS_H

#include "base/rng.h"
#include "race/race.h"
#include "view/overhead/trail.h"

typedef struct {
    Trail skids, sparks, wake;
    Rng rng; /* decoration never draws on the race's random numbers */
} Effects;

void effects_start(Effects *effects);

/* Call after each step of the race. */
void effects_step(Effects *effects, const Race *race, const RaceEvents *events, int player);

void effects_draw(const Effects *effects, Canvas *canvas, const Camera *camera);

#endif
