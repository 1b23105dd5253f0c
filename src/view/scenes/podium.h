/* The podium at the end of a cup, and its prizes. */
#ifndef HAIRPIN_VIEW_SCENES_PODIUM_H
#define HAIRPIN_VIEW_SCENES_PODIUM_H

#include "gfx/canvas.h"
#include "physics/vehicle.h"
#include "ui/lettering.h"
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

/* The rows at the bottom of an area that the podium takes, with its vehicles. */
int podium_rows(Rect area);

/* A text in the metal of a place, or in white for a place off the podium. */
Lettering podium_lettering(const char *text, Font font, int size, int place);

/* The cup for a place on the podium, in the middle of an area, if that has room for it. */
void podium_draw_trophy(Canvas *canvas, Rect area, int place);

/* A slow link goes without. */
void podium_confetti(Canvas *canvas, Rect area);

#endif
