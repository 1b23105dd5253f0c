/* The player's controls for one step of a vehicle that is on the screen. */
#ifndef HAIRPIN_APP_PLAYER_INPUT_H
#define HAIRPIN_APP_PLAYER_INPUT_H

#include "app/app.h"
#include "view/camera.h"

/* `camera` is the one last drawn with, which says where the mouse points. */
Controls hands_controls(App *app, const Camera *camera, const Body *body, Situation situation);

#endif
