#include "store/own_tracks.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/names.h"
#include "base/text.h"
#include "os/file.h"
#include "os/folder.h"
#include "track/builtin.h"
#include "track/daily.h"
#include "workshop/import/circuit.h"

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
    OwnTracks tracks = {0};
    if (store == NULL || store->data.text[0] == '\0')
        return tracks;
    tracks.folder = path_format("%s/tracks", store->data.text);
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
