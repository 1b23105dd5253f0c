/* The server's rooms, to move to one of them or to a new one. */
#ifndef HAIRPIN_MODES_ONLINE_ROOMS_SCREEN_H
#define HAIRPIN_MODES_ONLINE_ROOMS_SCREEN_H

#include "modes/online/online.h"

Screen *rooms_screen(Online *online);

#endif
