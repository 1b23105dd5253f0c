/* How far the player has come in each cup. */
#ifndef HAIRPIN_STORE_CUPS_H
#define HAIRPIN_STORE_CUPS_H

#include "format/cupfile.h"
#include "store/store.h"

/* False unless the cup has been begun and not finished. */
bool cups_load(Store *store, const char *name, SavedCup *saved);

void cups_save(Store *store, const char *name, const SavedCup *saved);

#endif
