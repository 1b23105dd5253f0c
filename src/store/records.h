/* The list of all the player's records, for laps and for golf. */
#ifndef HAIRPIN_STORE_RECORDS_H
#define HAIRPIN_STORE_RECORDS_H

#include "store/bests.h"

/* Built-in tracks come first, in the order of the menus, and golf comes last. */
Records records_list(Store *store);
void records_free(Records *records);

#endif
