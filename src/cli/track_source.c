#include "cli/track_source.h"

#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "track/builtin.h"
#include "track/daily.h"
#include "track/trackfile.h"
#include "workshop/generate/generate.h"
#include "workshop/import/circuit.h"
#include "workshop/import/import.h"

enum { OWN_NAMES_TOLD = 8 };

int track_source_count(const OwnTracks *own)
{
    return names_count(builtin_track_name) + 1 + own->count;
}

const char *track_source_name(const OwnTracks *own, int index)
{
    const int builtins = names_count(builtin_track_name);
    if (index < builtins)
        return builtin_track_name(index);
    return index == builtins ? DAILY_TODAY : own->items[index - builtins - 1].name;
}

TrackSource track_source_file(const char *path)
{
    return (TrackSource){.kind = TRACK_SOURCE_FILE, .path = path_format("%s", path)};
}

TrackSource track_source_at(const OwnTracks *own, int index)
{
    const int builtins = names_count(builtin_track_name);
    if (index < builtins)
        return (TrackSource){.kind = TRACK_SOURCE_BUILTIN, .number = index};
    if (index == builtins)
        return (TrackSource){.kind = TRACK_SOURCE_DAILY, .number = daily_day_at(clock_wall())};
    return track_source_file(own_tracks_path(own, index - builtins - 1).text);
}

/* The error already lists the built-in names. */
static bool find_file(TrackSource *source, const OwnTracks *own, const char *name, Error *error)
{
    const int index = file_is_plain(name) ? -1 : own_tracks_find(own, name);
    *source = track_source_file(index >= 0 ? own_tracks_path(own, index).text : name);
    if (index >= 0 || strpbrk(name, "/.") != NULL || file_exists(name))
        return source->path.text[0] != '\0' || FAIL(error, "%.60s...: the path is too long", name);
    error_append(error, ", " DAILY_TODAY);
    for (int i = 0; i < lesser_int(own->count, OWN_NAMES_TOLD); i++)
        error_append(error, ", %.40s", own->items[i].name);
    error_append(error, "%s, or give the path of a track file",
                 own->count > OWN_NAMES_TOLD ? " and the rest of 'hairpin track list'" : "");
    error->usage = true;
    return false;
}

bool track_source_find(TrackSource *source, Store *store, const char *name, Error *error)
{
    const int air = name != NULL ? names_index(builtin_air_name, name) : -1;
    const int road = name != NULL ? names_find(builtin_track_name, "track", name, error) : 0;
    const int index = air >= 0 ? builtin_first(BUILTIN_AIR) + air : road;
    *source = (TrackSource){.kind = TRACK_SOURCE_BUILTIN, .number = index};
    if (index >= 0)
        return true;
    *source = (TrackSource){.kind = TRACK_SOURCE_DAILY, .number = daily_day_at(clock_wall())};
    if (text_same(name, DAILY_TODAY) || daily_day(name, &source->number))
        return true;
    OwnTracks own = own_tracks_list(strchr(name, '/') == NULL ? store : NULL);
    const bool found = find_file(source, &own, name, error);
    own_tracks_free(&own);
    return found;
}

bool track_source_find_air(TrackSource *source, Store *store, const char *name, Error *error)
{
    name = name != NULL ? name : builtin_air_name(0);
    if (track_source_find(source, store, name, error))
        return true;
    if (error->usage && names_find(builtin_air_name, "course", name, error) < 0) {
        error_append(error, ", or give the path of a course file");
        error->usage = true;
    }
    return false;
}

const char *track_source_path(const TrackSource *source)
{
    return source->kind == TRACK_SOURCE_FILE ? source->path.text : NULL;
}

bool track_source_may_import(Store *store, const char *name)
{
    TrackSource source;
    Error ignored;
    if (!track_source_find(&source, store, name, &ignored) || source.kind != TRACK_SOURCE_FILE)
        return false;
    FileData data = {0};
    const bool may = !file_is_plain(source.path.text) ||
                     !file_read(source.path.text, TRACKFILE_BYTES_MAX, &data, &ignored) ||
                     circuit_is(file_source(source.path.text, data));
    free(data.bytes);
    return may;
}

bool track_source_refuse_import(ImportWish import, Error *error)
{
    const char *const option = import.scale > 0   ? "--scale"
                               : import.width > 0 ? "--width"
                               : import.unit > 0  ? "--units"
                               : import.has_lap   ? "--lap"
                                                  : NULL;
    return option == NULL ||
           FAIL_USAGE(error, "%s applies only to a circuit that is imported%s", option,
                      import.has_lap ? "; --laps sets the length of a race" : "");
}

void track_source_warn(Store *store, const char *path, const Buffer *report)
{
    const size_t skipped = strlen(OUTLINE_WARNING);
    for (size_t start = 0, end = 0; end < report->size; end++) {
        if (report->bytes[end] != '\n')
            continue;
        const char *const line = report->bytes + start;
        if (end - start > skipped && memcmp(line, OUTLINE_WARNING, skipped) == 0)
            store_report(store, "%s: warning: %.*s", text_file_name(path),
                         (int)(end - start - skipped), line + skipped);
        start = end + 1;
    }
}

static bool load_text(Track *track, Source text, ImportWish import, Store *store, Error *error)
{
    if (!circuit_is(text))
        return track_source_refuse_import(import, error) && trackfile_read(track, text, error);
    Buffer report = {0};
    const bool ok = import_track(track, text, import, &report, error);
    track_source_warn(store, text.name, &report);
    buffer_free(&report);
    return ok;
}

bool track_source_load(Track *track, const TrackSource *source, Error *error)
{
    return track_source_open(track, source, NULL, error);
}

bool track_source_open(Track *track, const TrackSource *source, Store *store, Error *error)
{
    *track = (Track){0};
    if (source->kind != TRACK_SOURCE_FILE && !track_source_refuse_import(source->import, error))
        return false;
    if (source->kind == TRACK_SOURCE_BUILTIN)
        return builtin_read(track, source->number, error);
    if (source->kind == TRACK_SOURCE_DAILY) {
        *track = generate_daily(source->number);
        return true;
    }
    FileData data;
    const bool ok =
        file_read(source->path.text, TRACKFILE_BYTES_MAX, &data, error) &&
        load_text(track, file_source(source->path.text, data), source->import, store, error);
    free(data.bytes);
    if (!ok)
        *track = (Track){0};
    return ok;
}
