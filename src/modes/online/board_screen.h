/* The host's leaderboards, from a room: they open at its track, or else at today's. */
#ifndef HAIRPIN_MODES_ONLINE_BOARD_SCREEN_H
#define HAIRPIN_MODES_ONLINE_BOARD_SCREEN_H

#include "modes/online/online.h"

Screen *board_screen(Online *online);

#endif
