#include "server/board_requests.h"

#include <string.h>

#include "base/memory.h"
#include "os/clock.h"
#include "server/board_answers.h"
#include "server/board_entries.h"

static BoardJob *job_for(const Visitor *visitor)
{
    BoardJob *const job = NEW(BoardJob, 1);
    job->awaited = true;
    job->lap = (BoardLap){.person = visitor->person, .date = (uint64_t)clock_wall()};
    memcpy(job->lap.name, visitor->name, sizeof job->lap.name);
    return job;
}

static bool take_lap(BoardRequests *requests, Leaderboards *all, const Visitor *visitor,
                     const Unpacker *claim, Error *error)
{
    if (requests->asked[WANT_VERDICT])
        return FAIL(error, "it sent a lap before the verdict on its last");
    requests->asked[WANT_VERDICT] = true;
    if (visitor->autopilot) {
        board_entries_turn_down(&requests->owed, VERDICT_REFUSED, "the autopilot drove it");
    } else if (!leaderboards_has_room(all, LANE_WRITES)) {
        board_entries_turn_down(&requests->owed, VERDICT_LATER, "the server is busy");
    } else {
        BoardJob *const job = requests->jobs[WANT_VERDICT] = job_for(visitor);
        buffer_add(&job->bytes, (const char *)claim->at, (size_t)(claim->end - claim->at));
        leaderboards_start(all, LANE_WRITES, board_entries_claim, job);
    }
    return true;
}

bool board_requests_take(BoardRequests *requests, Leaderboards *all, const Visitor *visitor,
                         Message *message, Error *error)
{
    if (message->kind == MESSAGE_LAP)
        return take_lap(requests, all, visitor, &message->body.in, error);
    Want want = WANT_ARRIVAL;
    if (message->kind == MESSAGE_ASK_BOARD || message->kind == MESSAGE_ASK_RIVALS) {
        want = message->kind == MESSAGE_ASK_BOARD ? WANT_PAGE : WANT_RIVALS;
        board_messages_ask(&message->body, &requests->asks[want]);
    } else if (message->kind != MESSAGE_ASK_ARRIVAL) {
        return channel_unknown(message, error);
    }
    requests->asked[want] = codec_done(&message->body);
    return channel_is_sound(message, error);
}

static void start_reading(BoardRequests *requests, Leaderboards *all, const Visitor *visitor,
                          Want want)
{
    static BoardWork *const works[] = {[WANT_PAGE] = board_answers_page,
                                       [WANT_RIVALS] = board_answers_rivals,
                                       [WANT_ARRIVAL] = board_answers_arrival};
    const BoardAsk ask = requests->asks[want];
    const bool searches = want == WANT_ARRIVAL || (want == WANT_PAGE && ask.list >= LIST_WINNERS);
    const BoardLane lane = searches ? LANE_SEARCHES : LANE_PAGES;
    if (!leaderboards_has_room(all, lane))
        return;
    BoardJob *const job = requests->jobs[want] = job_for(visitor);
    job->ask = ask;
    if (want == WANT_ARRIVAL)
        leaderboards_tell_presence(all, job);
    requests->asked[want] = false;
    leaderboards_start(all, lane, works[want], job);
}

void board_requests_answer(BoardRequests *requests, Leaderboards *all, const Visitor *visitor,
                           Channel *channel)
{
    Buffer *const owed = &requests->owed.out;
    if (!requests->noted)
        leaderboards_note_arrival(all, visitor->person, visitor->name);
    requests->noted = true;
    for (Want want = 0; want < WANT_COUNT; want++) {
        BoardJob *const job = requests->jobs[want];
        if (job == NULL || !job->done)
            continue;
        buffer_add(owed, job->reply.out.bytes, job->reply.out.size);
        leaderboards_release(job);
        requests->jobs[want] = NULL;
    }
    if (owed->size > 0)
        channel_feed(channel, owed);
    if (owed->size > 0)
        return;
    requests->asked[WANT_VERDICT] = requests->jobs[WANT_VERDICT] != NULL;
    for (Want want = 0; want < WANT_VERDICT; want++)
        if (requests->asked[want] && requests->jobs[want] == NULL)
            start_reading(requests, all, visitor, want);
}

void board_requests_close(BoardRequests *requests, Leaderboards *all, const Visitor *visitor)
{
    if (requests->noted)
        leaderboards_note_leaving(all, visitor->person);
    for (Want want = 0; want < WANT_COUNT; want++)
        if (requests->jobs[want] != NULL)
            leaderboards_release(requests->jobs[want]);
    buffer_free(&requests->owed.out);
    *requests = (BoardRequests){0};
}
