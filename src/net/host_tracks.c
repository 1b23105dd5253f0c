#include "net/host_tracks.h"

#include <stdlib.h>

#include "base/text.h"
#include "os/file.h"
#include "track/trackfile.h"
#include "workshop/import/circuit.h"
#include "workshop/import/import.h"

static void add(HostTracks *tracks, HostTrack track, Source text)
{
    track.vote = vote_for_file(text);
    buffer_add(&track.text, text.bytes, text.size);
    tracks->items[tracks->count++] = track;
}

static bool load_text(HostTracks *tracks, const char *file, Source text, Error *error)
{
    Track imported = {0};
    if (circuit_is(text)) {
        if (!import_track(&imported, text, (ImportWish){0}, NULL, error))
            return false;
        text = (Source){text.name, imported.text, imported.text_size};
    }
    HostTrack track = {0};
    text_copy_printable(track.file, sizeof track.file,
                        path_format("%.*s", (int)circuit_stem_length(file), file).text);
    const bool ok = vote_check_file(text, &track.name, error);
    if (ok)
        add(tracks, track, text);
    track_free(&imported);
    return ok;
}

static void load_file(HostTracks *tracks, const char *folder, const char *file, Store *store)
{
    const Path path = path_format("%s/%s", folder, file);
    if (circuit_stem_length(file) == 0 || file[0] == '.' || !file_is_plain(path.text))
        return;
    FileData data = {0};
    Error error;
    if (tracks->count == HOST_TRACKS_MAX)
        store_report(store, "%s is not offered: a host may have %d tracks", path.text,
                     HOST_TRACKS_MAX);
    else if (!file_read(path.text, TRACKFILE_BYTES_MAX, &data, &error) ||
             !load_text(tracks, file, (Source){file, data.bytes, data.size}, &error))
        store_report(store, "%s is not offered: %s", path.text, error.text);
    free(data.bytes);
}

void host_tracks_load(HostTracks *tracks, const char *folder, Store *store)
{
    if (!file_exists(folder))
        store_report(store, "%s: there is no such folder of tracks", folder);
    FolderList files = store_list(store, folder, "*");
    for (size_t i = 0; i < files.count; i++)
        load_file(tracks, folder, files.names[i], store);
    folder_list_free(&files);
}

static void code_track(Codec *codec, HostTrack *track, Source *text)
{
    codec_text(codec, track->file, sizeof track->file);
    codec_text(codec, track->name.text, sizeof track->name.text);
    vote_code_text(codec, text);
}

void host_tracks_write(const HostTracks *tracks, int index, Codec *codec)
{
    HostTrack track = index < tracks->count ? tracks->items[index] : (HostTrack){0};
    Source text = vote_text(&track.text);
    code_track(codec, &track, &text);
}

bool host_tracks_take(HostTracks *tracks, Codec *codec)
{
    HostTrack track = {0};
    Source text;
    code_track(codec, &track, &text);
    if (text.size > 0 && tracks->count < HOST_TRACKS_MAX)
        add(tracks, track, text);
    return text.size > 0;
}

const HostTrack *host_tracks_find(const HostTracks *tracks, Vote vote)
{
    for (int i = 0; i < tracks->count; i++)
        if (vote_same(tracks->items[i].vote, vote))
            return &tracks->items[i];
    return NULL;
}

const HostTrack *host_tracks_named(const HostTracks *tracks, const char *name)
{
    const HostTrack *titled = NULL;
    for (const HostTrack *track = tracks->items; track < tracks->items + tracks->count; track++) {
        if (text_same(track->file, name))
            return track;
        titled = titled == NULL && text_same(track->name.text, name) ? track : titled;
    }
    return titled;
}

void host_tracks_free(HostTracks *tracks)
{
    for (; tracks->count > 0; tracks->count--)
        buffer_free(&tracks->items[tracks->count - 1].text);
}
