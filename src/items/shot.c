#include "items/shot.h"

#include "items/oil.h"

static const double CLOSING = 32;   /* m/s, unless that would give too little warning */
static const double SIDEWAYS = 16;  /* m/s */
static const double CLEARED_BY = 2; /* metres of air under a vehicle */
enum { FLIGHT_STEPS_LEAST = 105 };

static void begin(ItemEffect *shot, const Arena *arena)
{
    const double gap = arena_gap(arena, shot->pos, arena->racers[shot->target].pos);
    shot->ends = shot->born +
                 greater_int(FLIGHT_STEPS_LEAST, round_int(gap / CLOSING * SPORT_STEPS_PER_SECOND));
}

void shot_advance(ItemEffect *shot, const Track *track, double steps)
{
    shot->pos.distance =
        wrap_period(shot->pos.distance + shot->speed * steps * SPORT_DT, track->length);
    shot->at = track_position(track, shot->pos);
    shot->height = track_height(track, shot->pos.distance);
}

/* A shot and a slick that meet are both spent. */
static bool meets_oil(const ItemEffect *shot, const ItemTurn *turn)
{
    ItemState *const state = turn->state;
    for (ItemEffect *oil = state->effects; oil < state->effects + state->effect_count; oil++) {
        if (oil->kind != ITEM_OIL ||
            fabs(arena_gap(turn->arena, shot->pos, oil->pos)) > OIL_RADIUS ||
            fabs(shot->pos.lateral - oil->pos.lateral) > OIL_RADIUS)
            continue;
        arena_end(turn, oil);
        return true;
    }
    return false;
}

static bool hits(const ItemEffect *shot, const ItemTurn *turn)
{
    const Contender *const target = &turn->arena->racers[shot->target];
    const Elevation *const elevation = &target->body->elevation;
    const double aside =
        torus_distance(turn->arena->track->info.world, shot->at, target->body->position);
    return aside < SHOT_REACH && elevation->height - elevation->ground < CLEARED_BY &&
           !arena_spares(turn->arena, turn->state, shot->target);
}

static void step(ItemEffect *shot, const ItemTurn *turn)
{
    const Arena *const arena = turn->arena;
    const Contender *const target = &arena->racers[shot->target];
    if (!target->exposed) {
        arena_end(turn, shot);
        return;
    }
    /* It is abreast of its target in its last step, whatever they do. */
    const int steps_left = shot->ends - arena->tick;
    const double pace = arena_pace(arena, shot->target);
    const double gap = arena_gap(arena, shot->pos, target->pos) - pace * SPORT_DT;
    shot->speed = pace + gap * SPORT_STEPS_PER_SECOND / (steps_left + 1);
    if (!shot_is_locked(shot, arena->tick))
        shot->pos.lateral += clamp(target->pos.lateral - shot->pos.lateral, -SIDEWAYS * SPORT_DT,
                                   SIDEWAYS * SPORT_DT);
    shot_advance(shot, arena->track, 1);
    if (meets_oil(shot, turn)) {
        arena_end(turn, shot);
        arena_report(turn, shot, shot->target, ITEM_NEWS_BLOCKED);
    } else if (steps_left == 0 && hits(shot, turn)) {
        arena_strike(turn, shot, shot->target, (Blow){.spun = true});
    } else if (steps_left == 0) {
        arena_report(turn, shot, shot->target, ITEM_NEWS_ESCAPED);
    }
}

static int threat(const ItemEffect *shot, const Arena *arena, int racer)
{
    return racer == shot->target ? greater_int(0, shot->ends - arena->tick) : -1;
}

const Item shot_item = {
    .name = "shot",
    .does = "spins the car ahead",
    .warning = "SHOT BEHIND: get ready to swerve",
    .letter = '*',
    .odds = {5, 28, 10},
    .reach = 110,
    .begin = begin,
    .step = step,
    .threat = threat,
};
