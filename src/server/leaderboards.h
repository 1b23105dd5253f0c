/* The host's leaderboards. They are read when the server starts and saved on a thread, so that no
 * race waits for the disk. */
#ifndef HAIRPIN_SERVER_LEADERBOARDS_H
#define HAIRPIN_SERVER_LEADERBOARDS_H

#include "boards/board.h"
#include "store/store.h"

typedef struct Leaderboards Leaderboards;

/* NULL on failure. */
Leaderboards *leaderboards_open(Store *store, Error *error);

/* Takes a lap that a person drove unaided in a room. A track that has no board is ignored. */
void leaderboards_add_lap(Leaderboards *all, const Track *track, const Vehicle *vehicle,
                          const BoardLap *lap, const Ghost *ghost);

/* The place, from 1, that a person holds with this time; 0 if they hold none with it. */
int leaderboards_place(const Leaderboards *all, const Track *track, const Vehicle *vehicle,
                       uint64_t person, int time);

/* The boards of a built-in track. If it does not allow the vehicle, `vehicle` becomes its first. */
const Boards *leaderboards_find(const Leaderboards *all, int track, int *vehicle);

/* Call often. It saves changed boards on a thread, and returns false once for each save that has
 * failed. Such a board is saved again after its next lap, and when the server closes. */
bool leaderboards_save(Leaderboards *all);

bool leaderboards_busy(Leaderboards *all);

/* Waits until every board is saved. */
void leaderboards_close(Leaderboards *all);

#endif
