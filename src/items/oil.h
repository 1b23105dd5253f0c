/* Oil: a slick that spins the first vehicle to cross it. */
#ifndef HAIRPIN_ITEMS_OIL_H
#define HAIRPIN_ITEMS_OIL_H

#include "items/item.h"

#define OIL_RADIUS 2.6 /* it catches a vehicle whose middle comes within this */

/* For so long a slick is still spreading, and harms nobody, so that there is time to avoid it. */
enum { OIL_SPREAD_STEPS = 66 };

#endif
