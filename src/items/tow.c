#include "items/tow.h"

static const double DRAG = 0.22; /* the share of its target's speed that it takes in a second */

/* The line must hold for this long before a boost can snap it, so that it is never quite wasted. */
enum { HOLD_STEPS = TOW_CAST_STEPS + 30 };

/* A line that is reeled right in slings its owner past. */
enum { SLING_STEPS = 50 };

static void step(ItemEffect *tow, const ItemTurn *turn)
{
    const Arena *const arena = turn->arena;
    const Contender *const owner = &arena->racers[tow->owner];
    const Contender *const target = &arena->racers[tow->target];
    const int age = arena->tick - tow->born;
    if (age < TOW_CAST_STEPS)
        return;
    if (!owner->exposed || !target->exposed || owner->body->drift.spin_steps > 0 ||
        arena_block(turn, tow, tow->target)) {
        arena_end(turn, tow);
    } else if (arena_gap(arena, owner->pos, target->pos) < BODY_LENGTH) {
        arena_end(turn, tow);
        turn->blows[tow->owner].boost_steps = SLING_STEPS;
    } else if (age >= HOLD_STEPS && target->body->drift.boost_steps > 0) {
        arena_end(turn, tow);
        arena_report(turn, tow, tow->target, ITEM_NEWS_ESCAPED);
    } else {
        turn->blows[tow->owner].boost_steps = ITEM_PUSH_STEPS;
        if (!arena_spares(arena, turn->state, tow->target))
            turn->blows[tow->target].slowed += DRAG * SPORT_DT;
    }
}

static int threat(const ItemEffect *tow, const Arena *arena, int racer)
{
    return racer == tow->target ? greater_int(0, tow->born + TOW_CAST_STEPS - arena->tick) : -1;
}

const Item tow_item = {
    .name = "tow line",
    .does = "reels in the car ahead",
    .warning = "HOOKED: boost to snap the line",
    .letter = '&',
    .odds = {0, 24, 18},
    .steps = TOW_CAST_STEPS + 3 * SPORT_STEPS_PER_SECOND,
    .reach = 70,
    .step = step,
    .threat = threat,
};
