#include "store/own_tracks.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/names.h"
#include "base/text.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/save.h"
#include "store/guests.h"
#include "track/builtin.h"
#include "track/daily.h"
#include "workshop/import/circuit.h"

static const char FOLDER[] = "tracks", ENDING[] = ".track";

static int compare_tracks(const void *first, const void *second)
{
    const OwnTrack *const a = first;
    const OwnTrack *const b = second;
    const int by_name = strcasecmp(a->name, b->name);
    return by_name != 0 ? by_name : strcmp(a->file, b->file);
}

static OwnTrack make_track(const char *file)
{
    const size_t size = strlen(file) + 1;
    const OwnTrack track = {memory_copy(file, size), NEW(char, size)};
    text_copy_printable(track.name, size, file);
    track.name[circuit_stem_length(track.name)] = '\0';
    return track;
}

static bool is_reserved(const char *name)
{
    int day = 0;
    return names_index(builtin_track_name, name) >= 0 || text_same(name, DAILY_TODAY) ||
           daily_day(name, &day);
}

static void settle_clashes(const OwnTracks *tracks)
{
    bool same_as_last = false;
    for (int i = 0; i < tracks->count; i++) {
        const OwnTrack *const track = &tracks->items[i];
        const bool same_as_next = i + 1 < tracks->count && text_same(track->name, track[1].name);
        if (same_as_last || same_as_next || is_reserved(track->name))
            text_copy_printable(track->name, strlen(track->file) + 1, track->file);
        same_as_last = same_as_next;
    }
}

OwnTracks own_tracks_list(Store *store)
{
    OwnTracks tracks = {.folder = store_data_path(store, FOLDER)};
    if (tracks.folder.text[0] == '\0')
        return tracks;
    save_sweep(tracks.folder.text);
    FolderList files = store_list(store, tracks.folder.text, "*");
    tracks.items = NEW(OwnTrack, files.count);
    for (size_t i = 0; i < files.count; i++)
        if (circuit_stem_length(files.names[i]) > 0 &&
            file_is_plain(path_format("%s/%s", tracks.folder.text, files.names[i]).text))
            tracks.items[tracks.count++] = make_track(files.names[i]);
    folder_list_free(&files);
    qsort(tracks.items, (size_t)tracks.count, sizeof(OwnTrack), compare_tracks);
    settle_clashes(&tracks);
    return tracks;
}

int own_tracks_find(const OwnTracks *tracks, const char *name)
{
    int loose = -1;
    for (int i = 0; i < tracks->count; i++) {
        const OwnTrack *const track = &tracks->items[i];
        if (strcmp(track->name, name) == 0 || strcmp(track->file, name) == 0)
            return i;
        if (loose < 0 && (text_same(track->name, name) || text_same(track->file, name)))
            loose = i;
    }
    return loose;
}

Path own_tracks_path(const OwnTracks *tracks, int index)
{
    return path_format("%s/%s", tracks->folder.text, tracks->items[index].file);
}

void own_tracks_free(OwnTracks *tracks)
{
    for (int i = 0; i < tracks->count; i++) {
        free(tracks->items[i].file);
        free(tracks->items[i].name);
    }
    free(tracks->items);
    *tracks = (OwnTracks){0};
}

static bool check_name(const char *name, size_t length, Error *error)
{
    if (*text_skip_blanks(name) == '\0' || length == 0)
        return FAIL(error, "a track needs a name");
    if (name[0] == '.' || strchr(name, '/') != NULL)
        return FAIL(error, "a name may not begin with a dot, or have a slash in it");
    for (const char *at = name; *at != '\0';)
        if (!text_is_printable(text_next(&at)))
            return FAIL(error, "a name may have only characters that can be shown");
    return length < PLAN_NAME_SIZE ||
           FAIL(error, "a name may have at most %d bytes", PLAN_NAME_SIZE - 1);
}

bool own_tracks_place(Store *store, const char *name, Path *path, Error *error)
{
    name += strspn(name, " ");
    size_t length = strlen(name);
    while (length > 0 && name[length - 1] == ' ')
        length--;
    if (length >= strlen(ENDING) &&
        strncasecmp(name + length - strlen(ENDING), ENDING, strlen(ENDING)) == 0)
        length -= strlen(ENDING);
    if (!check_name(name, length, error))
        return false;
    if (store_data_path(store, FOLDER).text[0] == '\0')
        return store_refuse_homeless(store, error);
    const Path file = path_format("%.*s%s", (int)length, name, ENDING);
    OwnTracks tracks = own_tracks_list(store);
    const int namesake = own_tracks_find(&tracks, file.text);
    *path = namesake >= 0 && text_same(tracks.items[namesake].file, file.text)
                ? own_tracks_path(&tracks, namesake)
                : path_format("%s/%s", tracks.folder.text, file.text);
    own_tracks_free(&tracks);
    return true;
}

bool own_tracks_holds(const Store *store, const char *path)
{
    const Path own = store_data_path(store, FOLDER);
    const Path folder = path_folder(path);
    return own.text[0] != '\0' && strchr(path, '/') != NULL &&
           (strcmp(own.text, folder.text) == 0 || file_same(own.text, folder.text));
}

bool own_tracks_save(Store *store, const char *path, const Buffer *contents, Error *error)
{
    if (!own_tracks_holds(store, path))
        return (!store_is_guest(store) || FAIL(error, "a guest saves tracks by name")) &&
               save_file(path, contents, error);
    const Path folder = store_data_path(store, FOLDER);
    const int lock = folder_make(folder.text, error) ? folder_lock(folder.text, error) : -1;
    const bool ok =
        lock >= 0 &&
        guests_may_write(store, folder.text, text_file_name(path), contents->size, error) &&
        save_file(path, contents, error);
    if (lock >= 0)
        folder_unlock(lock);
    return ok;
}
