#include "items/draw.h"

static const double FAR_BEHIND = 160; /* metres */
static const double BY_PLACE = 0.55;  /* the share of the need that the place decides */

/* From 0 for the leader to 1 for a racer who is last and far behind. */
static double need_of(const Arena *arena, int racer)
{
    const Contender *const me = &arena->racers[racer];
    int others = 0;
    int ahead = 0;
    double behind = 0;
    for (int i = 0; i < arena->count; i++) {
        const Contender *const other = &arena->racers[i];
        if (i == racer || (!other->racing && other->place > me->place))
            continue;
        others++;
        if (other->place < me->place) {
            ahead++;
            behind = greater(behind, other->distance - me->distance);
        }
    }
    return lerp(lesser(1, behind / FAR_BEHIND), ahead / (double)greater_int(others, 1), BY_PLACE);
}

/* An aimed item needs someone to aim at, and there is one wave at a time. */
static bool is_on_offer(const Arena *arena, const ItemState *state, int racer, ItemKind kind)
{
    if (item_of(kind)->reach > 0)
        return arena_next_ahead(arena, racer, item_of(kind)->reach) >= 0;
    for (int i = 0; i < arena->count && kind == ITEM_WAVE; i++)
        if (arena->tick < state->wave_due ||
            (arena->racers[i].racing && state->hands[i].held == ITEM_WAVE))
            return false;
    return true;
}

static double odds_of(ItemKind kind, double need)
{
    const int *const odds = item_of(kind)->odds;
    return need < 0.5 ? lerp(odds[ODDS_FRONT], odds[ODDS_MIDDLE], 2 * need)
                      : lerp(odds[ODDS_MIDDLE], odds[ODDS_BACK], 2 * need - 1);
}

ItemKind draw_item(const Arena *arena, const ItemState *state, int racer, Rng *rng)
{
    const double need = need_of(arena, racer);
    ItemKind drawn = ITEM_SHIELD;
    double total = 0;
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_KIND_COUNT; kind++) {
        const double odds = is_on_offer(arena, state, racer, kind) ? odds_of(kind, need) : 0;
        total += odds;
        if (rng_between(rng, 0, total) < odds)
            drawn = kind;
    }
    return drawn;
}
