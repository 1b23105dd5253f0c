/* Oil: a slick that spins the first vehicle to cross it. */
#ifndef HAIRPIN_ITEMS_OIL_H
#define HAIRPIN_ITEMS_OIL_H

#include "items/item.h"

#define OIL_RADIUS 2.6
/* From a slick's middle to that of a vehicle that it catches. */
#define OIL_REACH 3.4

/* For so long a slick is still spreading, and harms nobody. */
enum { OIL_SPREAD_STEPS = 30 };

#endif
