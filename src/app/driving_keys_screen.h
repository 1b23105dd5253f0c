/* Asks the player to press the four keys that they want to drive with, and binds those. */
#ifndef HAIRPIN_APP_DRIVING_KEYS_SCREEN_H
#define HAIRPIN_APP_DRIVING_KEYS_SCREEN_H

#include "app/screen.h"

Screen *driving_keys_screen(void);

#endif
