/* The leaderboards on the disk, which is the only place that holds them whole. Each board has a
 * folder, with a file of its times and a file for each ghost. Files are replaced whole, under the
 * folder's lock, so any thread or any server may call any of these at any time. They all wait for
 * the disk. A Store is the calling thread's own, for its reports. */
#ifndef HAIRPIN_BOARDS_BOARD_STORE_H
#define HAIRPIN_BOARDS_BOARD_STORE_H

#include "boards/board.h"
#include "boards/board_id.h"
#include "store/store.h"

enum {
    BOARD_GHOSTS_BYTES_MAX = 16 << 20, /* for each board */
    BOARD_GHOSTS_ALWAYS = 100,         /* so many of the fastest never lose theirs to make room */
    BOARD_GHOSTS_OF_A_PAST_DAY = 10,
    BOARD_DAYS_KEPT = 30, /* before today */
};

/* It does not change once it is open. */
typedef struct {
    Path folder;            /* empty where there is no home */
    uint64_t *fingerprints; /* of the built-in tracks */
} BoardStore;

typedef struct {
    uint64_t person;
    uint64_t date;                  /* of their latest lap on any board */
    char name[RECORDING_NAME_SIZE]; /* on that lap */
} BoardPerson;

/* Reports now if boards could not be saved later. On failure there is nothing to close. */
bool board_store_open(BoardStore *boards, Store *store, Error *error);
void board_store_close(BoardStore *boards);

/* The name of a board's folder under some rules. */
Path board_store_folder(const BoardStore *boards, BoardId id, int rules);

/* The board under today's rules, which is empty if none can be read. With a store, a file that
 * cannot be read is reported, and set aside if it is damaged. */
Board board_store_load(const BoardStore *boards, Store *store, BoardId id);

/* Whether a board has been written since a time, which costs far less than to load it. */
bool board_store_changed_since(const BoardStore *boards, BoardId id, int64_t since);

/* As board_store_load, for the latest older rules that have any laps, which it gives. */
Board board_store_load_older(const BoardStore *boards, Store *store, BoardId id, int *rules);

/* The ghost of a lap on a board that was loaded under some rules, or false. */
bool board_store_ghost(const BoardStore *boards, BoardId id, int rules, const Board *board,
                       int index, Ghost *ghost);

/* Adds a lap, if the board wants it, with its ghost's file. False if it could not be saved. Either
 * way, `after` is a board to free. */
bool board_store_add(const BoardStore *boards, Store *store, BoardId id, BoardLap lap,
                     const Buffer *ghost, Board *after);

/* Takes a person off every board, under all rules. False if any could not be saved. */
bool board_store_strike(const BoardStore *boards, Store *store, uint64_t person, int64_t now);

/* Finds the people who have a lap under a name, in any letter case. Returns how many it gives. */
int board_store_named(const BoardStore *boards, const char *name, BoardPerson people[], int most);

/* Notes a person's visit, and returns the date of their last, or 0. */
uint64_t board_store_visit(Store *store, uint64_t person, int64_t now);

/* Deletes the boards of days long past, and most of the ghosts of other past days. */
void board_store_expire(const BoardStore *boards, Store *store, int64_t now);

#endif
