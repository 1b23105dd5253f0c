/* The items of one race: picking them up, using them, and what they then do. */
#ifndef HAIRPIN_ITEMS_ITEMS_H
#define HAIRPIN_ITEMS_ITEMS_H

#include "items/boxes.h"
#include "items/item.h"

typedef struct {
    uint64_t seed; /* with the tick and the racer, it decides each draw */
    Boxes boxes;
    ItemState state;
} Items;

typedef struct {
    const ItemEffect *effect; /* NULL if nothing threatens */
    int steps;
} Threat;

Items items_start(const Track *track, uint64_t seed);

/* Call after the racers have moved. Fills in a blow for each of them. */
void items_step(Items *items, const Arena *arena, Blow blows[ITEM_RACERS_MAX]);

void items_deal(Blow blow, Body *body);

/* The racer that a held item would be aimed at; or -1. */
int items_target(const ItemState *state, const Arena *arena, int racer);

/* Whether a racer would take a box: it holds nothing, or an aimed item with nobody to aim at. */
bool items_has_room(const ItemState *state, const Arena *arena, int racer);

/* What will reach a racer first. A harmless item comes after anything else. */
Threat items_threat(const ItemState *state, const Arena *arena, int racer);

#endif
