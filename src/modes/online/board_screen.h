/* The server's best laps on each track. The record can be raced as a ghost. */
#ifndef HAIRPIN_MODES_ONLINE_BOARD_SCREEN_H
#define HAIRPIN_MODES_ONLINE_BOARD_SCREEN_H

#include "modes/online/online.h"

Screen *board_screen(Online *online);

#endif
