/* Shot: it follows the road to the racer ahead. It keeps to their lane until it is near, and then
 * holds its own, so that they can get out of the way. */
#ifndef HAIRPIN_ITEMS_SHOT_H
#define HAIRPIN_ITEMS_SHOT_H

#include "items/item.h"

/* Across the road, to the middle of a vehicle that it hits. On hold timers one press moves a car
 * further than this in the time that is left after seeing the shot lock. */
#define SHOT_REACH 2.3

enum { SHOT_LOCKED_STEPS = 63 };

/* Whether a shot has stopped following its target from lane to lane. */
static inline bool shot_is_locked(const ItemEffect *shot, int tick)
{
    return shot->ends - tick <= SHOT_LOCKED_STEPS;
}

/* Moves a shot on at its speed. */
void shot_advance(ItemEffect *shot, const Track *track, double steps);

#endif
