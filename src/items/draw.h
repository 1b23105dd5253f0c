/* Which item a box gives. The odds favour those who are behind. */
#ifndef HAIRPIN_ITEMS_DRAW_H
#define HAIRPIN_ITEMS_DRAW_H

#include "base/rng.h"
#include "items/item.h"

ItemKind draw_item(const Arena *arena, const ItemState *state, int racer, Rng *rng);

#endif
