/* The career's map, from which its events are raced. */
#ifndef HAIRPIN_MODES_CAREER_MAP_SCREEN_H
#define HAIRPIN_MODES_CAREER_MAP_SCREEN_H

#include "app/app.h"
#include "cli/race_setup.h"

enum { MAP_SCREEN_NO_EVENT = -1 };

/* Opens the map, and over it the race of an open event. With no event it marks the one to go on
 * with. */
void map_screen_open(App *app, int event, RunOptions run, uint64_t seed);

#endif
