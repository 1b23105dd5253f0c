/* The podium at the end of a cup. */
#ifndef HAIRPIN_VIEW_SCENES_PODIUM_H
#define HAIRPIN_VIEW_SCENES_PODIUM_H

#include "gfx/canvas.h"
#include "physics/vehicle.h"
#include "view/palette.h"

enum { PODIUM_STEPS = 3 };

typedef struct {
    const char *name;
    const Livery *livery;
    bool own; /* it is the player */
    int points;
    Shape shape;
} Winner;

/* The winners are in order, and at most PODIUM_STEPS. */
void podium_draw(Canvas *canvas, Rect area, const Winner winners[], int count);

void podium_confetti(Canvas *canvas, Rect area);

#endif
