/* One vehicle in perspective: how it pitches and leans, and its model, shadow, lights and flame. */
#ifndef HAIRPIN_VIEW_CHASE_FIGURE_H
#define HAIRPIN_VIEW_CHASE_FIGURE_H

#include "view/chase/models.h"
#include "view/palette.h"

/* A vehicle as it is now, in a race or out of one. */
typedef struct {
    Shape shape;
    const Body *body;
    const Livery *livery; /* needed only to draw it */
    Surface surface;
    bool braking, skidding;
    bool ghostly; /* others pass through it */
    char badge;   /* what it is drawn in where it cannot be told by colour; 0 for the player */
} Figure;

/* What its picture remembers from step to step. Starts zeroed. */
typedef struct {
    bool placed;
    Vec velocity;
    double height;
    double slope; /* of its nose: metres up for each ahead */
    double sway;  /* from -1 in the hardest left turn to 1 in the hardest right */
    double glow;  /* 1 on a boost pad, and fading after it */
    int flash_steps;
} Stance;

/* Call after each step. */
void figure_step(Stance *stance, const Figure *figure);

/* Call when it has been hit hard. */
void figure_flash(Stance *stance);

static inline bool figure_boosts(const Stance *stance, const Body *body)
{
    return body->drift.boost_steps > 0 || stance->glow > 0.3;
}

/* `at` is where on the map this copy of it is. It is drawn in the raster's layer, unless it is
 * ghostly. With `calm` it does not flash. */
void figure_draw(Raster *raster, const Figure *figure, const Stance *stance, Vec at, bool calm);

#endif
