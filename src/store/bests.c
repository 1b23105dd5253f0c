#include "store/bests.h"

#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/file.h"
#include "os/folder.h"
#include "store/guests.h"

enum { LONG_TRIAL_BYTES = 200 << 10, FINGERPRINT_DIGITS = 16 };

typedef struct {
    const BestKind *kind;
    Best *best;
} Reading;

static bool open_bests(LockedDir *dir, Store *store, const BestKind *kind, bool to_write)
{
    return locked_dir_open(dir, store, ROOT_DATA, kind->folder, "records", to_write);
}

static Path name_of(const Path *stem, int rules)
{
    return path_format("%s-r%d.replay", stem->text, rules);
}

static bool read_best(void *into, Source source, Error *error)
{
    const Reading *const reading = into;
    if (!reading->kind->read(reading->best, source, error))
        return false;
    const Merit merit = reading->kind->merit(reading->best);
    if (merit.score > 0 && locked_dir_is_named(source, name_of(&merit.stem, merit.rules).text))
        return true;
    reading->kind->release(reading->best);
    return FAIL(error, "%s: it is not the record that its name says", source.name);
}

static FileState fetch(LockedDir *dir, const BestKind *kind, const char *name, Best *best)
{
    return locked_dir_read(dir, name, ENVELOPE_BYTES_MAX, read_best, &(Reading){kind, best});
}

void bests_prepare(Store *store, const BestKind *kind)
{
    LockedDir dir;
    if (!open_bests(&dir, store, kind, true))
        return;
    if (!guests_may_write(store, dir.folder.text, "", LONG_TRIAL_BYTES, &(Error){0}))
        store_report(store, "there is little room for new records; delete old ones under Records");
    locked_dir_close(&dir);
}

bool bests_exists(const LockedDir *dir, Path stem, int rules)
{
    return file_exists(locked_dir_path(dir, name_of(&stem, rules).text).text);
}

bool bests_load(Store *store, const BestKind *kind, Path stem, int rules, Best *best)
{
    LockedDir dir;
    if (!open_bests(&dir, store, kind, false))
        return false;
    bool found = false;
    for (; rules >= 0 && !found; rules--)
        found = fetch(&dir, kind, name_of(&stem, rules).text, best) == FILE_READ;
    locked_dir_close(&dir);
    return found;
}

static bool beats_stored(LockedDir *dir, const RecordClaim *claim, const char *name)
{
    Best old;
    const FileState state = fetch(dir, claim->kind, name, &old);
    if (state != FILE_READ)
        return state == FILE_ABSENT;
    const int score = claim->kind->merit(&old).score;
    claim->kind->release(&old);
    return claim->merit.score < score;
}

void bests_save(Store *store, RecordClaim *claim)
{
    LockedDir dir;
    if (claim->merit.score > 0 && open_bests(&dir, store, claim->kind, true)) {
        const Path name = name_of(&claim->merit.stem, claim->merit.rules);
        if (beats_stored(&dir, claim, name.text) &&
            locked_dir_write(&dir, name.text, &claim->replay))
            locked_dir_link(&dir, claim->link.text, claim->target.text);
        locked_dir_close(&dir);
    }
    buffer_free(&claim->replay);
}

void bests_list(Store *store, const BestKind *kind, Records *records)
{
    LockedDir dir;
    if (!open_bests(&dir, store, kind, false))
        return;
    FolderList files = store_list(store, dir.folder.text, "*.replay");
    for (size_t i = 0; i < files.count; i++) {
        Best best;
        if (fetch(&dir, kind, files.names[i], &best) != FILE_READ)
            continue;
        records->items =
            memory_reserve(records->items, records->count + 1, &records->capacity, sizeof(Record));
        const int rules = kind->merit(&best).rules;
        records->items[records->count] = kind->summarise(&dir, &best);
        records->items[records->count].rules = rules;
        records->items[records->count++].path = locked_dir_path(&dir, files.names[i]);
        kind->release(&best);
    }
    folder_list_free(&files);
    locked_dir_close(&dir);
}

static void remove_unused_link(Store *store, const char *folder, const char *record_name)
{
    FolderList files =
        store_list(store, folder, path_format("%.*s[-.]*", FINGERPRINT_DIGITS, record_name).text);
    char first = '\0';
    if (files.count == 1 && files.names[0][FINGERPRINT_DIGITS] == '.') {
        const Path link = path_format("%s/%s", folder, files.names[0]);
        if (readlink(link.text, &first, 1) > 0)
            (void)unlink(link.text);
    }
    folder_list_free(&files);
}

bool bests_delete(Store *store, const char *path, Error *error)
{
    const Path folder = path_folder(path);
    const int lock = folder_lock(folder.text, error);
    const bool deleted = lock >= 0 && file_delete(path, error);
    if (deleted)
        remove_unused_link(store, folder.text, text_file_name(path));
    folder_unlock(lock);
    return deleted;
}

RecordStatus bests_status(bool track_present, bool track_same, int rules_ahead)
{
    if (track_present && !track_same)
        return RECORD_EDITED_TRACK;
    if (rules_ahead != 0)
        return rules_ahead < 0 ? RECORD_OLDER_RULES : RECORD_NEWER_RULES;
    return track_present ? RECORD_CURRENT : RECORD_MISSING_TRACK;
}

const char *bests_status_name(RecordStatus status)
{
    static const char *const names[] = {[RECORD_CURRENT] = "current",
                                        [RECORD_OLDER_RULES] = "older rules",
                                        [RECORD_NEWER_RULES] = "newer rules",
                                        [RECORD_EDITED_TRACK] = "edited track",
                                        [RECORD_MISSING_TRACK] = "missing track"};
    return names[status];
}
