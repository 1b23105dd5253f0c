/* The game's loop: take input, step on a fixed clock, and draw when the link has room. */
#ifndef HAIRPIN_APP_LOOP_H
#define HAIRPIN_APP_LOOP_H

#include "app/app.h"

/* Plays until no screen is left, and closes them all whatever happens. `telemetry` is a path, or
 * NULL. A signal that ends the game ends the program here, once the terminal and the telemetry are
 * safe. */
bool loop_play(App *app, const char *telemetry, Error *error);

#endif
