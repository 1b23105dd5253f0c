#include "boards/board_store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "boards/roll.h"
#include "os/file.h"
#include "os/save.h"
#include "store/locked_dir.h"
#include "track/builtin.h"

/* A board of version 1 is one file, beside the folders. A server of that version may still be
 * running, so such a file is never written, and STRUCK lists whom to leave out of it. */
#define VERSION_1_ENDING ".board"
static const char TIMES[] = "times", STRUCK[] = "struck", VISITS[] = "visits";
static const char ANY_FOLDER[] = "*-r[0-9]", ANY_VERSION_1[] = "*" VERSION_1_ENDING;

/* `name` is a board's folder, or "" for the folder of them all. */
static bool open_folder(LockedDir *dir, Store *store, const char *name, bool to_write)
{
    return locked_dir_open(dir, store, ROOT_DATA,
                           path_format("leaderboard%s%s", *name != '\0' ? "/" : "", name).text,
                           "the leaderboard", to_write);
}

Path board_store_folder(const BoardStore *boards, BoardId id, int rules)
{
    if (id.day != 0)
        return path_format("%s-r%d", board_id_name(id).text, rules);
    return path_format("%s-%016" PRIx64 "-r%d", board_id_name(id).text,
                       boards->fingerprints[id.track], rules);
}

static Path ghost_file(uint64_t person)
{
    return path_format("%016" PRIx64 ".ghost", person);
}

static bool read_board(void *into, Source source, Error *error)
{
    return board_read(into, source, error);
}

static bool read_ghost(void *into, Source source, Error *error)
{
    return board_ghost_read(into, source, error);
}

static bool read_roll(void *into, Source source, Error *error)
{
    return roll_read(into, source, error);
}

/* Reads with no lock, unless the file is at fault and there is a store to tell. */
static bool fetch(const BoardStore *boards, Store *store, const char *folder, const char *name,
                  FileReader *reader, void *into)
{
    const Path path = path_format("%s/%s/%s", boards->folder.text, folder, name);
    if (boards->folder.text[0] == '\0' || !file_exists(path.text))
        return false;
    Error error = {0};
    FileData data = {0};
    bool read = file_is_plain(path.text) && file_read(path.text, BOARD_BYTES_MAX, &data, &error) &&
                reader(into, file_source(path.text, data), &error);
    free(data.bytes);
    LockedDir dir;
    if (!read && open_folder(&dir, store, folder, false)) {
        read = locked_dir_read(&dir, name, BOARD_BYTES_MAX, reader, into) == FILE_READ;
        locked_dir_close(&dir);
    }
    return read;
}

bool board_store_open(BoardStore *boards, Store *store, Error *error)
{
    *boards = (BoardStore){.fingerprints = NEW(uint64_t, board_id_track_count())};
    for (int i = 0; i < board_id_track_count(); i++) {
        Track track;
        if (!builtin_read(&track, i, error)) {
            board_store_close(boards);
            return false;
        }
        boards->fingerprints[i] = track.fingerprint;
        track_free(&track);
    }
    LockedDir dir;
    if (open_folder(&dir, store, "", true))
        locked_dir_close(&dir);
    boards->folder = dir.folder;
    return true;
}

void board_store_close(BoardStore *boards)
{
    free(boards->fingerprints);
}

static Board load_folder(const BoardStore *boards, Store *store, const char *folder)
{
    Board board = {0};
    (void)fetch(boards, store, folder, TIMES, read_board, &board);
    return board;
}

static Board load_version_1(const BoardStore *boards, Store *store, const char *name)
{
    Board board = {0};
    Roll struck = {0};
    if (fetch(boards, store, "", name, read_board, &board))
        (void)fetch(boards, store, "", STRUCK, read_roll, &struck);
    for (int i = board.count - 1; i >= 0; i--)
        if (roll_date(&struck, board.laps[i].person) != 0)
            board_remove(&board, i);
    roll_free(&struck);
    return board;
}

Board board_store_load(const BoardStore *boards, Store *store, BoardId id)
{
    return load_folder(boards, store, board_store_folder(boards, id, board_id_rules(id)).text);
}

bool board_store_changed_since(const BoardStore *boards, BoardId id, int64_t since)
{
    enum { LAG = 2 }; /* seconds by which a file's time may be rounded down */
    const Path path = path_format("%s/%s/%s", boards->folder.text,
                                  board_store_folder(boards, id, board_id_rules(id)).text, TIMES);
    struct stat status;
    return stat(path.text, &status) == 0 && status.st_mtime + LAG >= since;
}

