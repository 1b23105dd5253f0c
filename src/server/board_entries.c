#include "server/board_entries.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "boards/lap_claim.h"
#include "server/board_answers.h"

static void give_front(BoardJob *job, BoardId id, const Board *board)
{
    size_t capacity = (size_t)job->front_count;
    job->fronts = memory_reserve(job->fronts, capacity + 1, &capacity, sizeof(BoardFront));
    BoardFront *const front = &job->fronts[job->front_count++];
    *front = (BoardFront){.board = id, .count = lesser_int(board->count, FRONT_LAPS)};
    for (int i = 0; i < front->count; i++) {
        front->people[i] = board->laps[i].person;
        front->times[i] = board->laps[i].time;
    }
}

static Standing enter(BoardJob *job, BoardId id, const Buffer *ghost)
{
    Board board;
    job->failed = !board_store_add(job->boards, job->store, id, job->lap, ghost, &board);
    if (!job->failed)
        give_front(job, id, &board);
    const Standing standing = board_answers_standing(id, &board, job->lap.person);
    board_free(&board);
    return standing;
}

void board_entries_room_lap(BoardJob *job)
{
    (void)enter(job, job->ask.board, &job->bytes);
}

static int splits_apart(const Splits *splits, const Ghost *ghost)
{
    int most = 0;
    for (int i = 0; i < RECORDING_SECTORS; i++)
        most = greater_int(most, abs(splits->times[i] - ghost->splits[i]));
    return most;
}

/* Whether a lap is one that the board has had from someone else. The ghosts are compared, and not
 * the controls, since those can be altered in ways that do not show. A lap whose ghost has gone is
 * known by its splits. */
static bool is_copy(const BoardJob *job, BoardId id, const Board *board, const Ghost *ghost,
                    Torus world)
{
    enum { CLOSE_SPLITS = 20 /* ms */ };
    bool copy = false;
    for (int i = 0; i < board->former_count && !copy; i++)
        copy = splits_apart(&board->former[i], ghost) == 0;
    for (int i = 0; i < board->count && !copy; i++) {
        const int apart = splits_apart(&board->laps[i].splits, ghost);
        if (board->laps[i].person == job->lap.person || apart > CLOSE_SPLITS)
            continue;
        Ghost other;
        copy = board_store_ghost(job->boards, id, board_id_rules(id), board, i, &other)
                   ? board_ghost_alike(ghost, &other, world)
                   : apart == 0;
        ghost_free(&other);
    }
    return copy;
}

/* Gives the file of the ghost that the server's own simulation makes. */
static bool verify(BoardJob *job, const LapClaim *claim, const Board *board, Buffer *file,
                   Error *error)
{
    Track track;
    Ghost ghost;
    if (!board_id_track(claim->board, &track, error))
        return false;
    const bool ok = lap_claim_verify(claim, &track, &ghost, error) &&
                    (!is_copy(job, claim->board, board, &ghost, track.info.world) ||
                     FAIL(error, "someone else has sent the same lap"));
    if (ok) {
        job->lap.time = ghost.time;
        memcpy(job->lap.splits.times, ghost.splits, sizeof ghost.splits);
        board_ghost_write(file, &ghost);
    }
    ghost_free(&ghost);
    track_free(&track);
    return ok;
}

static bool judge(BoardJob *job, const LapClaim *claim, Verdict *verdict, Error *error)
{
    if (!board_id_is_open(claim->board, job->now))
        return FAIL(error, "that day's board is not open");
    Board board = board_store_load(job->boards, NULL, claim->board);
    Buffer ghost = {0};
    const bool wanted = board_wants(&board, job->lap.person, claim->time);
    const bool ok = !wanted || verify(job, claim, &board, &ghost, error);
    verdict->kind = wanted ? VERDICT_PLACED : VERDICT_NO_BETTER;
    verdict->standing = wanted && ok
                            ? enter(job, claim->board, &ghost)
                            : board_answers_standing(claim->board, &board, job->lap.person);
    buffer_free(&ghost);
    board_free(&board);
    return ok;
}

static void send_verdict(Channel *channel, Verdict *verdict)
{
    Codec codec = channel_begin(channel, MESSAGE_VERDICT);
    board_messages_verdict(&codec, verdict);
    channel_end(channel);
}

void board_entries_turn_down(Channel *channel, VerdictKind kind, const char *reason)
{
    Verdict verdict = {.kind = kind};
    text_copy_printable(verdict.reason, sizeof verdict.reason, reason);
    send_verdict(channel, &verdict);
}

void board_entries_claim(BoardJob *job)
{
    LapClaim claim;
    Verdict verdict = {0};
    Error error = {0};
    if (!lap_claim_read(&claim, (Source){"the message", job->bytes.bytes, job->bytes.size},
                        &error) ||
        !judge(job, &claim, &verdict, &error))
        board_entries_turn_down(&job->reply, VERDICT_REFUSED, error.text);
    else if (job->failed)
        board_entries_turn_down(&job->reply, VERDICT_LATER, "the server cannot save it");
    else
        send_verdict(&job->reply, &verdict);
    lap_claim_free(&claim);
}

static void give_all_fronts(BoardJob *job)
{
    BoardId id;
    for (int i = 0; board_id_at(&id, i, job->now); i++) {
        int rules = 0;
        Board board = board_store_load(job->boards, job->store, id);
        give_front(job, id, &board);
        board_free(&board);
        board = board_store_load_older(job->boards, job->store, id, &rules);
        board_free(&board);
    }
}

void board_entries_strike(BoardJob *job)
{
    job->failed = !board_store_strike(job->boards, job->store, job->lap.person, job->now);
    give_all_fronts(job);
}

void board_entries_review(BoardJob *job)
{
    give_all_fronts(job);
    board_store_expire(job->boards, job->store, job->now);
}
