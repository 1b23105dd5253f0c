#include "cli/track_source.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "track/builtin.h"
#include "track/catalogue.h"
#include "track/daily.h"
#include "track/trackfile.h"
#include "workshop/generate/generate.h"
#include "workshop/import/circuit.h"
#include "workshop/import/import.h"

enum { OWN_NAMES_TOLD = 8 };

int origin_count(const OwnTracks *own)
{
    return names_count(builtin_track_name) + 1 + own->count;
}

const char *origin_name(const OwnTracks *own, int index)
{
    const int builtins = names_count(builtin_track_name);
    if (index < builtins)
        return builtin_track_name(index);
    return index == builtins ? DAILY_TODAY : own->items[index - builtins - 1].name;
}

Origin origin_file(const char *path)
{
    return (Origin){.kind = ORIGIN_FILE, .path = path_format("%s", path)};
}

Origin origin_at(const OwnTracks *own, int index)
{
    const int builtins = names_count(builtin_track_name);
    if (index < builtins)
        return (Origin){.kind = ORIGIN_BUILTIN, .number = index};
    if (index == builtins)
        return (Origin){.kind = ORIGIN_DAILY, .number = daily_day_at(clock_wall())};
    return origin_file(own_tracks_path(own, index - builtins - 1).text);
}

/* The error already lists the built-in names. */
static bool find_file(Origin *origin, const OwnTracks *own, const char *name, Error *error)
{
    const int index = file_is_plain(name) ? -1 : own_tracks_find(own, name);
    *origin = origin_file(index >= 0 ? own_tracks_path(own, index).text : name);
    if (index >= 0 || strpbrk(name, "/.") != NULL || file_exists(name))
        return origin->path.text[0] != '\0' || FAIL(error, "%.60s...: the path is too long", name);
    error_append(error, ", " DAILY_TODAY);
    for (int i = 0; i < lesser_int(own->count, OWN_NAMES_TOLD); i++)
        error_append(error, ", %.40s", own->items[i].name);
    error_append(error, "%s, or give the path of a track file",
                 own->count > OWN_NAMES_TOLD ? " and the rest of 'hairpin track list'" : "");
    error->usage = true;
    return false;
}

bool origin_find(Origin *origin, Store *store, const char *name, Error *error)
{
    const int air = name != NULL ? names_index(builtin_air_name, name) : -1;
    const int road = name != NULL ? names_find(builtin_track_name, "track", name, error) : 0;
    const int index = air >= 0 ? builtin_first(BUILTIN_AIR) + air : road;
    *origin = (Origin){.kind = ORIGIN_BUILTIN, .number = index};
    if (index >= 0)
        return true;
    *origin = (Origin){.kind = ORIGIN_DAILY, .number = daily_day_at(clock_wall())};
    if (text_same(name, DAILY_TODAY) || daily_day(name, &origin->number))
        return true;
    OwnTracks own = own_tracks_list(strchr(name, '/') == NULL ? store : NULL);
    const bool found = find_file(origin, &own, name, error);
    own_tracks_free(&own);
    return found;
}

bool origin_find_air(Origin *origin, Store *store, const char *name, Error *error)
{
    name = name != NULL ? name : builtin_air_name(0);
    if (origin_find(origin, store, name, error))
        return true;
    if (error->usage && names_find(builtin_air_name, "course", name, error) < 0) {
        error_append(error, ", or give the path of a course file");
        error->usage = true;
    }
    return false;
}

const char *origin_path(const Origin *origin)
{
    return origin->kind == ORIGIN_FILE ? origin->path.text : NULL;
}

bool origin_refuse_import(const Options *options, Error *error)
{
    return options == NULL || (options->scale <= 0 && options->width <= 0) ||
           FAIL_USAGE(error, "%s applies only to a circuit that is imported from CSV or GeoJSON",
                      options->scale > 0 ? "--scale" : "--width");
}

static bool load_source(Track *track, Source source, const Options *options, Error *error)
{
    if (!circuit_is(source))
        return origin_refuse_import(options, error) && trackfile_read(track, source, error);
    const FitWish wish = options != NULL ? (FitWish){options->scale, options->width} : (FitWish){0};
    return import_track(track, source, wish, NULL, error);
}

bool origin_load(Track *track, const Origin *origin, const Options *options, Error *error)
{
    *track = (Track){0};
    if (origin->kind != ORIGIN_FILE && !origin_refuse_import(options, error))
        return false;
    if (origin->kind == ORIGIN_BUILTIN)
        return catalogue_read(track, origin->number, error);
    if (origin->kind == ORIGIN_DAILY) {
        *track = generate_daily(origin->number);
        return true;
    }
    FileData data;
    const bool ok = file_read(origin->path.text, TRACKFILE_BYTES_MAX, &data, error) &&
                    load_source(track, file_source(origin->path.text, data), options, error);
    free(data.bytes);
    if (!ok)
        *track = (Track){0};
    return ok;
}
