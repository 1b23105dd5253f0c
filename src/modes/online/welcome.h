/* What a player is told on first coming into a room. From the menu or the kiosk that is a screen.
 * One who goes straight to a room has the same news as lines of the lobby's log. */
#ifndef HAIRPIN_MODES_ONLINE_WELCOME_H
#define HAIRPIN_MODES_ONLINE_WELCOME_H

#include "modes/online/online.h"

/* Call when the connection is first in a room. */
void welcome_begin(Online *online, App *app);

/* Call for any news of the leaderboards. */
void welcome_take_boards(Online *online);

#endif
