#include "items/wave.h"

#include "base/trig.h"

static const double SPEED = 85;  /* m/s; no vehicle can outrun it */
static const double DEPTH = 5;   /* metres; more than it and a vehicle can close in a step */
static const double SLOWS = 0.5; /* the share of their speed that it takes */
static const double WARNING_TIME = 2.5;

static Vec way_of(const ItemEffect *wave)
{
    static const Vec WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return WAYS[wave->way];
}

/* How far it goes before it is back where it began; 0 if it never is. */
static double period_of(const ItemEffect *wave, Torus world)
{
    return wave->way % 2 == 0 ? world.width : world.height;
}

static double travelled(const ItemEffect *wave, int tick)
{
    return SPEED * SPORT_DT * greater_int(0, tick - wave->born - WAVE_RISE_STEPS);
}

int wave_fronts(const ItemEffect *wave, Torus world, int tick, WaveFront fronts[WAVE_FRONTS_MAX])
{
    const int count = period_of(wave, world) > 0 ? 1 : 2;
    for (int i = 0; i < count; i++) {
        const Vec way = vec_scale(way_of(wave), i == 0 ? 1 : -1);
        fronts[i] =
            (WaveFront){torus_wrap(world, vec_along(wave->at, way, travelled(wave, tick))), way};
    }
    return count;
}

bool wave_is_ridden(const Body *body)
{
    return body->drift.side != 0 || body->drift.boost_steps > 0 || body->elevation.airborne;
}

static void begin(ItemEffect *wave, const Arena *arena)
{
    const Contender *const owner = &arena->racers[wave->owner];
    wave->way = modulo(round_int(owner->body->heading / 90), 4);
    for (int i = 0; i < arena->count; i++)
        if (arena->racers[i].racing && arena->racers[i].place < owner->place)
            wave->victims |= 1 << i;
}

/* Where a body is from the front that will reach it: x is how far that has still to go, from
 * -DEPTH, and y is the speed at which it gains. */
static Vec approach(const ItemEffect *wave, const Arena *arena, const Body *body)
{
    const double period = period_of(wave, arena->track->info.world);
    const double out = vec_dot(way_of(wave), vec_sub(body->position, wave->at));
    const double away = vec_dot(way_of(wave), body->velocity);
    const double gone = travelled(wave, arena->tick);
    if (period > 0)
        return (Vec){wrap_period(out - gone + DEPTH, period) - DEPTH, SPEED - away};
    return (Vec){fabs(out) - gone, SPEED - (out < 0 ? -away : away)};
}

static void step(ItemEffect *wave, const ItemTurn *turn)
{
    const Arena *const arena = turn->arena;
    const double gone = travelled(wave, arena->tick);
    for (int i = 0; i < arena->count && gone > 0; i++) {
        const Body *const body = arena->racers[i].body;
        if ((wave->victims >> i & 1) == 0 || approach(wave, arena, body).x > 0)
            continue;
        wave->victims &= ~(1 << i);
        if (wave_is_ridden(body))
            arena_report(turn, wave, i, ITEM_NEWS_ESCAPED);
        else if (!arena_spares(arena, turn->state, i))
            arena_strike(turn, wave, i, (Blow){.slowed = SLOWS});
    }
    /* It runs on for long enough to be seen leaving, and to come round. */
    if (wave->victims == 0 && gone > greater(2 * SPEED, period_of(wave, arena->track->info.world)))
        arena_end(turn, wave);
}

static int threat(const ItemEffect *wave, const Arena *arena, int racer)
{
    if ((wave->victims >> racer & 1) == 0)
        return -1;
    const Vec near = approach(wave, arena, arena->racers[racer].body);
    const double rising = greater_int(0, wave->born + WAVE_RISE_STEPS - arena->tick) * SPORT_DT;
    const double time =
        rising + greater(0, near.x + (SPEED - near.y) * rising) / greater(near.y, 1);
    return time < WARNING_TIME ? round_int(time * SPORT_STEPS_PER_SECOND) : -1;
}

const Item wave_item = {
    .name = "wave",
    .does = "slows everyone ahead",
    .warning = "WAVE: drift or boost through it",
    .letter = '~',
    .odds = {0, 0, 22},
    .steps = 15 * SPORT_STEPS_PER_SECOND,
    .begin = begin,
    .step = step,
    .threat = threat,
};
