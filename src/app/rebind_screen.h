/* Changes the keys: a row for each action, with a slot for each of its keys. */
#ifndef HAIRPIN_APP_REBIND_SCREEN_H
#define HAIRPIN_APP_REBIND_SCREEN_H

#include "app/screen.h"

Screen *rebind_screen(void);

#endif
