/* Shot: it follows the road to the racer ahead. It keeps to their lane until it is near, and then
 * holds its own, so that they can get out of the way. */
#ifndef HAIRPIN_ITEMS_SHOT_H
#define HAIRPIN_ITEMS_SHOT_H

#include "items/item.h"

#define SHOT_REACH 3.2 /* across the road, to the middle of a vehicle that it hits */

enum { SHOT_LOCKED_STEPS = 48 };

/* Whether a shot has stopped following its target from lane to lane. */
static inline bool shot_is_locked(const ItemEffect *shot, int tick)
{
    return shot->ends - tick <= SHOT_LOCKED_STEPS;
}

/* Moves a shot on at its speed. */
void shot_advance(ItemEffect *shot, const Track *track, double steps);

#endif
