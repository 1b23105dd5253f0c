/* Turbo: a long boost that needs no charge. Any blow ends it. */
#include "items/item.h"

static const double WARNING_GAP = 30, CLOSING_LEAST = 4; /* metres and m/s */

static void step(ItemEffect *turbo, const ItemTurn *turn)
{
    const Arena *const arena = turn->arena;
    if (!arena->racers[turbo->owner].exposed ||
        turn->state->hands[turbo->owner].safe_until > turbo->born + ITEM_SAFE_STEPS)
        arena_end(turn, turbo);
    else
        turn->blows[turbo->owner].boost_steps = ITEM_PUSH_STEPS;
}

static int threat(const ItemEffect *turbo, const Arena *arena, int racer)
{
    if (arena_next_ahead(arena, turbo->owner, WARNING_GAP) != racer)
        return -1;
    const double gap = arena_gap(arena, arena->racers[turbo->owner].pos, arena->racers[racer].pos);
    const double closing = arena_pace(arena, turbo->owner) - arena_pace(arena, racer);
    return closing > CLOSING_LEAST ? round_int(gap / closing * SPORT_STEPS_PER_SECOND) : -1;
}

const Item turbo_item = {
    .name = "turbo",
    .does = "boosts for 3 s",
    .warning = "TURBO BEHIND: block it",
    .harmless = true,
    .letter = '>',
    .odds = {0, 22, 55},
    .steps = 3 * SPORT_STEPS_PER_SECOND,
    .step = step,
    .threat = threat,
};
