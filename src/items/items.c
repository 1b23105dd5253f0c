#include "items/items.h"

#include "base/hash.h"
#include "items/draw.h"
#include "physics/drift.h"

static const double BOX_REACH = 3.2, BOX_REACH_UP = 4; /* metres */
enum { BOX_AWAY_STEPS = 20, SPIN_STEPS = 36, WAVE_REST_STEPS = 20 * SPORT_STEPS_PER_SECOND };

Items items_start(const Track *track, uint64_t seed)
{
    return (Items){.seed = seed, .boxes = boxes_place(track)};
}

int items_target(const ItemState *state, const Arena *arena, int racer)
{
    const ItemKind held = state->hands[racer].held;
    return held == ITEM_NONE ? -1 : arena_next_ahead(arena, racer, item_of(held)->reach);
}

static bool lacks_target(const ItemState *state, const Arena *arena, int racer)
{
    return item_of(state->hands[racer].held)->reach > 0 && items_target(state, arena, racer) < 0;
}

bool items_has_room(const ItemState *state, const Arena *arena, int racer)
{
    return state->hands[racer].held == ITEM_NONE || lacks_target(state, arena, racer);
}

static void remove_effect(ItemState *state, int index)
{
    state->effect_count--;
    for (int i = index; i < state->effect_count; i++)
        state->effects[i] = state->effects[i + 1];
    state->effects[state->effect_count] = (ItemEffect){0};
}

static void use(ItemState *state, const Arena *arena, int racer)
{
    ItemHand *const hand = &state->hands[racer];
    const Contender *const owner = &arena->racers[racer];
    const Item *const item = item_of(hand->held);
    if (lacks_target(state, arena, racer)) {
        hand->news = (ItemNews){ITEM_NEWS_NO_TARGET, hand->held, racer, arena->tick};
        return;
    }
    if (state->effect_count == ITEM_EFFECTS_MAX)
        remove_effect(state, 0);
    ItemEffect *const effect = &state->effects[state->effect_count++];
    *effect = (ItemEffect){
        .kind = hand->held,
        .owner = racer,
        .target = item->reach > 0 ? items_target(state, arena, racer) : racer,
        .born = arena->tick,
        .ends = arena->tick + item->steps,
        .at = owner->body->position,
        .height = owner->body->elevation.ground,
        .pos = {wrap_period(owner->pos.distance, arena->track->length), owner->pos.lateral}};
    if (item->begin != NULL)
        item->begin(effect, arena);
    if (hand->held == ITEM_WAVE)
        state->wave_due = arena->tick + WAVE_REST_STEPS;
    hand->held = ITEM_NONE;
}

static void take_taps(ItemState *state, const Arena *arena)
{
    for (int i = 0; i < arena->count; i++) {
        ItemHand *const hand = &state->hands[i];
        if (!arena->racers[i].racing)
            hand->held = ITEM_NONE;
        if (arena->racers[i].tapped && !hand->key_down && hand->held != ITEM_NONE)
            use(state, arena, i);
        hand->key_down = arena->racers[i].tapped;
    }
}

/* The racer who takes a box in this step, or -1. */
static int taker_of(const ItemState *state, const Arena *arena, Box box)
{
    for (int i = 0; i < arena->count; i++) {
        const Body *const body = arena->racers[i].body;
        const Vec way = torus_delta(arena->track->info.world, body->position, box.at);
        const ItemHand *const hand = &state->hands[i];
        const bool just_served = hand->since > 0 && arena->tick - hand->since < BOX_AWAY_STEPS;
        if (vec_dot(way, way) < BOX_REACH * BOX_REACH && arena->racers[i].racing && !just_served &&
            fabs(body->elevation.height - box.height) < BOX_REACH_UP &&
            items_has_room(state, arena, i))
            return i;
    }
    return -1;
}

/* A box that has been taken is away only from sight, or those at the back of a pack would go
 * without. */
static void open_boxes(Items *items, const Arena *arena)
{
    ItemState *const state = &items->state;
    for (int i = 0; i < items->boxes.count; i++) {
        if (state->box_due[i] <= arena->tick)
            state->box_due[i] = 0;
        const int racer = taker_of(state, arena, boxes_at(&items->boxes, arena->track, i));
        if (racer < 0)
            continue;
        state->box_due[i] = arena->tick + BOX_AWAY_STEPS;
        Rng rng = {hash_whole(hash_whole(items->seed, (uint64_t)arena->tick), (uint64_t)racer)};
        state->hands[racer].held = draw_item(arena, state, racer, &rng);
        state->hands[racer].since = arena->tick;
    }
}

void items_step(Items *items, const Arena *arena, Blow blows[ITEM_RACERS_MAX])
{
    ItemState *const state = &items->state;
    const ItemTurn turn = {arena, state, blows};
    for (int i = 0; i < arena->count; i++)
        blows[i] = (Blow){0};
    take_taps(state, arena);
    for (int i = 0; i < state->effect_count; i++)
        if (item_of(state->effects[i].kind)->step != NULL)
            item_of(state->effects[i].kind)->step(&state->effects[i], &turn);
    for (int i = state->effect_count - 1; i >= 0; i--)
        if (state->effects[i].ends <= arena->tick)
            remove_effect(state, i);
    open_boxes(items, arena);
}

void items_deal(Blow blow, Body *body)
{
    if (blow.slowed > 0)
        body->velocity = vec_scale(body->velocity, 1 - blow.slowed);
    if (blow.spun)
        drift_spin(&body->drift, body->drift.side < 0 ? -1 : 1, SPIN_STEPS);
    else
        body->drift.boost_steps = greater_int(body->drift.boost_steps, blow.boost_steps);
}

Threat items_threat(const ItemState *state, const Arena *arena, int racer)
{
    Threat first = {0};
    for (int i = 0; i < state->effect_count && arena->racers[racer].exposed; i++) {
        const ItemEffect *const effect = &state->effects[i];
        const Item *const item = item_of(effect->kind);
        const int steps = item->threat != NULL ? item->threat(effect, arena, racer) : -1;
        if (steps >= 0 && (first.effect == NULL || item_of(first.effect->kind)->harmless ||
                           (!item->harmless && steps < first.steps)))
            first = (Threat){effect, steps};
    }
    return first;
}
