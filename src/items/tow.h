/* Tow line: it hooks the racer ahead, and trades their speed for its owner's. A boost snaps it. */
#ifndef HAIRPIN_ITEMS_TOW_H
#define HAIRPIN_ITEMS_TOW_H

#include "items/item.h"

enum { TOW_CAST_STEPS = 24 };

/* How much of the way to its target a line has been cast, from 0 to 1. */
static inline double tow_cast(const ItemEffect *tow, int tick)
{
    return clamp((tick - tow->born) / (double)TOW_CAST_STEPS, 0, 1);
}

#endif
