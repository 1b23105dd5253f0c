/* The career's pictures of stars, cups and the player's vehicle, over whatever is on the canvas. */
#ifndef HAIRPIN_MODES_CAREER_EMBLEMS_H
#define HAIRPIN_MODES_CAREER_EMBLEMS_H

#include "gfx/canvas.h"
#include "physics/vehicle.h"
#include "replay/trial.h"

/* Whether a look can show stars and cups. */
bool emblems_suit(Look look);

/* A medal's metal, or a dull grey for none. */
Ink emblems_metal(Medal medal);

/* A dark star, filled with gold to a size from 0 to 1. */
void emblems_draw_star(Canvas *canvas, Rect area, double size);
void emblems_draw_cup(Canvas *canvas, Rect area, Medal metal);

/* It points to the right, as large as fits. */
void emblems_draw_vehicle(Canvas *canvas, Rect area, Shape shape, int livery);

#endif
