/* The two trails that a plane's wing tips leave hanging in the air. */
#ifndef HAIRPIN_VIEW_FLIGHT_SMOKE_H
#define HAIRPIN_VIEW_FLIGHT_SMOKE_H

#include "gfx/raster.h"
#include "physics/body.h"
#include "track/plan.h"
#include "view/flight/climate.h"

enum { SMOKE_PUFFS = 200 };

typedef struct {
    Vec3 tips[2];
    bool dyed; /* in the colour of the rings */
} Puff;

/* Starts zeroed. */
typedef struct {
    Puff puffs[SMOKE_PUFFS];
    int count; /* since the start; the oldest are written over */
    int steps;
} Smoke;

/* Call after each step in the air. */
void smoke_step(Smoke *smoke, const Body *body, bool dyed);

void smoke_draw(const Smoke *smoke, Raster *raster, const Climate *climate, const TrackInfo *info);

#endif
