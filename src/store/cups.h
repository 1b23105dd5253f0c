/* How far the player has come in each cup. */
#ifndef HAIRPIN_STORE_CUPS_H
#define HAIRPIN_STORE_CUPS_H

#include "race/cupfile.h"
#include "store/store.h"

/* False unless the cup has been begun and not finished. */
bool cups_load(Store *store, const char *name, SavedCup *saved);

/* The index of the first built-in cup that has been begun and not finished, or else 0. */
int cups_in_progress(Store *store);

/* `known` is the save that this game last loaded or wrote, or zeroed if none. Any other is another
 * game's, and is replaced only by a cup in progress that has come further. True if it was saved. */
bool cups_save(Store *store, const char *name, const SavedCup *saved, const SavedCup *known);

#endif
