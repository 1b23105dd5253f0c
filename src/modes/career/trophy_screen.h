/* The trophy room: cups, medals and totals, and the choice of livery. */
#ifndef HAIRPIN_MODES_CAREER_TROPHY_SCREEN_H
#define HAIRPIN_MODES_CAREER_TROPHY_SCREEN_H

#include "app/app.h"

Screen *trophy_screen(App *app);

#endif
