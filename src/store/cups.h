/* How far the player has come in each cup. */
#ifndef HAIRPIN_STORE_CUPS_H
#define HAIRPIN_STORE_CUPS_H

#include "race/cupfile.h"
#include "store/store.h"

typedef struct {
    char text[64];
} CupName;

/* What a cup is saved as. Two players have saves apart from the one player's. */
CupName cups_name(const char *cup, int players);

/* Loads a cup in progress. False if the cup has not been begun, or is finished. */
bool cups_load(Store *store, const char *name, SavedCup *saved);

/* The index of the first built-in cup that has been begun and not finished, or else 0. */
int cups_in_progress(Store *store, int players);

/* Saves a cup, and returns whether it did. `known` is the save that this process last loaded or
 * wrote, or zeroed. Any other stored save is from another copy of the game, and is replaced only by
 * a cup in progress with more races run. */
bool cups_save(Store *store, const char *name, const SavedCup *saved, const SavedCup *known);

#endif
