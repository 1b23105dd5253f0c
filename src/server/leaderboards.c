#include "server/leaderboards.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "server/board_entries.h"

/* So many laps from rooms may wait for a disk that is full, and twice as many for one that has
 * stopped. */
enum { UNSAVED_MAX = 1024 };

struct Leaderboards {
    Store *store;
    BoardStore boards;
    JobQueue lanes[LANE_COUNT];
    Store lane_stores[LANE_COUNT];
    int reviewed_day;

    BoardFront *fronts;
    size_t front_count, front_capacity;
    BoardJob *unsaved[UNSAVED_MAX]; /* laps from rooms: in their lane, or done and failed */
    int unsaved_count;
    bool overflowed;

    NamedPerson *present;
    size_t present_count, present_capacity;
};

static void run_job(Job *queued)
{
    BoardJob *const job = (BoardJob *)queued;
    job->work(job);
    job->reports = job->store->reports;
    job->store->reports = (Buffer){0};
}

bool leaderboards_has_room(const Leaderboards *all, BoardLane lane)
{
    return all->lanes[lane].count < LEADERBOARDS_JOBS_MAX;
}

void leaderboards_start(Leaderboards *all, BoardLane lane, BoardWork *work, BoardJob *job)
{
    job->job.work = run_job;
    job->work = work;
    job->boards = &all->boards;
    job->store = &all->lane_stores[lane];
    job->now = clock_wall();
    job->done = job->failed = false;
    job_queue_add(&all->lanes[lane], &job->job);
}

void leaderboards_release(BoardJob *job)
{
    job->awaited = false;
    if (!job->done)
        return;
    buffer_free(&job->bytes);
    buffer_free(&job->reply.out);
    free(job->present);
    free(job);
}

static void review_each_day(Leaderboards *all)
{
    const int day = daily_day_at(clock_wall() - BOARD_GRACE_SECONDS);
    if (day != all->reviewed_day)
        leaderboards_start(all, LANE_WRITES, board_entries_review, NEW(BoardJob, 1));
    all->reviewed_day = day;
}

Leaderboards *leaderboards_open(Store *store, Error *error)
{
    Leaderboards *const all = NEW(Leaderboards, 1);
    if (!board_store_open(&all->boards, store, error)) {
        free(all);
        return NULL;
    }
    all->store = store;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        job_queue_open(&all->lanes[lane]);
        if (store != NULL)
            all->lane_stores[lane].data = store->data;
    }
    review_each_day(all);
    return all;
}

static bool find_board(const Leaderboards *all, const Track *track, const Vehicle *vehicle,
                       BoardId *id)
{
    return board_id_of(id, track, vehicle) &&
           (id->day != 0 || id->reversed ||
            track->fingerprint == all->boards.fingerprints[id->track]);
}

static BoardFront *find_front(const Leaderboards *all, BoardId id)
{
    for (size_t i = 0; i < all->front_count; i++)
        if (board_id_same(all->fronts[i].board, id))
            return &all->fronts[i];
    return NULL;
}

void leaderboards_add_lap(Leaderboards *all, const Track *track, const Vehicle *vehicle,
                          const BoardLap *lap, const Ghost *ghost)
{
    BoardId id;
    if (!find_board(all, track, vehicle, &id) || !board_id_is_open(id, (int64_t)lap->date))
        return;
    if (all->lanes[LANE_WRITES].count >= 2 * UNSAVED_MAX) {
        all->overflowed = true;
        return;
    }
    if (all->unsaved_count == UNSAVED_MAX) {
        leaderboards_release(all->unsaved[0]);
        memmove(all->unsaved, all->unsaved + 1, (size_t)--all->unsaved_count * sizeof(BoardJob *));
    }
    BoardJob *const job = all->unsaved[all->unsaved_count++] = NEW(BoardJob, 1);
    *job = (BoardJob){.lap = *lap, .ask.board = id, .awaited = true};
    memcpy(job->lap.splits.times, ghost->splits, sizeof ghost->splits);
    board_ghost_write(&job->bytes, ghost);
    leaderboards_start(all, LANE_WRITES, board_entries_room_lap, job);
}

/* Puts a lap in its place, unless the person has one as good. */
static void add_to_front(BoardFront *front, uint64_t person, int time)
{
    int at = 0;
    while (at < front->count && front->people[at] != person)
        at++;
    at = lesser_int(at, FRONT_LAPS - 1);
    if (at < front->count && front->times[at] <= time)
        return;
    front->count = greater_int(front->count, at + 1);
    for (; at > 0 && front->times[at - 1] > time; at--) {
        front->people[at] = front->people[at - 1];
        front->times[at] = front->times[at - 1];
    }
    front->people[at] = person;
    front->times[at] = time;
}

