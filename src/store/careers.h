/* The player's career on disk. Each function takes `career` as this game knows it, and first merges
 * the file into that, so nothing is lost to another copy of the game, or to a save that failed. */
#ifndef HAIRPIN_STORE_CAREERS_H
#define HAIRPIN_STORE_CAREERS_H

#include "career/career.h"
#include "race/cup.h"
#include "store/store.h"

void careers_load(Store *store, Career *career);

/* Each changes the career, saves it, and returns whether it was saved. */
bool careers_add(Store *store, Career *career, const Career *gain);
bool careers_wear(Store *store, Career *career, int livery);

/* Keeps a finished cup for the trophy room, if the player beat anyone in it. */
void careers_add_cup(Store *store, const char *name, const Cup *cup, Difficulty difficulty);

#endif
