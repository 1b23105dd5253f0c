/* The table of items. Each lives in a file of its own. */
#ifndef HAIRPIN_ITEMS_ITEM_H
#define HAIRPIN_ITEMS_ITEM_H

#include "items/arena.h"

/* Where in the field a racer is. Between two of these, its odds are mixed. */
enum { ODDS_FRONT, ODDS_MIDDLE, ODDS_BACK, ODDS_COUNT };

typedef struct {
    const char *name;
    const char *does;    /* in at most 24 columns */
    const char *warning; /* to a racer that it threatens, with the counter; at most 32 columns */
    bool harmless;       /* its warning gives way to any other */
    char letter;         /* that it is drawn in */
    int odds[ODDS_COUNT];
    int steps;    /* that it lasts at most */
    double reach; /* it needs a racer within so many metres ahead; 0 if it is not aimed */

    /* Any of these may be NULL. An effect begins with its owner, target, times and place set. */
    void (*begin)(ItemEffect *effect, const Arena *arena);
    void (*step)(ItemEffect *effect, const ItemTurn *turn);
    /* The steps until it reaches a racer, or -1 if it is no threat to that one. */
    int (*threat)(const ItemEffect *effect, const Arena *arena, int racer);
} Item;

extern const Item oil_item, shield_item, shot_item, tow_item, turbo_item, wave_item;

/* The kind must not be ITEM_NONE. */
const Item *item_of(ItemKind kind);

#endif
