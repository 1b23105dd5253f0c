/* Everyone's best lap of one track in one vehicle, and their file, as hairpin-host(7) describes
 * it. Dates are seconds since 1970. */
#ifndef HAIRPIN_BOARDS_BOARD_H
#define HAIRPIN_BOARDS_BOARD_H

#include "boards/board_ghost.h"

enum {
    BOARD_LAPS_MAX = 20000,
    BOARD_FORMER_MAX = 4096,
    BOARD_BYTES_MAX = 2 << 20,
    BOARD_BLOCK_SIZE = 4096,
};

typedef struct {
    int times[RECORDING_SECTORS];
} Splits;

typedef struct {
    uint64_t person;
    uint64_t date;
    uint64_t passed_by, passed_at; /* who last went ahead of this lap, and when; or 0 */
    int time;
    Splits splits;
    int ghost_blocks; /* the room that its ghost takes on the disk; 0 if none is kept */
    char name[RECORDING_NAME_SIZE];
} BoardLap;

/* Starts zeroed. */
typedef struct {
    BoardLap *laps; /* the fastest first, and one for each person */
    Splits *former; /* of the latest laps that their own drivers have bettered */
    int count, former_count;
    size_t capacity, former_capacity;
    Ghost ghost; /* a file of version 1 has its fastest lap's; later ones keep theirs apart */
} Board;

/* The index of a person's lap, or -1. */
int board_find(const Board *board, uint64_t person);

/* Whether a time is a person's best, and good enough for a board that may be full. */
bool board_wants(const Board *board, uint64_t person, int time);

/* Adds a lap in place of the person's last, and marks those that it passes. Returns its place from
 * 1, or 0 if the board does not want it. A full board is left with one lap too many. */
int board_add(Board *board, const BoardLap *lap);

void board_remove(Board *board, int index);

/* Writes a whole file into an empty buffer. */
void board_write(Buffer *out, const Board *board);

/* On failure there is nothing to free. */
bool board_read(Board *board, Source source, Error *error);

void board_free(Board *board);

#endif
