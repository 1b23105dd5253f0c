#include "items/item.h"

const Item *item_of(ItemKind kind)
{
    static const Item *const ITEMS[ITEM_KIND_COUNT] = {
        [ITEM_OIL] = &oil_item, [ITEM_SHIELD] = &shield_item, [ITEM_SHOT] = &shot_item,
        [ITEM_TOW] = &tow_item, [ITEM_TURBO] = &turbo_item,   [ITEM_WAVE] = &wave_item};
    return ITEMS[kind];
}
