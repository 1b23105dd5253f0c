/* The settings as a menu. Each change takes effect, and is saved, at once. */
#ifndef HAIRPIN_APP_SETTINGS_SCREEN_H
#define HAIRPIN_APP_SETTINGS_SCREEN_H

#include "app/screen.h"

Screen *settings_screen(void);

#endif
