/* What a race adds to drifting: the road that a drift follows, and charge from a start and a tow.
 */
#ifndef HAIRPIN_RACE_CHARGING_H
#define HAIRPIN_RACE_CHARGING_H

#include "race/progress.h"

/* How a racer's start stands. Replays hold these numbers. */
typedef enum {
    START_OPEN = 0,
    START_JUMPED = 1, /* boost was tapped too soon, so the chance is lost */
    START_TIMED = 2,  /* boost was tapped in time, and fires on the signal */
    START_BOOSTED = 3,
    START_COUNT
} Start;

/* A tap of boost is in time from the first of these ticks, and until the second. */
enum { START_FIRST_TICK = -10, START_LAST_TICK = 22 };

/* Judges one step's controls, from the countdown on. For a well-timed start it charges the body and
 * returns controls that spend the charge. */
Controls charging_start(Start *start, Body *body, Controls controls, int tick);

/* Charges a body for one step in a slipstream of this strength. */
void charging_tow(Body *body, double draft);

/* The road ahead of a body that is `distance` along the track. */
RoadAhead charging_road(const Track *track, const Body *body, double distance);

#endif
