/* Driving or watching a race that the server runs.
 *
 * Controls that were made only when a step is heard of would be a step late. So at every key the
 * next step is tried on a copy of the player, and the server is told the outcome at once. When that
 * step is heard of, the copy's pad becomes the player's. */
#ifndef HAIRPIN_MODES_ONLINE_HEAT_SCREEN_H
#define HAIRPIN_MODES_ONLINE_HEAT_SCREEN_H

#include "modes/online/online.h"

Screen *heat_screen(Online *online);

/* Sends the controls that the next step should have, as the keys stand now. */
void heat_screen_steer(Screen *screen, const App *app);
/* Call for each step that the client hears of, after heat_screen_steer. */
void heat_screen_step(Screen *screen, App *app);

#endif
