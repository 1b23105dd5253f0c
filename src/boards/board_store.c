#include "boards/board_store.h"

#include <inttypes.h>

#include "store/locked_dir.h"

static bool open_boards(LockedDir *dir, Store *store, bool to_write)
{
    return locked_dir_open(dir, store, ROOT_DATA, "leaderboard", "the leaderboard", to_write);
}

static Path file_of(const Track *track, const Vehicle *vehicle, int rules)
{
    return path_format("%s-%s-%016" PRIx64 "-r%d.board", track->builtin, vehicle->name,
                       track->fingerprint, rules);
}

static bool read_board(void *into, Source source, Error *error)
{
    return board_read(into, source, error);
}

void board_store_prepare(Store *store)
{
    LockedDir dir;
    if (open_boards(&dir, store, true))
        locked_dir_close(&dir);
}

Boards board_store_load(Store *store, const Track *track, const Vehicle *vehicle)
{
    Boards boards = {0};
    LockedDir dir;
    if (!open_boards(&dir, store, false))
        return boards;
    for (int rules = RACE_RULES; race_spec_can_run(rules) && boards.older.count == 0; rules--)
        (void)locked_dir_read(&dir, file_of(track, vehicle, rules).text, BOARD_BYTES_MAX,
                              read_board, rules == RACE_RULES ? &boards.today : &boards.older);
    locked_dir_close(&dir);
    return boards;
}

bool board_store_save(Store *store, const Track *track, const Vehicle *vehicle, const Board *board)
{
    LockedDir dir;
    if (!open_boards(&dir, store, true))
        return false;
    const Path name = file_of(track, vehicle, RACE_RULES);
    Board stored = {0};
    Buffer contents = {0};
    const FileState state = locked_dir_read(&dir, name.text, BOARD_BYTES_MAX, read_board, &stored);
    board_merge(&stored, board);
    board_write(&contents, &stored);
    const bool saved = state != FILE_LEFT_ALONE && locked_dir_write(&dir, name.text, &contents);
    buffer_free(&contents);
    board_free(&stored);
    locked_dir_close(&dir);
    return saved;
}
