#include "items/arena.h"

static const double REACH_UP = 2; /* metres; a vehicle that is higher over a thing clears it */
static const double AHEAD_LEAST = 4;

double arena_pace(const Arena *arena, int racer)
{
    const Contender *const one = &arena->racers[racer];
    return vec_dot(track_station_at(arena->track, one->pos.distance)->tangent, one->body->velocity);
}

int arena_next_ahead(const Arena *arena, int racer, double reach)
{
    int nearest = -1;
    for (int i = 0; i < arena->count; i++) {
        const double gap = arena_gap(arena, arena->racers[racer].pos, arena->racers[i].pos);
        if (arena->racers[i].exposed && gap > AHEAD_LEAST && gap < reach) {
            nearest = i;
            reach = gap;
        }
    }
    return nearest;
}

bool arena_touches(const Arena *arena, int racer, Vec at, double height, double radius)
{
    const Body *const body = arena->racers[racer].body;
    return fabs(body->elevation.height - height) < REACH_UP &&
           torus_distance(arena->track->info.world, body->position, at) < radius;
}

static bool is_before_a_gap(const Arena *arena, TrackPos pos)
{
    const Track *const track = arena->track;
    for (const Ramp *ramp = track->ramps; ramp < track->ramps + track->ramp_count; ramp++) {
        const double to_lip = arena_gap(arena, pos, (TrackPos){ramp->lip, 0});
        if (ramp->cut < 0 && ramp->gap > 0 && to_lip < TRACK_GAP_RUN_UP && to_lip > -ramp->gap)
            return true;
    }
    return false;
}

bool arena_spares(const Arena *arena, const ItemState *state, int racer)
{
    return !arena->racers[racer].exposed || arena->tick < state->hands[racer].safe_until ||
           is_before_a_gap(arena, arena->racers[racer].pos);
}

void arena_report(const ItemTurn *turn, const ItemEffect *effect, int racer, ItemNewsKind kind)
{
    ItemHand *const hands = turn->state->hands;
    const int tick = turn->arena->tick;
    /* A wave passes many, and only its hits are worth telling. */
    if (kind == ITEM_NEWS_STRUCK || effect->target == racer)
        hands[effect->owner].news =
            (ItemNews){kind == ITEM_NEWS_STRUCK ? ITEM_NEWS_SCORED : ITEM_NEWS_FOILED, effect->kind,
                       racer, tick};
    hands[racer].news = (ItemNews){kind, effect->kind, effect->owner, tick};
}

bool arena_block(const ItemTurn *turn, const ItemEffect *effect, int racer)
{
    ItemState *const state = turn->state;
    for (ItemEffect *up = state->effects; up < state->effects + state->effect_count; up++) {
        if (up->kind != ITEM_SHIELD || up->owner != racer || up->ends <= turn->arena->tick)
            continue;
        arena_end(turn, up);
        arena_report(turn, effect, racer, ITEM_NEWS_BLOCKED);
        return true;
    }
    return false;
}

void arena_strike(const ItemTurn *turn, const ItemEffect *effect, int racer, Blow blow)
{
    if (arena_block(turn, effect, racer))
        return;
    turn->blows[racer] = blow;
    turn->blows[racer].struck = true;
    turn->state->hands[racer].safe_until = turn->arena->tick + ITEM_SAFE_STEPS;
    arena_report(turn, effect, racer, ITEM_NEWS_STRUCK);
}
