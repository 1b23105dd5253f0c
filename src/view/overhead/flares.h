/* What shows round a vehicle of its drift and its boost. It follows from the Body alone, and is
 * drawn before any vehicle, so that it hides none. */
#ifndef HAIRPIN_VIEW_OVERHEAD_FLARES_H
#define HAIRPIN_VIEW_OVERHEAD_FLARES_H

#include "view/overhead/placing.h"

/* The flame of thrust, or of a boost of a strength from 0 to 1. `paint` is the vehicle's colour,
 * which the flame is kept apart from. */
void flares_draw_flame(Pixels *pixels, const Placing *placing, const Body *body, Shape shape,
                       double boost, Ink paint);

/* Sparks, whose colour, letter and number each give the stage of a drift. */
void flares_draw_sparks(Canvas *canvas, const Placing *placing, const Body *body, bool own);

/* The line that a ship swings on, toward the centre of its slingshot. */
void flares_draw_tether(Canvas *canvas, const Placing *placing, const Body *body);

/* A sign on the inside of a drift that is about to spin. */
void flares_draw_warning(Canvas *canvas, const Placing *placing, const Body *body);

#endif
