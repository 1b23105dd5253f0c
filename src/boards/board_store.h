/* The server's leaderboard: a file for each track, vehicle and version of the rules, replaced whole
 * or not at all. */
#ifndef HAIRPIN_BOARDS_BOARD_STORE_H
#define HAIRPIN_BOARDS_BOARD_STORE_H

#include "boards/board.h"
#include "store/store.h"

/* Reports now if boards could not be saved later. */
void board_store_prepare(Store *store);

/* Loads today's leaderboard and the latest from older rules. Either is empty if none is stored. */
Boards board_store_load(Store *store, const Track *track, const Vehicle *vehicle);

/* Adds these laps to the stored ones, which another server may have added to. */
bool board_store_save(Store *store, const Track *track, const Vehicle *vehicle, const Board *board);

#endif
