#include "items/oil.h"

#include "base/trig.h"
#include "track/ground.h"

static const double WARNING_TIME = 1.8, WARNING_WIDTH = 3.5; /* seconds, and metres aside */
enum { OWNER_SAFE_STEPS = 180 };

static void begin(ItemEffect *oil, const Arena *arena)
{
    const Track *const track = arena->track;
    const Body *const body = arena->racers[oil->owner].body;
    oil->at = torus_wrap(track->info.world,
                         vec_along(oil->at, trig_direction(body->heading), -BODY_LENGTH / 2));
    oil->pos = track_follow(track, oil->pos.distance, oil->at);
    oil->height = track->relief ? ground_height(track, oil->at, body->elevation.ground) : 0;
}

static bool is_slippery(const ItemEffect *oil, int tick, int racer)
{
    return tick - oil->born >= (racer == oil->owner ? OWNER_SAFE_STEPS : OIL_SPREAD_STEPS);
}

static void step(ItemEffect *oil, const ItemTurn *turn)
{
    const Arena *const arena = turn->arena;
    for (int i = 0; i < arena->count; i++) {
        if (!is_slippery(oil, arena->tick, i) || arena->racers[i].body->elevation.airborne ||
            !arena_touches(arena, i, oil->at, oil->height, OIL_RADIUS) ||
            arena_spares(arena, turn->state, i))
            continue;
        arena_strike(turn, oil, i, (Blow){.spun = true});
        arena_end(turn, oil);
        return;
    }
}

static int threat(const ItemEffect *oil, const Arena *arena, int racer)
{
    const TrackPos pos = arena->racers[racer].pos;
    const double gap = arena_gap(arena, pos, oil->pos);
    const double pace = arena_pace(arena, racer);
    if (gap <= 0 || gap >= WARNING_TIME * pace ||
        fabs(pos.lateral - oil->pos.lateral) > WARNING_WIDTH)
        return -1;
    const int steps = round_int(gap / pace * SPORT_STEPS_PER_SECOND);
    return is_slippery(oil, arena->tick + steps, racer) ? steps : -1;
}

const Item oil_item = {
    .name = "oil",
    .does = "drops a slick behind",
    .warning = "OIL AHEAD: steer",
    .letter = '%',
    .odds = {55, 12, 0},
    .steps = 15 * SPORT_STEPS_PER_SECOND,
    .begin = begin,
    .step = step,
    .threat = threat,
};
