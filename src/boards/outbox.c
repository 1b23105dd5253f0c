#include "boards/outbox.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "boards/lap_claim.h"
#include "store/locked_dir.h"

enum { FILE_BYTES_MAX = 1 << 20 };

static bool open_outbox(LockedDir *dir, Store *store, bool to_write)
{
    return locked_dir_open(dir, store, ROOT_DATA, "unsent", "laps for the leaderboards", to_write);
}

static Path file_of(const Parcel *parcel)
{
    return path_format("%016" PRIx64 "-%s.lap", parcel->driver, board_id_name(parcel->board).text);
}

static bool read_parcel(void *into, Source source, Error *error)
{
    Parcel *const parcel = into;
    LapClaim claim;
    if (!lap_claim_read(&claim, source, error))
        return false;
    parcel->board = claim.board;
    parcel->time = claim.time;
    buffer_add(&parcel->claim, source.bytes, source.size);
    lap_claim_free(&claim);
    return true;
}

/* The time that is stored in a parcel's place; 0 for none, and -1 for a file to leave alone. */
static int stored_time(LockedDir *dir, const Parcel *parcel)
{
    Parcel stored = {0};
    const FileState state =
        locked_dir_read(dir, file_of(parcel).text, FILE_BYTES_MAX, read_parcel, &stored);
    buffer_free(&stored.claim);
    return state == FILE_LEFT_ALONE ? -1 : stored.time;
}

static void delete_closed_days(const LockedDir *dir, int64_t now)
{
    FolderList files = store_list(dir->store, dir->folder.text, "*-" DAILY_TODAY "-*.lap");
    for (size_t i = 0; i < files.count; i++) {
        BoardId id = {0};
        if (board_id_named_day(strchr(files.names[i], '-') + 1, &id.day) &&
            !board_id_is_open(id, now))
            locked_dir_delete(dir, files.names[i]);
    }
    folder_list_free(&files);
}

void outbox_keep(Store *store, const Parcel *parcel, int64_t now)
{
    LockedDir dir;
    if (!open_outbox(&dir, store, true))
        return;
    delete_closed_days(&dir, now);
    const int stored = stored_time(&dir, parcel);
    if (stored == 0 || parcel->time < stored)
        (void)locked_dir_write(&dir, file_of(parcel).text, &parcel->claim);
    locked_dir_close(&dir);
}

void outbox_forget(Store *store, const Parcel *parcel)
{
    LockedDir dir;
    if (!open_outbox(&dir, store, false))
        return;
    if (stored_time(&dir, parcel) >= parcel->time)
        locked_dir_delete(&dir, file_of(parcel).text);
    locked_dir_close(&dir);
}

static void load_driver(LockedDir *dir, uint64_t driver, Parcels *parcels)
{
    FolderList files =
        store_list(dir->store, dir->folder.text, path_format("%016" PRIx64 "-*.lap", driver).text);
    for (size_t i = 0; i < files.count; i++) {
        Parcel parcel = {.driver = driver};
        if (locked_dir_read(dir, files.names[i], FILE_BYTES_MAX, read_parcel, &parcel) == FILE_READ)
            outbox_list_add(parcels, parcel);
    }
    folder_list_free(&files);
}

void outbox_load(Store *store, uint64_t driver, Parcels *parcels)
{
    LockedDir dir;
    if (!open_outbox(&dir, store, false))
        return;
    load_driver(&dir, 0, parcels);
    if (driver != 0)
        load_driver(&dir, driver, parcels);
    locked_dir_close(&dir);
}

void outbox_list_add(Parcels *parcels, Parcel parcel)
{
    parcels->items =
        memory_reserve(parcels->items, parcels->count + 1, &parcels->capacity, sizeof parcel);
    parcels->items[parcels->count++] = parcel;
}

Parcel outbox_list_take(Parcels *parcels)
{
    const Parcel first = parcels->items[0];
    memmove(parcels->items, parcels->items + 1, --parcels->count * sizeof first);
    return first;
}

void outbox_list_free(Parcels *parcels)
{
    for (size_t i = 0; i < parcels->count; i++)
        buffer_free(&parcels->items[i].claim);
    free(parcels->items);
    *parcels = (Parcels){0};
}
