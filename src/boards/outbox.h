/* The laps that a player has yet to get to a server: the best for each board and driver, each a
 * claim in a file of its own. */
#ifndef HAIRPIN_BOARDS_OUTBOX_H
#define HAIRPIN_BOARDS_OUTBOX_H

#include "boards/board_id.h"
#include "store/store.h"

typedef struct {
    BoardId board;
    int time;
    uint64_t driver; /* a hash of the name that it was driven under; 0 if it is anyone's */
    Buffer claim;
} Parcel;

/* Starts zeroed. */
typedef struct {
    Parcel *items;
    size_t count, capacity;
} Parcels;

/* Saves a lap, unless a better one is waiting. It deletes those of days that have closed. */
void outbox_keep(Store *store, const Parcel *parcel, int64_t now);

/* Deletes a lap, unless a better one has taken its place. */
void outbox_forget(Store *store, const Parcel *parcel);

/* Adds to a list the laps that are a driver's or anyone's. */
void outbox_load(Store *store, uint64_t driver, Parcels *parcels);

/* Takes a parcel over, and puts it at the end of a list. */
void outbox_list_add(Parcels *parcels, Parcel parcel);

/* Takes the first parcel out of a list that has one. */
Parcel outbox_list_take(Parcels *parcels);

void outbox_list_free(Parcels *parcels);

#endif
