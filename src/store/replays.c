#include "store/replays.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/save.h"
#include "store/locked_dir.h"

static const char FOLDER[] = "replays";
enum { SLUG_SIZE = 24 };

bool replays_read(Replay *replay, const char *path, Error *error)
{
    FileData data;
    const bool ok = file_read(path, ENVELOPE_BYTES_MAX, &data, error) &&
                    replayfile_read(replay, file_source(path, data), error);
    free(data.bytes);
    return ok;
}

bool replays_write(const char *path, const Track *track, const Recording *recording, Error *error)
{
    Buffer contents = {0};
    replayfile_write(&contents, track, recording);
    const bool ok = save_file(path, &contents, error);
    buffer_free(&contents);
    return ok;
}

/* A track's name may hold anything, so only its ASCII letters and digits go into a file name. */
Path replays_stem(int64_t date, const char *place, const char *kind)
{
    char slug[SLUG_SIZE];
    text_simplify(slug, sizeof slug, place);
    return path_format("%s-%s-%s", clock_date(date, true).text, *slug != '\0' ? slug : "track",
                       kind);
}

Path replays_stem_of(const Track *track, const Recording *recording)
{
    return replays_stem(recording->date, track->info.name,
                        path_format("%s-%s", recording_vehicle(recording)->name,
                                    recording->format == FORMAT_CIRCUIT
                                        ? "race"
                                        : race_spec_format(recording->format)->name)
                            .text);
}

Path replays_keep_bytes(Store *store, const Buffer *replay, const char *stem)
{
    LockedDir dir;
    if (!locked_dir_open(&dir, store, ROOT_DATA, FOLDER, FOLDER, true))
        return (Path){""};
    Path name = path_format("%s.replay", stem);
    for (int copy = 2; file_exists(locked_dir_path(&dir, name.text).text); copy++)
        name = path_format("%s_%d.replay", stem, copy);
    const bool saved = locked_dir_write(&dir, name.text, replay);
    locked_dir_close(&dir);
    return saved ? locked_dir_path(&dir, name.text) : (Path){""};
}

Path replays_path(const Store *store, const char *name)
{
    return store_data_path(store, path_format("%s/%s", FOLDER, name).text);
}

FolderList replays_list(Store *store)
{
    return store_list(store, replays_path(store, "").text, "*.replay");
}
