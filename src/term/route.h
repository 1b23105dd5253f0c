/* What the environment tells of the way to the player's screen. */
#ifndef HAIRPIN_TERM_ROUTE_H
#define HAIRPIN_TERM_ROUTE_H

#include "term/pace.h"

/* The limits to pace by. `kbit` is the player's own cap, or 0. */
PaceLimits route_limits(int frames_per_second, int kbit);

#endif
