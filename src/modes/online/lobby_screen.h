/* A room between races: who is there, who is ready, what is raced next, and the chat. */
#ifndef HAIRPIN_MODES_ONLINE_LOBBY_SCREEN_H
#define HAIRPIN_MODES_ONLINE_LOBBY_SCREEN_H

#include "modes/online/online.h"

/* Takes the connection over, and is the app's feed until it is closed. */
Screen *lobby_screen(Online *online);

#endif
