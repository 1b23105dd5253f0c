/* What vehicles leave behind them in perspective: trails on the ground, smoke, sparks and confetti.
 */
#ifndef HAIRPIN_VIEW_CHASE_WAKE_H
#define HAIRPIN_VIEW_CHASE_WAKE_H

#include "base/rng.h"
#include "view/chase/figure.h"

enum { WAKE_PRINTS = 32, WAKE_SPECKS = 160 };

/* Where a vehicle's tail was on the ground. */
typedef struct {
    Vec3 at;
    Vec right;
    Ink ink;
    bool laid; /* it was not in the air */
    bool mark; /* by both tyres, and lasting; or else it is a brief line in the livery */
} Print;

/* Starts zeroed. */
typedef struct {
    Print prints[WAKE_PRINTS];
    int steps; /* since it started */
} Spoor;

typedef struct {
    Vec3 at, velocity;
    Ink ink;
    char letter; /* 0 for smoke */
    int steps_left;
} Speck;

/* Starts zeroed. */
typedef struct {
    Speck specks[WAKE_SPECKS];
    int next;
    Rng rng;
} Spray;

/* Call after each step, for each vehicle. */
void wake_follow(Spoor *spoor, Spray *spray, const Figure *figure, const Stance *stance);

/* Call after each step, once. */
void wake_step(Spray *spray);

/* `strength` is the speed of the hit. */
void wake_sparks(Spray *spray, const Body *body, double strength);
void wake_confetti(Spray *spray, const Body *body);

/* `at` is where on the map this copy of the vehicle is. */
void wake_draw_spoor(const Spoor *spoor, Raster *raster, Torus world, const Figure *figure, Vec at);
void wake_draw_spray(const Spray *spray, Raster *raster, Torus world);

#endif
