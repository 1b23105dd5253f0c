#include "view/item_ink.h"

#include "items/oil.h"

Ink item_ink(ItemKind kind)
{
    static const Ink INKS[ITEM_KIND_COUNT] = {
        [ITEM_NONE] = {247, WHITE}, [ITEM_OIL] = {135, MAGENTA}, [ITEM_SHIELD] = {48, GREEN},
        [ITEM_SHOT] = {196, RED},   [ITEM_TOW] = {223, WHITE},   [ITEM_TURBO] = {214, YELLOW},
        [ITEM_WAVE] = {39, CYAN}};
    return INKS[kind];
}

bool item_ink_shows_shield(const ItemEffect *shield, int tick, bool calm)
{
    enum { FADING_STEPS = 90, BLINK_STEPS = 10 };
    const int left = shield->ends - tick;
    return calm || left > FADING_STEPS || left / BLINK_STEPS % 3 != 2;
}

double item_ink_oil_spread(const ItemEffect *oil, int tick)
{
    return clamp((tick - oil->born) / (double)OIL_SPREAD_STEPS, 0.4, 1);
}
