#include "bot/item_play.h"

#include "base/rng.h"
#include "items/oil.h"
#include "items/shot.h"
#include "items/wave.h"
#include "physics/drift.h"

static const double BOX_LOOK = 45, OIL_LOOK = 50; /* metres */
static const double BOX_SLACK = 1.8, DODGE_ROOM = 4.8;
static const double OIL_BEHIND = 70, OIL_BEHIND_LEAST = 32, OIL_LANE = 3;
static const double CLEAR_LOOK = 80, CLEAR_SHARE = 0.92; /* metres, and of its top speed */
static const double SHOT_WITS = 0.6;
enum { REACTION_STEPS = 15, THINKING_STEPS = 45, COUNTER_STEPS = 24 };
enum { PATIENCE_STEPS = 6 * SPORT_STEPS_PER_SECOND }; /* then it makes room for the next box */

/* The same answer for as long as the effect lasts. */
static bool heeds(const Race *race, int index, const ItemEffect *effect, double wits)
{
    /* Most shots that miss do so because their target follows its line. */
    if (effect->kind == ITEM_SHOT)
        wits *= SHOT_WITS;
    Rng rng = rng_at(effect->born, index * RACE_RACERS_MAX + effect->owner);
    return race->tick - effect->born >= REACTION_STEPS && rng_between(&rng, 0, 1) < wits;
}

static double clear_of(double danger, double mine, double wish, LineRoom road)
{
    const bool right = line_passes_on_right(road, mine, danger, DODGE_ROOM);
    return clamp(right ? greater(wish, danger + DODGE_ROOM) : lesser(wish, danger - DODGE_ROOM),
                 road.low, road.high);
}

static double toward_a_box(const Race *race, const Arena *arena, int index, double wish)
{
    const Items *const items = &race->kit;
    double move = DBL_MAX;
    for (int i = 0; i < items->boxes.count; i++) {
        const TrackPos box = boxes_at(&items->boxes, race->track, i).pos;
        const double gap = arena_gap(arena, arena->racers[index].pos, box);
        if (gap > 0 && gap < BOX_LOOK && fabs(box.lateral - wish) < fabs(move))
            move = box.lateral - wish;
    }
    return move == DBL_MAX ? wish : wish + move - clamp(move, -BOX_SLACK, BOX_SLACK);
}

static bool is_in_the_way(const ItemEffect *effect, const Arena *arena, int index)
{
    const double gap = arena_gap(arena, arena->racers[index].pos, effect->pos);
    if (effect->kind == ITEM_OIL)
        return gap > 0 && gap < OIL_LOOK;
    return effect->kind == ITEM_SHOT && effect->target == index &&
           shot_is_locked(effect, arena->tick);
}

double item_play_lateral(const Race *race, int index, const Line *line, TrackPos wish, double wits)
{
    const ItemState *const state = &race->kit.state;
    const Arena arena = race_arena(race);
    double lateral = wish.lateral;
    if (items_has_room(state, &arena, index))
        lateral = toward_a_box(race, &arena, index, lateral);
    for (int i = 0; i < state->effect_count; i++) {
        const ItemEffect *const effect = &state->effects[i];
        if (is_in_the_way(effect, &arena, index) && heeds(race, index, effect, wits))
            lateral = clear_of(effect->pos.lateral, arena.racers[index].pos.lateral, lateral,
                               line_passing_room(line, wish.distance));
    }
    return lateral;
}

static bool is_followed(const Arena *arena, int index)
{
    const TrackPos mine = arena->racers[index].pos;
    for (int i = 0; i < arena->count; i++) {
        const TrackPos theirs = arena->racers[i].pos;
        const double behind = arena_gap(arena, theirs, mine);
        if (arena->racers[i].exposed && behind > OIL_BEHIND_LEAST && behind < OIL_BEHIND &&
            fabs(theirs.lateral - mine.lateral) < OIL_LANE)
            return true;
    }
    return false;
}

/* Whether the road ahead can be taken at about full speed, so that a boost is not braked away. */
static bool is_clear(const Racer *racer, const Line *line)
{
    enum { LOOKS = 4 };
    for (int i = 0; i <= LOOKS; i++)
        if (line_at(line, racer->progress.distance + CLEAR_LOOK * i / LOOKS)->drift_speed <
            CLEAR_SHARE * racer->vehicle->handling.top_speed)
            return false;
    return racer->body.drift.boost_steps == 0;
}

static bool counters(ItemKind held, Threat threat)
{
    const ItemKind kind = threat.effect->kind;
    const bool near = threat.steps < COUNTER_STEPS;
    if (held == ITEM_OIL)
        return kind == ITEM_TURBO || (kind == ITEM_SHOT && threat.steps < SHOT_LOCKED_STEPS);
    if (held == ITEM_TURBO)
        return near && (kind == ITEM_TOW || kind == ITEM_WAVE);
    return held == ITEM_SHIELD && near && !item_of(kind)->harmless;
}

static bool is_time_to_use(const Race *race, const Arena *arena, int index, const Line *line)
{
    const ItemHand *const hand = &race->kit.state.hands[index];
    const Racer *const racer = &race->racers[index];
    const int kept = race->tick - hand->since;
    if (kept < THINKING_STEPS || racer->body.drift.spin_steps > 0 ||
        items_has_room(&race->kit.state, arena, index))
        return false;
    if (kept > PATIENCE_STEPS || hand->held == ITEM_SHOT || hand->held == ITEM_WAVE)
        return true;
    if (hand->held == ITEM_OIL)
        return is_followed(arena, index);
    return hand->held != ITEM_SHIELD && is_clear(racer, line);
}

/* Snaps a tow line with a boost, and rides a wave with a boost or else a drift. */
static Controls break_free(const Racer *racer, Controls controls, Threat threat)
{
    enum { DRIFT_STEPS = 8 };
    const Drift *const drift = &racer->body.drift;
    const bool wave = threat.effect->kind == ITEM_WAVE && threat.steps < COUNTER_STEPS;
    if (wave && wave_is_ridden(&racer->body))
        return controls;
    if ((wave || threat.effect->kind == ITEM_TOW) && drift_stage(drift) > 0 && drift->side == 0) {
        controls.boost = !drift->boost_down;
    } else if (wave && threat.steps < DRIFT_STEPS) {
        controls.drift = !drift->drift_down;
        controls.steer = controls_make(0, 0, controls.steer < 0 ? -0.5 : 0.5).steer;
    }
    return controls;
}

Controls item_play_taps(const Race *race, int index, const Line *line, Controls controls,
                        double wits)
{
    const ItemHand *const hand = &race->kit.state.hands[index];
    const Arena arena = race_arena(race);
    const Threat threat = items_threat(&race->kit.state, &arena, index);
    const bool warned = threat.effect != NULL && heeds(race, index, threat.effect, wits);
    controls.item = !hand->key_down && ((warned && counters(hand->held, threat)) ||
                                        is_time_to_use(race, &arena, index, line));
    return warned && !controls.item ? break_free(&race->racers[index], controls, threat) : controls;
}
