#include "boards/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static const Seal SEAL = {"hairpin-board\r\n", "leaderboard", 2};
enum { VERSION_1_LAPS_MAX = 10, GHOST_BLOCKS_MAX = BOARD_GHOST_BYTES_MAX / BOARD_BLOCK_SIZE };

int board_find(const Board *board, uint64_t person)
{
    for (int i = 0; i < board->count; i++)
        if (board->laps[i].person == person)
            return i;
    return -1;
}

bool board_wants(const Board *board, uint64_t person, int time)
{
    const int own = board_find(board, person);
    if (own >= 0)
        return time < board->laps[own].time;
    return board->count < BOARD_LAPS_MAX || time < board->laps[board->count - 1].time;
}

static void remember_former(Board *board, Splits splits)
{
    if (board->former_count == BOARD_FORMER_MAX)
        memmove(board->former, board->former + 1, (size_t)--board->former_count * sizeof splits);
    board->former = memory_reserve(board->former, (size_t)board->former_count + 1,
                                   &board->former_capacity, sizeof splits);
    board->former[board->former_count++] = splits;
}

int board_add(Board *board, const BoardLap *lap)
{
    if (!board_wants(board, lap->person, lap->time))
        return 0;
    int at = board_find(board, lap->person);
    if (at >= 0) {
        remember_former(board, board->laps[at].splits);
    } else {
        at = board->count++;
        board->laps =
            memory_reserve(board->laps, (size_t)board->count, &board->capacity, sizeof *lap);
    }
    for (; at > 0 && board->laps[at - 1].time > lap->time; at--) {
        board->laps[at] = board->laps[at - 1];
        board->laps[at].passed_by = lap->person;
        board->laps[at].passed_at = lap->date;
    }
    board->laps[at] = *lap;
    return at + 1;
}

void board_remove(Board *board, int index)
{
    board->count--;
    memmove(&board->laps[index], &board->laps[index + 1],
            (size_t)(board->count - index) * sizeof(BoardLap));
}

static void code_splits(Codec *codec, Splits *splits)
{
    for (int i = 0; i < RECORDING_SECTORS; i++)
        codec_int(codec, &splits->times[i], 0, BOARD_TIME_MAX);
}

/* Most names are plain ASCII, which can be read without decoding each character. */
static void code_name(Codec *codec, char name[RECORDING_NAME_SIZE])
{
    Unpacker ahead = codec->in;
    size_t size = 0;
    const char *const bytes = codec->out == NULL ? unpack_bytes(&ahead, &size) : NULL;
    bool plain = bytes != NULL && !ahead.failed && size < RECORDING_NAME_SIZE;
    for (size_t i = 0; i < size && plain; i++)
        plain = bytes[i] >= ' ' && bytes[i] <= '~';
    if (!plain) {
        codec_text(codec, name, RECORDING_NAME_SIZE);
        return;
    }
    memcpy(name, bytes, size);
    name[size] = '\0';
    codec->in = ahead;
}

static void code_lap(Codec *codec, BoardLap *lap, int version)
{
    codec_fixed(codec, &lap->person, 8);
    code_name(codec, lap->name);
    codec_int(codec, &lap->time, 1, BOARD_TIME_MAX);
    codec_fixed(codec, &lap->date, SEAL_DATE_SIZE);
    if (version == 1)
        return;
    code_splits(codec, &lap->splits);
    codec_int(codec, &lap->ghost_blocks, 0, GHOST_BLOCKS_MAX);
    codec_fixed(codec, &lap->passed_by, 8);
    codec_fixed(codec, &lap->passed_at, SEAL_DATE_SIZE);
}

static void code_board(Codec *codec, Board *board, int version)
{
    const bool reading = codec->out == NULL;
    codec_int(codec, &board->count, 0, version == 1 ? VERSION_1_LAPS_MAX : BOARD_LAPS_MAX);
    if (reading)
        board->laps = NEW(BoardLap, board->capacity = (size_t)board->count + 1);
    for (int i = 0; i < board->count && !codec->in.failed; i++)
        code_lap(codec, &board->laps[i], version);
    if (version == 1)
        return;
    codec_int(codec, &board->former_count, 0, BOARD_FORMER_MAX);
    if (reading)
        board->former = NEW(Splits, board->former_capacity = (size_t)board->former_count + 1);
    for (int i = 0; i < board->former_count; i++)
        code_splits(codec, &board->former[i]);
}

void board_write(Buffer *out, const Board *board)
{
    Board same = *board;
    Codec codec = seal_begin(&SEAL, out);
    code_board(&codec, &same, SEAL.newest);
    seal_end(out);
}

bool board_read(Board *board, Source source, Error *error)
{
    Codec codec;
    int version = 0;
    *board = (Board){0};
    if (!seal_open(&SEAL, source, &codec, &version, error))
        return false;
    code_board(&codec, board, version);
    if (version == 1 && board->count > 0) {
        board_ghost_code_flat(&codec, &board->ghost);
        board->ghost.time = board->laps[0].time;
        board->laps[0].ghost_blocks = 1;
    }
    const bool ok = seal_check_read(&SEAL, source, &codec, error);
    if (!ok)
        board_free(board);
    return ok;
}

void board_free(Board *board)
{
    free(board->laps);
    free(board->former);
    ghost_free(&board->ghost);
    *board = (Board){0};
}