Board board_store_load_older(const BoardStore *boards, Store *store, BoardId id, int *rules)
{
    for (*rules = board_id_rules(id) - 1; race_spec_can_run(*rules); --*rules) {
        const Path folder = board_store_folder(boards, id, *rules);
        Board board = *rules == RACE_RULES_GRIP
                          ? load_version_1(boards, store,
                                           path_format("%s" VERSION_1_ENDING, folder.text).text)
                          : load_folder(boards, store, folder.text);
        if (board.count > 0)
            return board;
        board_free(&board);
    }
    return (Board){0};
}

bool board_store_ghost(const BoardStore *boards, BoardId id, int rules, const Board *board,
                       int index, Ghost *ghost)
{
    const BoardLap *const lap = &board->laps[index];
    *ghost = (Ghost){0};
    if (lap->ghost_blocks == 0)
        return false;
    if (board->ghost.time == 0)
        return fetch(boards, NULL, board_store_folder(boards, id, rules).text,
                     ghost_file(lap->person).text, read_ghost, ghost);
    *ghost = board->ghost;
    ghost->poses = memory_copy(ghost->poses, (size_t)ghost->pose_count * sizeof(Pose));
    return true;
}

static bool save_times(LockedDir *dir, const Board *board)
{
    Buffer contents = {0};
    board_write(&contents, board);
    const bool saved = locked_dir_write(dir, TIMES, &contents);
    buffer_free(&contents);
    return saved;
}

static void drop_ghost(const LockedDir *dir, BoardLap *lap)
{
    locked_dir_delete(dir, ghost_file(lap->person).text);
    lap->ghost_blocks = 0;
}

/* The slowest lap leaves a board that is too full, and the oldest ghosts make way for new ones. */
static void keep_within_limits(const LockedDir *dir, Board *board)
{
    if (board->count > BOARD_LAPS_MAX)
        drop_ghost(dir, &board->laps[--board->count]);
    for (;;) {
        BoardLap *oldest = NULL;
        int blocks = 0;
        for (int i = 0; i < board->count; i++) {
            BoardLap *const lap = &board->laps[i];
            blocks += lap->ghost_blocks;
            if (i >= BOARD_GHOSTS_ALWAYS && lap->ghost_blocks > 0 &&
                (oldest == NULL || lap->date <= oldest->date))
                oldest = lap;
        }
        if (blocks <= BOARD_GHOSTS_BYTES_MAX / BOARD_BLOCK_SIZE || oldest == NULL)
            return;
        drop_ghost(dir, oldest);
    }
}

static bool save_lap(LockedDir *dir, Board *board, BoardLap lap, const Buffer *ghost)
{
    if (ghost->size > BOARD_GHOST_BYTES_MAX)
        drop_ghost(dir, &lap);
    else if (locked_dir_write(dir, ghost_file(lap.person).text, ghost))
        lap.ghost_blocks = (int)((ghost->size + BOARD_BLOCK_SIZE - 1) / BOARD_BLOCK_SIZE);
    else
        return false;
    (void)board_add(board, &lap);
    keep_within_limits(dir, board);
    if (save_times(dir, board))
        return true;
    drop_ghost(dir, &lap);
    return false;
}

bool board_store_add(const BoardStore *boards, Store *store, BoardId id, BoardLap lap,
                     const Buffer *ghost, Board *after)
{
    LockedDir dir;
    *after = (Board){0};
    if (!open_folder(&dir, store, board_store_folder(boards, id, board_id_rules(id)).text, true))
        return false;
    const bool saved =
        locked_dir_read(&dir, TIMES, BOARD_BYTES_MAX, read_board, after) != FILE_LEFT_ALONE &&
        (!board_wants(after, lap.person, lap.time) || save_lap(&dir, after, lap, ghost));
    locked_dir_close(&dir);
    return saved;
}

/* Sets a person's date in a roll, and gives the date that it had. */
static bool sign_roll(Store *store, const char *name, uint64_t person, int64_t now,
                      uint64_t *before)
{
    LockedDir dir;
    *before = 0;
    if (!open_folder(&dir, store, "", true))
        return false;
    Roll roll = {0};
    Buffer contents = {0};
    const FileState state = locked_dir_read(&dir, name, ROLL_BYTES_MAX, read_roll, &roll);
    *before = roll_date(&roll, person);
    roll_set(&roll, person, (uint64_t)now);
    roll_write(&contents, &roll);
    const bool saved = state != FILE_LEFT_ALONE && locked_dir_write(&dir, name, &contents);
    buffer_free(&contents);
    roll_free(&roll);
    locked_dir_close(&dir);
    return saved;
}

uint64_t board_store_visit(Store *store, uint64_t person, int64_t now)
{
    uint64_t before = 0;
    (void)sign_roll(store, VISITS, person, now, &before);
    return before;
}

