/* What items are told of a race, and what they may do to its racers. */
#ifndef HAIRPIN_ITEMS_ARENA_H
#define HAIRPIN_ITEMS_ARENA_H

#include "items/item_state.h"

enum { ITEM_SAFE_STEPS = 3 * SPORT_STEPS_PER_SECOND }; /* after a racer is struck */

typedef struct {
    const Body *body;
    TrackPos pos;
    double distance; /* on through the laps */
    int place;
    bool racing;
    bool exposed; /* it is racing, and is not being rescued */
    bool tapped;  /* the item key is down */
} Contender;

typedef struct {
    const Track *track;
    int tick;
    int count;
    Contender racers[ITEM_RACERS_MAX];
} Arena;

/* The boost of a racer that is being pushed from step to step. The physics uses one step of it, and
 * the picture and the rules see the other. */
enum { ITEM_PUSH_STEPS = 2 };

/* What one step of the items does to a racer. */
typedef struct {
    bool struck; /* and not just held back */
    bool spun;
    int boost_steps; /* that it has at least, from now */
    double slowed;   /* the share of its speed that it loses */
} Blow;

/* One step of the items, as it is worked out. */
typedef struct {
    const Arena *arena;
    ItemState *state;
    Blow *blows; /* for each racer */
} ItemTurn;

/* How far a place is ahead of another along the road, the short way round the lap. */
static inline double arena_gap(const Arena *arena, TrackPos from, TrackPos to)
{
    return wrap_signed(to.distance - from.distance, arena->track->length);
}

/* A racer's speed along the road. */
double arena_pace(const Arena *arena, int racer);

/* The nearest exposed racer that is ahead of one on the road, within `reach`; or -1. */
int arena_next_ahead(const Arena *arena, int racer, double reach);

/* Whether a racer is within `radius` of a place on the map, and at its height. */
bool arena_touches(const Arena *arena, int racer, Vec at, double height, double radius);

/* Whether items pass a racer by: it is not exposed, was struck just now, or needs its speed to
 * clear a gap. */
bool arena_spares(const Arena *arena, const ItemState *state, int racer);

/* Tells a racer how an effect went for it, and tells the owner. */
void arena_report(const ItemTurn *turn, const ItemEffect *effect, int racer, ItemNewsKind kind);

/* Spends a racer's shield on an effect. False if it has none up. */
bool arena_block(const ItemTurn *turn, const ItemEffect *effect, int racer);

/* Deals a blow, unless a shield takes it. */
void arena_strike(const ItemTurn *turn, const ItemEffect *effect, int racer, Blow blow);

/* Ends an effect with this step. */
static inline void arena_end(const ItemTurn *turn, ItemEffect *effect)
{
    effect->ends = turn->arena->tick;
}

#endif
