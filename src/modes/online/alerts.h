/* Telling a player, with the bell and a line of text, of an arrival, chat or a start. Nobody is
 * disturbed while they race. */
#ifndef HAIRPIN_MODES_ONLINE_ALERTS_H
#define HAIRPIN_MODES_ONLINE_ALERTS_H

#include "modes/online/online.h"

/* Call for each line of chat, each change of the room, and each new race. */
void alerts_take_chat(Online *online, App *app);
void alerts_take_room(Online *online, App *app);
void alerts_take_grid(Online *online, App *app);

#endif
