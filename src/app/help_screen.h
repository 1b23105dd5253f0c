/* Lists a screen's keys. */
#ifndef HAIRPIN_APP_HELP_SCREEN_H
#define HAIRPIN_APP_HELP_SCREEN_H

#include "app/screen.h"

Screen *help_screen(const Help *help);

#endif
