#include "store/rounds.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/names.h"
#include "format/golffile.h"
#include "os/file.h"
#include "os/folder.h"
#include "store/shelf.h"
#include "tracks/builtin.h"

static bool open_rounds(Shelf *shelf, Store *store, bool to_write)
{
    return shelf_open(shelf, store, ROOT_DATA, "rounds", "records", to_write);
}

static Path name_of(const GolfCourse *course, int rules)
{
    return path_format("%016" PRIx64 "-r%d.replay", golf_course_fingerprint(course), rules);
}

static Path link_name(const GolfCourse *course)
{
    return path_format("%016" PRIx64 ".golf", golf_course_fingerprint(course));
}

int rounds_score(const GolfCourse *course, const GolfLog *log)
{
    const GolfRound round = golf_round_after(course, log, log->shot_count);
    return round.over ? golf_round_total(&round, 0) : 0;
}

static bool read_round(void *into, Source source, Error *error)
{
    GolfReplay *const replay = into;
    if (!roundfile_read(replay, source, TRUST_CHECKSUM, error))
        return false;
    if (rounds_score(&replay->course, &replay->log) > 0 &&
        shelf_is_named(source, name_of(&replay->course, replay->log.rules).text))
        return true;
    roundfile_free(replay);
    return FAIL(error, "%s: it is not the record that its name says", source.name);
}

static ShelfSlot fetch(Shelf *shelf, const char *name, GolfReplay *replay)
{
    return shelf_read(shelf, name, ENVELOPE_BYTES_MAX, read_round, replay);
}

bool rounds_load(Store *store, const GolfCourse *course, GolfReplay *replay)
{
    Shelf shelf;
    if (!open_rounds(&shelf, store, false))
        return false;
    bool found = false;
    for (int rules = GOLF_RULES; rules >= 0 && !found; rules--)
        found = fetch(&shelf, name_of(course, rules).text, replay) == SHELF_READ;
    shelf_close(&shelf);
    return found;
}

void rounds_save(Store *store, const GolfCourse *course, const char *path, const GolfLog *log)
{
    Shelf shelf;
    if (!open_rounds(&shelf, store, true))
        return;
    const Path name = name_of(course, log->rules);
    GolfReplay old = {0};
    Buffer contents = {0};
    roundfile_write(&contents, course, log);
    const ShelfSlot slot = fetch(&shelf, name.text, &old);
    const bool better =
        slot == SHELF_READ && rounds_score(course, log) < rounds_score(&old.course, &old.log);
    if ((slot == SHELF_VACANT || better) && shelf_write(&shelf, name.text, &contents) &&
        path != NULL)
        shelf_link(&shelf, link_name(course).text, path_resolve(path).text);
    buffer_free(&contents);
    roundfile_free(&old);
    shelf_close(&shelf);
}

static RecordStatus status_of(const Shelf *shelf, const GolfReplay *replay)
{
    const int builtin = names_index(builtin_golf_name, replay->course.builtin);
    const Path link = shelf_path(shelf, link_name(&replay->course).text);
    const bool present = builtin >= 0 || file_is_plain(link.text);
    GolfCourse now = {0};
    FileData data = {0};
    Error ignored;
    if (builtin >= 0)
        (void)golffile_read_builtin(&now, builtin, &ignored);
    else if (present && file_read(link.text, GOLFFILE_BYTES_MAX, &data, &ignored))
        (void)golffile_read(&now, file_source("", data), &ignored);
    const bool same = golf_course_fingerprint(&now) == golf_course_fingerprint(&replay->course);
    free(data.bytes);
    golf_course_free(&now);
    return records_status(present, same, replay->log.rules - GOLF_RULES);
}

void rounds_list(Store *store, Records *records)
{
    Shelf shelf;
    if (!open_rounds(&shelf, store, false))
        return;
    FolderList files = folder_list(shelf.folder.text, ".replay");
    for (size_t i = 0; i < files.count; i++) {
        GolfReplay replay;
        if (fetch(&shelf, files.names[i], &replay) != SHELF_READ)
            continue;
        records->items =
            memory_reserve(records->items, records->count + 1, &records->capacity, sizeof(Record));
        Record *const record = &records->items[records->count++];
        *record = (Record){.path = shelf_path(&shelf, files.names[i]),
                           .vehicle = &puck_vehicle,
                           .strokes = rounds_score(&replay.course, &replay.log),
                           .date = replay.log.date,
                           .status = status_of(&shelf, &replay)};
        memcpy(record->track.info.name, replay.course.name, sizeof replay.course.name);
        memcpy(record->track.builtin, replay.course.builtin, sizeof replay.course.builtin);
        memcpy(record->driver, replay.log.names[0], sizeof record->driver);
        roundfile_free(&replay);
    }
    folder_list_free(&files);
    shelf_close(&shelf);
}
