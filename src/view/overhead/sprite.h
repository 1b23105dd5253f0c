/* Drawing a vehicle so that its heading can be read, in braille or in ASCII. */
#ifndef HAIRPIN_VIEW_OVERHEAD_SPRITE_H
#define HAIRPIN_VIEW_OVERHEAD_SPRITE_H

#include "physics/vehicle.h"
#include "view/camera.h"
#include "view/palette.h"

typedef struct {
    Shape shape;
    const Body *body;
    double length; /* in the world */
    const Livery *livery;
    char badge;   /* its tail in ASCII */
    bool own;     /* the player's, which stands out by more than its colour */
    bool ghostly; /* others pass through it */
} Sprite;

/* Draws it on both sides of any seam that it straddles. */
void sprite_draw(Canvas *canvas, const Camera *camera, const Sprite *sprite);

#endif
