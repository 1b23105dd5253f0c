/* A cup between its races: the standings with the next track, and at the end the podium. */
#ifndef HAIRPIN_MODES_RACE_CUP_SCREEN_H
#define HAIRPIN_MODES_RACE_CUP_SCREEN_H

#include "app/screen.h"
#include "cli/race_setup.h"
#include "track/builtin.h"

/* A saved cup is resumed, with the choices that it began with. */
Screen *cup_screen(App *app, const BuiltinCup *cup, RaceChoices choices, RunOptions run);

#endif
