/* A vehicle seen from above: solid, and drawn so that its heading can be read. */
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
    Ink ground;     /* what it must stand out from; zeroed, that is black */
    char badge;     /* written on it where colour cannot tell vehicles apart */
    bool own;       /* the player's */
    bool ghostly;   /* others pass through it */
    bool sheltered; /* under the deck of a bridge, through which it shows faintly */
    bool crowded;   /* others are near: the player's is marked, and a small rival is plain */
    bool braking;
    double boost; /* of a pad, from 0 to 1; the body has any other */
} Sprite;

/* Draws each over those before it, and on both sides of any seam that it straddles. Its body gives
 * it a shadow in the air, the sparks of a drift and the flame of a boost. */
void sprite_draw(Canvas *canvas, const Camera *camera, const Sprite sprites[], int count);

#endif