static bool strike_from(Store *store, const char *folder, uint64_t person)
{
    LockedDir dir;
    if (!open_folder(&dir, store, folder, true))
        return false;
    Board board = {0};
    bool ok = locked_dir_read(&dir, TIMES, BOARD_BYTES_MAX, read_board, &board) != FILE_LEFT_ALONE;
    const int index = board_find(&board, person);
    if (index >= 0) {
        drop_ghost(&dir, &board.laps[index]);
        board_remove(&board, index);
        ok = save_times(&dir, &board);
    }
    board_free(&board);
    locked_dir_close(&dir);
    return ok;
}

bool board_store_strike(const BoardStore *boards, Store *store, uint64_t person, int64_t now)
{
    uint64_t before = 0;
    bool ok = sign_roll(store, STRUCK, person, now, &before);
    FolderList folders = store_list(store, boards->folder.text, ANY_FOLDER);
    for (size_t i = 0; i < folders.count; i++)
        ok = strike_from(store, folders.names[i], person) && ok;
    folder_list_free(&folders);
    return ok;
}

typedef struct {
    const char *name; /* NULL once everyone has been found, to go on to their latest names */
    BoardPerson *people;
    int count, most;
} Search;

static void search_board(Search *search, Board board)
{
    for (const BoardLap *lap = board.laps; lap != NULL && lap < board.laps + board.count; lap++) {
        if (search->name != NULL && !text_same(lap->name, search->name))
            continue;
        int at = 0;
        while (at < search->count && search->people[at].person != lap->person)
            at++;
        if (at == search->count && search->name != NULL && at < search->most)
            search->people[search->count++] = (BoardPerson){.person = lap->person};
        if (at < search->count && lap->date >= search->people[at].date) {
            search->people[at].date = lap->date;
            memcpy(search->people[at].name, lap->name, sizeof lap->name);
        }
    }
    board_free(&board);
}

static void search_all(const BoardStore *boards, Search *search)
{
    FolderList list = store_list(NULL, boards->folder.text, ANY_VERSION_1);
    for (size_t i = 0; i < list.count; i++)
        search_board(search, load_version_1(boards, NULL, list.names[i]));
    folder_list_free(&list);
    list = store_list(NULL, boards->folder.text, ANY_FOLDER);
    for (size_t i = 0; i < list.count; i++)
        search_board(search, load_folder(boards, NULL, list.names[i]));
    folder_list_free(&list);
}

int board_store_named(const BoardStore *boards, const char *name, BoardPerson people[], int most)
{
    Search search = {name, people, 0, most};
    search_all(boards, &search);
    search.name = NULL;
    if (search.count > 0)
        search_all(boards, &search);
    return search.count;
}

static void delete_board(const LockedDir *dir)
{
    FolderList files = store_list(dir->store, dir->folder.text, "*");
    for (size_t i = 0; i < files.count; i++)
        (void)unlink(locked_dir_path(dir, files.names[i]).text);
    folder_list_free(&files);
    if (rmdir(dir->folder.text) != 0)
        store_report(dir->store, "%s cannot be deleted", dir->folder.text);
}

static void thin_ghosts(LockedDir *dir)
{
    Board board = {0};
    bool changed = false;
    (void)locked_dir_read(dir, TIMES, BOARD_BYTES_MAX, read_board, &board);
    for (int i = BOARD_GHOSTS_OF_A_PAST_DAY; i < board.count; i++) {
        if (board.laps[i].ghost_blocks == 0)
            continue;
        drop_ghost(dir, &board.laps[i]);
        changed = true;
    }
    if (changed)
        (void)save_times(dir, &board);
    board_free(&board);
}

void board_store_expire(const BoardStore *boards, Store *store, int64_t now)
{
    const int first_open = daily_day_at(now - BOARD_GRACE_SECONDS);
    const int first_kept = daily_day_at(now - (int64_t)BOARD_DAYS_KEPT * BOARD_DAY_SECONDS);
    FolderList folders = store_list(store, boards->folder.text, ANY_FOLDER);
    for (size_t i = 0; i < folders.count; i++) {
        const char *const name = folders.names[i];
        LockedDir dir;
        int day = 0;
        save_sweep(path_format("%s/%s", boards->folder.text, name).text);
        if (!board_id_named_day(name, &day) || day >= first_open ||
            !open_folder(&dir, store, name, false))
            continue;
        if (day < first_kept)
            delete_board(&dir);
        else
            thin_ghosts(&dir);
        locked_dir_close(&dir);
    }
    folder_list_free(&folders);
}
