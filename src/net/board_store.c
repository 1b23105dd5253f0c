#include "net/board_store.h"

#include <inttypes.h>

#include "store/locked_dir.h"

static bool open_boards(Shelf *shelf, Store *store, bool to_write)
{
    return shelf_open(shelf, store, ROOT_DATA, "leaderboard", "the leaderboard", to_write);
}

static Path file_of(const Track *track, const Vehicle *vehicle)
{
    return path_format("%s-%s-%016" PRIx64 "-r%d.board", track->builtin, vehicle->name,
                       track->fingerprint, RACE_RULES);
}

static bool read_board(void *into, Source source, Error *error)
{
    return board_read(into, source, error);
}

void boards_prepare(Store *store)
{
    Shelf shelf;
    if (open_boards(&shelf, store, true))
        shelf_close(&shelf);
}

Board boards_load(Store *store, const Track *track, const Vehicle *vehicle)
{
    Board board = {0};
    Shelf shelf;
    if (open_boards(&shelf, store, false)) {
        (void)shelf_read(&shelf, file_of(track, vehicle).text, BOARD_BYTES_MAX, read_board, &board);
        shelf_close(&shelf);
    }
    return board;
}

bool boards_save(Store *store, const Track *track, const Vehicle *vehicle, const Board *board)
{
    Shelf shelf;
    if (!open_boards(&shelf, store, true))
        return false;
    const Path name = file_of(track, vehicle);
    Board stored = {0};
    Buffer contents = {0};
    const ShelfSlot slot = shelf_read(&shelf, name.text, BOARD_BYTES_MAX, read_board, &stored);
    board_merge(&stored, board);
    board_write(&contents, &stored);
    const bool saved = slot != SHELF_TAKEN && shelf_write(&shelf, name.text, &contents);
    buffer_free(&contents);
    board_free(&stored);
    shelf_close(&shelf);
    return saved;
}