int leaderboards_place(const Leaderboards *all, const Track *track, const Vehicle *vehicle,
                       uint64_t person, int time)
{
    BoardId id;
    if (!find_board(all, track, vehicle, &id))
        return 0;
    const BoardFront *const saved = find_front(all, id);
    BoardFront front = saved != NULL ? *saved : (BoardFront){0};
    for (int i = 0; i < all->unsaved_count; i++)
        if (board_id_same(all->unsaved[i]->ask.board, id))
            add_to_front(&front, all->unsaved[i]->lap.person, all->unsaved[i]->lap.time);
    for (int i = 0; i < front.count; i++)
        if (front.people[i] == person && front.times[i] == time)
            return i + 1;
    return 0;
}

void leaderboards_strike(Leaderboards *all, uint64_t person)
{
    int kept = 0;
    for (int i = 0; i < all->unsaved_count; i++) {
        if (all->unsaved[i]->lap.person == person)
            leaderboards_release(all->unsaved[i]);
        else
            all->unsaved[kept++] = all->unsaved[i];
    }
    all->unsaved_count = kept;
    BoardJob *const job = NEW(BoardJob, 1);
    job->lap.person = person;
    leaderboards_start(all, LANE_WRITES, board_entries_strike, job);
}

void leaderboards_note_arrival(Leaderboards *all, uint64_t person, const char *name)
{
    all->present = memory_reserve(all->present, all->present_count + 1, &all->present_capacity,
                                  sizeof(NamedPerson));
    NamedPerson *const present = &all->present[all->present_count++];
    *present = (NamedPerson){.person = person};
    text_copy_printable(present->name, sizeof present->name, name);
}

void leaderboards_note_leaving(Leaderboards *all, uint64_t person)
{
    size_t at = 0;
    while (all->present[at].person != person)
        at++;
    all->present[at] = all->present[--all->present_count];
}

void leaderboards_tell_presence(const Leaderboards *all, BoardJob *job)
{
    job->present_count = (int)all->present_count;
    job->present = memory_copy(all->present, all->present_count * sizeof(NamedPerson));
}

static void take_front(Leaderboards *all, const BoardFront *front)
{
    BoardFront *const known = find_front(all, front->board);
    if (known != NULL) {
        *known = *front;
    } else if (front->count > 0) {
        all->fronts =
            memory_reserve(all->fronts, all->front_count + 1, &all->front_capacity, sizeof *front);
        all->fronts[all->front_count++] = *front;
    }
}

static void forget_past_days(Leaderboards *all, int64_t now)
{
    for (size_t i = all->front_count; i-- > 0;)
        if (!board_id_is_open(all->fronts[i].board, now))
            all->fronts[i] = all->fronts[--all->front_count];
}

static void take_in(Leaderboards *all, BoardJob *job)
{
    store_merge_reports(all->store, &(Store){.reports = job->reports});
    if (job->work == board_entries_review)
        forget_past_days(all, job->now);
    for (int i = 0; i < job->front_count; i++)
        take_front(all, &job->fronts[i]);
    free(job->fronts);
    job->fronts = NULL;
    job->front_count = 0;
    job->done = true;
    if (!job->awaited)
        leaderboards_release(job);
}

/* Forgets the laps from rooms that have been saved. If there are any, the disk works, so those that
 * failed are tried again. */
static void settle_unsaved(Leaderboards *all, bool retry)
{
    int kept = 0;
    for (int i = 0; i < all->unsaved_count; i++) {
        BoardJob *const job = all->unsaved[i];
        if (job->done && !job->failed) {
            leaderboards_release(job);
            retry = true;
        } else {
            all->unsaved[kept++] = job;
        }
    }
    all->unsaved_count = kept;
    for (int i = 0; i < kept && retry; i++)
        if (all->unsaved[i]->done)
            leaderboards_start(all, LANE_WRITES, board_entries_room_lap, all->unsaved[i]);
}

static bool take_in_all(Leaderboards *all, bool retry)
{
    bool saved = !all->overflowed;
    all->overflowed = false;
    for (int lane = 0; lane < LANE_COUNT; lane++)
        for (Job *job; (job = job_queue_take(&all->lanes[lane])) != NULL;) {
            saved = saved && !((BoardJob *)job)->failed;
            take_in(all, (BoardJob *)job);
        }
    settle_unsaved(all, retry);
    return saved;
}

bool leaderboards_save(Leaderboards *all)
{
    review_each_day(all);
    return take_in_all(all, false);
}

bool leaderboards_busy(const Leaderboards *all)
{
    int jobs = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++)
        jobs += all->lanes[lane].count;
    return jobs > 0;
}

void leaderboards_wait(Leaderboards *all)
{
    for (int lane = 0; lane < LANE_COUNT; lane++)
        job_queue_wait(&all->lanes[lane]);
}

void leaderboards_close(Leaderboards *all)
{
    for (bool first = true; first || leaderboards_busy(all); first = false) {
        leaderboards_wait(all);
        (void)take_in_all(all, first);
    }
    for (int i = 0; i < all->unsaved_count; i++)
        leaderboards_release(all->unsaved[i]);
    for (int lane = 0; lane < LANE_COUNT; lane++)
        job_queue_close(&all->lanes[lane]);
    board_store_close(&all->boards);
    free(all->fronts);
    free(all->present);
    free(all);
}
