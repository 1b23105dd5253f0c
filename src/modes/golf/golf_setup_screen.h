/* Asks how many will play golf. */
#ifndef HAIRPIN_MODES_GOLF_GOLF_SETUP_SCREEN_H
#define HAIRPIN_MODES_GOLF_GOLF_SETUP_SCREEN_H

#include "app/screen.h"
#include "cli/race_setup.h"

Screen *golf_setup_screen(RunOptions run);

#endif
