/* When a driver taps drift and boost, and how it steers a drift. */
#ifndef HAIRPIN_BOT_DRIFTER_H
#define HAIRPIN_BOT_DRIFTER_H

#include "bot/line.h"

typedef struct {
    int drift; /* the side to begin a drift to now, or 0 */
    bool boost;
} Taps;

/* The taps that a body `distance` along the line calls for. It begins no drift unless `willing`. */
Taps drifter_taps(const Line *line, const Body *body, double distance, bool willing);

/* The steering that takes a drifting body to a target, given as the vector from the body to it. It
 * neither ends the drift nor strains it to a spin. */
double drifter_steer(const Vehicle *vehicle, const Body *body, const Conditions *conditions,
                     Vec to_target);

/* The most speed at which a drifting body can still reach that target. */
double drifter_speed(const Vehicle *vehicle, const Body *body, Surface surface, Vec to_target);

/* The nearest lateral position to a target's that a drift, which cuts corners, may aim at. */
double drifter_clear_of_walls(const Track *track, TrackPos target);

/* The point whose `drift` and `bend` a body at this distance and speed acts on now. */
const LinePoint *drifter_point(const Line *line, double distance, double speed);

#endif
