/* The best laps of one track in one vehicle, and their file, as hairpin-host(7) describes it. */
#ifndef HAIRPIN_BOARDS_BOARD_H
#define HAIRPIN_BOARDS_BOARD_H

#include "base/codec.h"
#include "base/lines.h"
#include "replay/ghost.h"

enum {
    BOARD_VERSION = 2,
    BOARD_LAPS_MAX = 10,
    BOARD_POSES_MAX = 3000, /* five minutes */
    BOARD_BYTES_MAX = 1 << 17,
};

typedef struct {
    uint64_t person;
    char name[RECORDING_NAME_SIZE];
    int time;
    uint64_t date; /* seconds since 1970 */
} BoardLap;

/* Starts zeroed. */
typedef struct {
    int count;
    BoardLap laps[BOARD_LAPS_MAX]; /* the fastest first, and one for each person */
    Ghost ghost;                   /* of the fastest lap */
} Board;

/* Adds a lap, and returns its place from 1, or 0 if the board is unchanged. The ghost is copied if
 * the lap is the fastest. */
int board_add(Board *board, const BoardLap *lap, const Ghost *ghost);

/* Adds all the laps of another board. */
void board_merge(Board *board, const Board *from);

/* A course's laps under today's rules, and those from older rules, which never change. */
typedef struct {
    Board today, older;
} Boards;

/* The board whose ghost is offered: today's, unless it is empty. */
static inline const Board *board_leading(const Boards *boards)
{
    return boards->today.count > 0 ? &boards->today : &boards->older;
}

/* Writes or reads the laps of both boards, and the leading board's ghost. To read, they must start
 * zeroed, and be freed even on failure. */
void board_code_both(Codec *codec, Boards *boards);

void board_write(Buffer *out, const Board *board);

/* On failure there is nothing to free. */
bool board_read(Board *board, Source source, Error *error);

void board_free(Board *board);
void board_free_both(Boards *boards);

#endif
