#include "store/records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/names.h"
#include "format/catalogue.h"
#include "format/circuit.h"
#include "format/daily.h"
#include "format/trackfile.h"
#include "os/file.h"
#include "os/folder.h"
#include "store/shelf.h"
#include "tracks/builtin.h"

static bool open_records(Shelf *shelf, Store *store, bool to_write)
{
    return shelf_open(shelf, store, ROOT_DATA, "records", "records", to_write);
}

static Path name_of(const Track *track, const Vehicle *vehicle, int rules)
{
    return path_format("%016" PRIx64 "-%s-r%d.replay", track->fingerprint, vehicle->name, rules);
}

/* A link to where a track file was, which tells later whether it has been edited. */
static Path link_name(uint64_t fingerprint)
{
    return path_format("%016" PRIx64 ".track", fingerprint);
}

static int best_time(const Recording *recording)
{
    const int lap = recording_best_lap(recording, recording->player);
    return lap >= 0 ? recording_lap_time(recording, recording->player, lap) : 0;
}

static bool read_record(void *into, Source source, Error *error)
{
    Replay *const replay = into;
    if (!replayfile_read(replay, source, error))
        return false;
    const Recording *const recording = &replay->recording;
    const Path name = name_of(&replay->track, recording->vehicle, recording->rules);
    if (best_time(recording) > 0 && shelf_is_named(source, name.text))
        return true;
    replayfile_free(replay);
    return FAIL(error, "%s: it is not the record that its name says", source.name);
}

static ShelfSlot fetch(Shelf *shelf, const char *name, Replay *replay)
{
    return shelf_read(shelf, name, REPLAYFILE_BYTES_MAX, read_record, replay);
}

void records_prepare(Store *store)
{
    Shelf shelf;
    if (open_records(&shelf, store, true))
        shelf_close(&shelf);
}

bool records_load(Store *store, const Track *track, const Vehicle *vehicle, Replay *replay)
{
    Shelf shelf;
    if (!open_records(&shelf, store, false))
        return false;
    bool found = false;
    for (int rules = RACE_RULES; rules >= 0 && !found; rules--)
        found = fetch(&shelf, name_of(track, vehicle, rules).text, replay) == SHELF_READ;
    shelf_close(&shelf);
    return found;
}

RecordClaim records_claim(const Track *track, const char *track_path, const Recording *recording)
{
    RecordClaim claim = {.name = name_of(track, recording->vehicle, recording->rules),
                         .fingerprint = track->fingerprint,
                         .time = best_time(recording)};
    if (track_path != NULL && track->builtin[0] == '\0')
        claim.track_path = path_resolve(track_path);
    replayfile_write(&claim.replay, track, recording);
    return claim;
}

void records_save(Store *store, RecordClaim *claim)
{
    Shelf shelf;
    if (claim->time > 0 && open_records(&shelf, store, true)) {
        Replay old = {0};
        const ShelfSlot slot = fetch(&shelf, claim->name.text, &old);
        if ((slot == SHELF_VACANT ||
             (slot == SHELF_READ && claim->time < best_time(&old.recording))) &&
            shelf_write(&shelf, claim->name.text, &claim->replay))
            shelf_link(&shelf, link_name(claim->fingerprint).text, claim->track_path.text);
        replayfile_free(&old);
        shelf_close(&shelf);
    }
    buffer_free(&claim->replay);
}

static bool is_unchanged(const Track *then, int builtin, const char *path)
{
    if (builtin >= 0)
        return circuit_matches(catalogue_source(builtin), then);
    Error ignored;
    FileData data;
    const bool same = file_read(path, TRACKFILE_BYTES_MAX, &data, &ignored) &&
                      circuit_matches(file_source(path_resolve(path).text, data), then);
    free(data.bytes);
    return same;
}

static RecordStatus status_of(const Shelf *shelf, const Replay *replay)
{
    const Track *const then = &replay->track;
    const int builtin = names_index(builtin_name, then->builtin);
    const Path link = shelf_path(shelf, link_name(then->fingerprint).text);
    int day = 0;
    const bool daily = daily_day(then->builtin, &day);
    const bool present = daily || builtin >= 0 || file_is_plain(link.text);
    return records_status(present, daily || (present && is_unchanged(then, builtin, link.text)),
                          replay->recording.rules - RACE_RULES);
}

/* Takes the replay over. */
static Record summarise(const Shelf *shelf, const char *name, Replay *replay)
{
    Recording *const recording = &replay->recording;
    const int player = recording->player;
    Record record = {.path = shelf_path(shelf, name),
                     .track = replay->track,
                     .vehicle = recording->vehicle,
                     .time = best_time(recording),
                     .date = recording->date,
                     .status = status_of(shelf, replay)};
    memcpy(record.driver, recording->runs[player].name, sizeof record.driver);
    for (int i = 0; i < RECORDING_SECTORS; i++)
        (void)recording_sector(recording, player, recording_best_lap(recording, player), i,
                               &record.sectors[i]);
    recording_free(recording);
    return record;
}

static int compare_records(const void *first, const void *second)
{
    const Record *const a = first;
    const Record *const b = second;
    /* A track that is not built in has index -1, which is last as an unsigned number. */
    const unsigned a_index = (unsigned)names_index(builtin_name, a->track.builtin);
    const unsigned b_index = (unsigned)names_index(builtin_name, b->track.builtin);
    const int keys[] = {(a_index > b_index) - (a_index < b_index),
                        strcmp(a->track.info.name, b->track.info.name),
                        vehicle_index(a->vehicle) - vehicle_index(b->vehicle),
                        (int)a->status - (int)b->status, a->time - b->time};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys[i] != 0)
            return keys[i];
    return 0;
}

Records records_list(Store *store)
{
    Records records = {0};
    Shelf shelf;
    if (!open_records(&shelf, store, false))
        return records;
    FolderList files = folder_list(shelf.folder.text, ".replay");
    for (size_t i = 0; i < files.count; i++) {
        Replay replay;
        if (fetch(&shelf, files.names[i], &replay) != SHELF_READ)
            continue;
        records.items =
            memory_reserve(records.items, records.count + 1, &records.capacity, sizeof(Record));
        records.items[records.count++] = summarise(&shelf, files.names[i], &replay);
    }
    folder_list_free(&files);
    shelf_close(&shelf);
    if (records.count > 0)
        qsort(records.items, records.count, sizeof(Record), compare_records);
    return records;
}

void records_free(Records *records)
{
    for (size_t i = 0; i < records->count; i++)
        track_free(&records->items[i].track);
    free(records->items);
    *records = (Records){0};
}

RecordStatus records_status(bool track_present, bool track_same, int rules_ahead)
{
    if (track_present && !track_same)
        return RECORD_EDITED_TRACK;
    if (rules_ahead != 0)
        return rules_ahead < 0 ? RECORD_OLDER_RULES : RECORD_NEWER_RULES;
    return track_present ? RECORD_CURRENT : RECORD_MISSING_TRACK;
}

const char *records_status_name(RecordStatus status)
{
    static const char *const names[] = {"current", "older rules", "newer rules", "edited track",
                                        "missing track"};
    return names[status];
}
