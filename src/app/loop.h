/* The one loop: take input, step on a fixed clock, and draw when the link has room. */
#ifndef HAIRPIN_APP_LOOP_H
#define HAIRPIN_APP_LOOP_H

#include "app/app.h"

/* Plays from a first screen until none is left, and frees it whatever happens. A signal that
 * ends the game ends the program here, once the terminal and the telemetry are safe. */
bool loop_play(const Options *options, Screen *first, Error *error);

#endif
