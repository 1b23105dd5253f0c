/* What a screen that flies does with the keys, the mouse and the wheel. */
#ifndef HAIRPIN_APP_COCKPIT_H
#define HAIRPIN_APP_COCKPIT_H

#include "app/app.h"
#include "input/stick.h"
#include "view/chase/flight_scene.h"
#include "view/hud/hud.h"

/* For a Screen's `watch`. */
int cockpit_input(Stick *stick, const Body *body, App *app, const Input *input);

Prompts cockpit_prompts(const App *app);

/* Marks the middle of the screen while the mouse is the stick. */
void cockpit_draw_stick(const Stick *stick, Canvas *canvas);

#endif
