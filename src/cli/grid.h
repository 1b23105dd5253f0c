/* Who starts where, and in what. */
#ifndef HAIRPIN_CLI_GRID_H
#define HAIRPIN_CLI_GRID_H

#include "cli/race_setup.h"
#include "race/cup.h"

/* The spec of a circuit race, with its grid. `cup` is NULL for a single race; once a cup has
 * standings, its leader starts first. Each of its races has a seed of its own. A mixed field takes
 * the autopilot a few laps to work out. */
RaceSpec grid_spec(RaceChoices choices, const Track *track, const Cup *cup);

#endif
