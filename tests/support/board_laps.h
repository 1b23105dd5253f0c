/* Laps for the leaderboards, and boards that are full of them. */
#ifndef HAIRPIN_TESTS_SUPPORT_BOARD_LAPS_H
#define HAIRPIN_TESTS_SUPPORT_BOARD_LAPS_H

#include "boards/board_store.h"
#include "bot/driver.h"
#include "replay/replayfile.h"

enum { BOARD_LAPS_CROWD_GAP = 10 /* ms */ };

/* As PLAY_UNTIL, but simulated time does not run on while the leaderboards' threads work. */
#define AWAIT_BOARDS(server, condition)                                                            \
    PLAY_UNTIL((leaderboards_wait((server)->leaderboards), (condition)))

/* The shortest track, in the car. */
BoardId board_laps_doughnut(void);

/* A driver who is not the autopilot, and whom each seed makes another. */
Driver board_laps_driver(uint64_t seed);

/* Drives a race with one racer, on the replay's track, into its recording. */
void board_laps_record(Replay *replay, RaceSpec spec, Driver driver);

/* A trial on a board's track. */
Replay board_laps_trial(BoardId id, int laps, Driver driver);

Buffer board_laps_claim(BoardId id, const Replay *replay);

/* Stores a board of the people 1 to `count`, who are called "Driver 1" and so on, each
 * BOARD_LAPS_CROWD_GAP slower than the last. If there is a ghost, as many as the board has room for
 * have it. */
void board_laps_crowd(Store *store, BoardId id, int count, int best_time, const Ghost *ghost);

#endif
