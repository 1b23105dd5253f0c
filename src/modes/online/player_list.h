/* A room's players, with who is ready, their votes and their points. */
#ifndef HAIRPIN_MODES_ONLINE_PLAYER_LIST_H
#define HAIRPIN_MODES_ONLINE_PLAYER_LIST_H

#include "net/message.h"
#include "ui/panel.h"

/* Adds a heading and the players, in at most so many rows. If they do not all fit, the last row
 * shown is always this player's own. */
void player_list_add(Panel *panel, Look look, const RoomView *room, int columns, int rows);

#endif
