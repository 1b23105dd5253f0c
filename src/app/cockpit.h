/* What a screen that flies does with the keys, the mouse and the wheel. */
#ifndef HAIRPIN_APP_COCKPIT_H
#define HAIRPIN_APP_COCKPIT_H

#include "app/app.h"

/* For a Screen's `see_input`. Returns the notches by which to zoom in. */
int cockpit_input(App *app, const Body *plane, const Input *input);

/* A Screen's `uncover`. It lets go of all but the lever, and takes on any change of settings. */
void cockpit_uncover(Screen *screen, App *app);

/* Marks the middle of the viewport while the mouse is the stick. */
void cockpit_draw_stick(const Player *player, Canvas *canvas);

#endif
