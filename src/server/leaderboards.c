#include "server/leaderboards.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/names.h"
#include "boards/board_store.h"
#include "os/worker.h"
#include "track/builtin.h"

typedef struct {
    const Track *track;
    const Vehicle *vehicle;
    Boards boards;
    bool changed; /* today's board has changed since its last save began */
    bool failed;  /* the board's last save failed */
} Leaderboard;

struct Leaderboards {
    Store *store;
    Track *tracks;
    Leaderboard *items;
    int track_count, count;

    Worker worker;
    Store worker_store;
    Leaderboard saving; /* the worker's copy */
    int saving_index;
};

enum { NOT_SAVING = -1 };

Leaderboards *leaderboards_open(Store *store, Error *error)
{
    const int tracks = names_count(builtin_track_name);
    Leaderboards *const all = NEW(Leaderboards, 1);
    *all = (Leaderboards){.store = store,
                          .tracks = NEW(Track, tracks),
                          .items = NEW(Leaderboard, tracks * PLAN_VEHICLES_MAX),
                          .saving_index = NOT_SAVING};
    board_store_prepare(store);
    for (int i = 0; i < tracks; i++) {
        Track *const track = &all->tracks[i];
        if (!builtin_read(track, i, error)) {
            leaderboards_close(all);
            return NULL;
        }
        all->track_count++;
        for (int j = 0; j < track->info.vehicle_count; j++) {
            const Vehicle *const vehicle = track->info.vehicles[j];
            all->items[all->count++] =
                (Leaderboard){.track = track,
                              .vehicle = vehicle,
                              .boards = board_store_load(store, track, vehicle)};
        }
    }
    return all;
}

static Leaderboard *find(const Leaderboards *all, const Track *track, const Vehicle *vehicle)
{
    for (int i = 0; i < all->count; i++)
        if (all->items[i].track->fingerprint == track->fingerprint &&
            all->items[i].vehicle == vehicle)
            return &all->items[i];
    return NULL;
}

void leaderboards_add_lap(Leaderboards *all, const Track *track, const Vehicle *vehicle,
                          const BoardLap *lap, const Ghost *ghost)
{
    Leaderboard *const item = find(all, track, vehicle);
    if (item != NULL && board_add(&item->boards.today, lap, ghost) > 0)
        item->changed = true;
}

int leaderboards_place(const Leaderboards *all, const Track *track, const Vehicle *vehicle,
                       uint64_t person, int time)
{
    const Leaderboard *const item = find(all, track, vehicle);
    for (int i = 0; item != NULL && i < item->boards.today.count; i++)
        if (item->boards.today.laps[i].person == person && item->boards.today.laps[i].time == time)
            return i + 1;
    return 0;
}

const Boards *leaderboards_find(const Leaderboards *all, int track, int *vehicle)
{
    const TrackInfo *const info = &all->tracks[track].info;
    if (!plan_allows(info, vehicle_at(*vehicle)))
        *vehicle = vehicle_index(info->vehicles[0]);
    return &find(all, &all->tracks[track], vehicle_at(*vehicle))->boards;
}

static bool store_board(Store *store, const Leaderboard *item)
{
    return board_store_save(store, item->track, item->vehicle, &item->boards.today);
}

static void save_copy(void *context)
{
    Leaderboards *const all = context;
    all->saving.failed = !store_board(&all->worker_store, &all->saving);
}

static bool finish_save(Leaderboards *all)
{
    if (all->saving_index == NOT_SAVING)
        return true;
    worker_wait(&all->worker);
    store_merge_reports(all->store, &all->worker_store);
    board_free_both(&all->saving.boards);
    all->items[all->saving_index].failed = all->saving.failed;
    all->saving_index = NOT_SAVING;
    return !all->saving.failed;
}

bool leaderboards_busy(Leaderboards *all)
{
    return worker_busy(&all->worker);
}

bool leaderboards_save(Leaderboards *all)
{
    if (worker_busy(&all->worker))
        return true;
    const bool saved = finish_save(all);
    for (int i = 0; i < all->count && all->saving_index == NOT_SAVING; i++) {
        Leaderboard *const item = &all->items[i];
        if (!item->changed)
            continue;
        item->changed = false;
        all->saving = (Leaderboard){.track = item->track, .vehicle = item->vehicle};
        board_merge(&all->saving.boards.today, &item->boards.today);
        all->saving_index = i;
        all->worker_store = (Store){.data = all->store->data};
        worker_start(&all->worker, save_copy, all);
    }
    return saved;
}

void leaderboards_close(Leaderboards *all)
{
    (void)finish_save(all);
    for (int i = 0; i < all->count; i++) {
        Leaderboard *const item = &all->items[i];
        if (item->changed || item->failed)
            (void)store_board(all->store, item);
        board_free_both(&item->boards);
    }
    for (int i = 0; i < all->track_count; i++)
        track_free(&all->tracks[i]);
    free(all->items);
    free(all->tracks);
    free(all);
}
