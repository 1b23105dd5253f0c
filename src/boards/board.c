#include "boards/board.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/version.h"

static const char MAGIC[] = "hairpin-board\r\n";
enum { MAGIC_SIZE = sizeof MAGIC - 1, VERSION_SIZE = 2, CHECKSUM_SIZE = 8, DATE_SIZE = 5 };
enum { TIME_MAX = 3600 * 1000, VERSION_WITH_HEIGHT = 2 };

int board_add(Board *board, const BoardLap *lap, const Ghost *ghost)
{
    int place = 0;
    for (; place < board->count && board->laps[place].time <= lap->time; place++)
        if (board->laps[place].person == lap->person)
            return 0;
    if (place == BOARD_LAPS_MAX)
        return 0;
    /* The new lap replaces the person's slower lap, or else the last lap on a full board. */
    int leaving = place;
    while (leaving < board->count && board->laps[leaving].person != lap->person)
        leaving++;
    leaving = lesser_int(leaving, BOARD_LAPS_MAX - 1);
    board->count = greater_int(board->count, leaving + 1);
    for (int i = leaving; i > place; i--)
        board->laps[i] = board->laps[i - 1];
    board->laps[place] = *lap;
    if (place == 0) {
        ghost_free(&board->ghost);
        board->ghost = *ghost;
        board->ghost.poses = memory_copy(ghost->poses, (size_t)ghost->pose_count * sizeof(Pose));
        memcpy(board->ghost.name, lap->name, sizeof lap->name);
    }
    return place + 1;
}

void board_merge(Board *board, const Board *from)
{
    for (int i = 0; i < from->count; i++)
        (void)board_add(board, &from->laps[i], &from->ghost);
}

static void code_pose(Codec *codec, Pose *pose, Pose last, int version)
{
    codec_step(codec, &pose->x, last.x);
    codec_step(codec, &pose->y, last.y);
    codec_step(codec, &pose->heading, last.heading);
    codec_step(codec, &pose->distance, last.distance);
    codec_step(codec, &pose->flags, 0);
    if (version < VERSION_WITH_HEIGHT)
        return;
    codec_step(codec, &pose->height, last.height);
    codec_step(codec, &pose->ground, pose->height);
    codec_int(codec, &pose->charge, 0, DRIFT_STAGES * POSE_PER_STAGE);
}

static void code_ghost(Codec *codec, Board *board, int version)
{
    if (board->count == 0)
        return;
    Ghost *const ghost = &board->ghost;
    const BoardLap *const lap = &board->laps[0];
    /* The format has a number for the ghost's outline, which the board's vehicle decides anyway. */
    enum { UNUSED_OUTLINE_MAX = 2 };
    int unused_outline = 0;
    codec_int(codec, &unused_outline, 0, UNUSED_OUTLINE_MAX);
    for (int i = 0; i < RECORDING_SECTORS; i++)
        codec_int(codec, &ghost->splits[i], 0, TIME_MAX);
    codec_real(codec, &ghost->lead);
    codec_int(codec, &ghost->pose_count, 2, BOARD_POSES_MAX);
    if (codec->out == NULL) {
        memcpy(ghost->name, lap->name, sizeof lap->name);
        ghost->time = lap->time;
        ghost->lead = greater(0, ghost->lead);
        ghost->poses = NEW(Pose, ghost->pose_count);
    }
    Pose last = {0};
    for (int i = 0; i < ghost->pose_count; last = ghost->poses[i++])
        code_pose(codec, &ghost->poses[i], last, version);
}

static void code_laps(Codec *codec, Board *board)
{
    codec_int(codec, &board->count, 0, BOARD_LAPS_MAX);
    for (int i = 0; i < board->count; i++) {
        BoardLap *const lap = &board->laps[i];
        codec_fixed(codec, &lap->person, 8);
        codec_text(codec, lap->name, sizeof lap->name);
        codec_int(codec, &lap->time, 1, TIME_MAX);
        codec_fixed(codec, &lap->date, DATE_SIZE);
    }
}

void board_code_both(Codec *codec, Boards *boards)
{
    code_laps(codec, &boards->today);
    code_laps(codec, &boards->older);
    code_ghost(codec, board_leading(boards) == &boards->today ? &boards->today : &boards->older,
               BOARD_VERSION);
}

void board_write(Buffer *out, const Board *board)
{
    const size_t start = out->size;
    Board same = *board;
    Codec codec = codec_writer(out);
    buffer_add_text(out, MAGIC);
    pack_fixed(out, BOARD_VERSION, VERSION_SIZE);
    code_laps(&codec, &same);
    code_ghost(&codec, &same, BOARD_VERSION);
    pack_fixed(out, hash_bytes(HASH_START, out->bytes + start, out->size - start), CHECKSUM_SIZE);
}

static bool read_contents(Board *board, Source source, Error *error)
{
    if (source.size < MAGIC_SIZE + VERSION_SIZE + CHECKSUM_SIZE ||
        memcmp(source.bytes, MAGIC, MAGIC_SIZE) != 0)
        return FAIL(error, "this is not a hairpin leaderboard");
    Codec codec = codec_reader(source.bytes + MAGIC_SIZE, source.size - MAGIC_SIZE);
    const int version = (int)unpack_fixed(&codec.in, VERSION_SIZE);
    if (!version_check("leaderboard", version, BOARD_VERSION, error))
        return false;
    code_laps(&codec, board);
    code_ghost(&codec, board, version);
    const uint64_t checksum = unpack_fixed(&codec.in, CHECKSUM_SIZE);
    return (codec_done(&codec) &&
            checksum == hash_bytes(HASH_START, source.bytes, source.size - CHECKSUM_SIZE)) ||
           FAIL(error, "the leaderboard is damaged");
}

bool board_read(Board *board, Source source, Error *error)
{
    *board = (Board){0};
    const bool ok = read_contents(board, source, error);
    if (!ok) {
        board_free(board);
        error_locate(error, source.name, 0);
    }
    return ok;
}

void board_free(Board *board)
{
    ghost_free(&board->ghost);
    *board = (Board){0};
}

void board_free_both(Boards *boards)
{
    board_free(&boards->today);
    board_free(&boards->older);
}
