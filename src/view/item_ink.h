/* What both views and the HUD share of how items look: their colours, and how they come and go. */
#ifndef HAIRPIN_VIEW_ITEM_INK_H
#define HAIRPIN_VIEW_ITEM_INK_H

#include "gfx/look.h"
#include "items/item_state.h"

#define ITEM_INK_BOX ((Ink){51, CYAN})

Ink item_ink(ItemKind kind);

/* Whether a shield is drawn in this step. It blinks as it runs out, unless the picture is calm. */
bool item_ink_shows_shield(const ItemEffect *shield, int tick, bool calm);

/* The share of its full radius that a slick is drawn with, as it spreads. */
double item_ink_oil_spread(const ItemEffect *oil, int tick);

#endif
