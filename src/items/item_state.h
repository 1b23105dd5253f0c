/* All that changes about the items of a race. It has no pointers, and times are the race's ticks.
 */
#ifndef HAIRPIN_ITEMS_ITEM_STATE_H
#define HAIRPIN_ITEMS_ITEM_STATE_H

#include "base/codec.h"
#include "track/track.h"

/* Replays hold these numbers. */
typedef enum {
    ITEM_NONE = 0,
    ITEM_OIL = 1,
    ITEM_SHIELD = 2,
    ITEM_SHOT = 3,
    ITEM_TOW = 4,
    ITEM_TURBO = 5,
    ITEM_WAVE = 6,
    ITEM_KIND_COUNT
} ItemKind;

enum { ITEM_RACERS_MAX = 8, ITEM_EFFECTS_MAX = 24, ITEM_ROWS_MAX = 8, ITEM_ROW_BOXES = 3 };

/* An item that has been used, for as long as it lasts. */
typedef struct {
    ItemKind kind;
    int owner, target;
    int born, ends;
    Vec at;
    double height;
    TrackPos pos;
    double speed; /* along the road */
    int way;      /* quarter turns clockwise from +x */
    int victims;  /* a bit for each racer that it has still to reach */
} ItemEffect;

/* Replays hold these numbers. */
typedef enum {
    ITEM_NEWS_NONE = 0,
    ITEM_NEWS_STRUCK = 1,
    ITEM_NEWS_BLOCKED = 2, /* with a shield */
    ITEM_NEWS_ESCAPED = 3,
    ITEM_NEWS_SCORED = 4,
    ITEM_NEWS_FOILED = 5, /* the other racer blocked it, or escaped */
    ITEM_NEWS_NO_TARGET = 6,
    ITEM_NEWS_KIND_COUNT
} ItemNewsKind;

/* The latest thing that an item did to a racer, or for it. */
typedef struct {
    ItemNewsKind kind;
    ItemKind item;
    int other;
    int tick;
} ItemNews;

typedef struct {
    ItemKind held;
    int since;
    int safe_until; /* one that has been struck is left alone for a while */
    bool key_down;
    ItemNews news;
} ItemHand;

/* Zeroed, it is the state at the start. */
typedef struct {
    ItemHand hands[ITEM_RACERS_MAX];
    ItemEffect effects[ITEM_EFFECTS_MAX]; /* the oldest first */
    int effect_count;
    int box_due[ITEM_ROWS_MAX * ITEM_ROW_BOXES]; /* when a box that was taken is back; or 0 */
    int wave_due;                                /* no wave is drawn before this */
} ItemState;

/* Writes or reads it, with places rounded to 1/4096 m. What is read is safe to show. */
void item_state_code(Codec *codec, ItemState *state, int racer_count);

/* The parts of a state that differ from an earlier one. */
typedef struct {
    int hands, effects; /* a bit for each */
    bool boxes;         /* or the wave's time */
} ItemChanges;

ItemChanges item_state_changes(const ItemState *before, const ItemState *after);

/* As item_state_code for a full grid, but only those parts. It is read over the earlier state. */
void item_state_code_changes(Codec *codec, ItemState *state, ItemChanges changes);

/* A racer's effect of one kind, or NULL. */
const ItemEffect *item_state_find(const ItemState *state, ItemKind kind, int owner);

#endif
