/* The jobs that change the leaderboards. Each gives the fronts of the boards that it has seen. */
#ifndef HAIRPIN_SERVER_BOARD_ENTRIES_H
#define HAIRPIN_SERVER_BOARD_ENTRIES_H

#include "server/board_job.h"

/* Enters a lap that the server itself timed, in a room. */
void board_entries_room_lap(BoardJob *job);

/* Verifies a claim, enters its lap, and replies with the verdict. */
void board_entries_claim(BoardJob *job);

void board_entries_strike(BoardJob *job);

/* Reads every board that is open, reports what cannot be read, and clears away past days. */
void board_entries_review(BoardJob *job);

/* A verdict that comes with a reason. */
void board_entries_turn_down(Channel *channel, VerdictKind kind, const char *reason);

#endif
