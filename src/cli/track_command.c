#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/track_report.h"
#include "cli/track_source.h"
#include "os/clock.h"
#include "os/file.h"
#include "track/trackfile.h"
#include "ui/label.h"
#include "workshop/generate/generate.h"
#include "workshop/import/circuit.h"
#include "workshop/import/import.h"

static void describe(const char *name, const Track *track)
{
    Label vehicles = {""};
    for (int i = 0; i < track->info.vehicle_count; i++)
        vehicles = label_format("%s %s", vehicles.text, track->info.vehicles[i]->name);
    printf("%-10s %5.0f m  %-6s %s\n", name, track->length,
           track->info.world.width > 0 ? "torus" : "flat", vehicles.text);
}

/* When piped, only the names go to standard output, and errors to standard error. */
static bool list(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    (void)arguments;
    (void)operand;
    OwnTracks own = own_tracks_list(app->store);
    const bool for_eyes = isatty(STDOUT_FILENO);
    for (int i = 0; i < track_source_count(&own); i++) {
        const char *const name = track_source_name(&own, i);
        const TrackSource source = track_source_at(&own, i);
        Track track = {0};
        const bool ok = (!for_eyes && source.kind != TRACK_SOURCE_FILE) ||
                        track_source_load(&track, &source, error);
        if (!for_eyes)
            printf("%s\n", name);
        else if (ok)
            describe(name, &track);
        else
            printf("%-10s broken: %s\n", name, error->text);
        if (!for_eyes && !ok)
            store_report(app->store, "%s", error->text);
        track_free(&track);
    }
    own_tracks_free(&own);
    return true;
}

static bool load(Track *track, TrackSource *source, const Arguments *arguments, Store *store,
                 Error *error)
{
    source->import = arguments->import;
    if (!track_source_open(track, source, store, error))
        return false;
    const bool ok = race_setup_turn(arguments->race, track, error);
    if (!ok)
        track_free(track);
    return ok;
}

static bool show(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    TrackSource source;
    Track track;
    if (!track_source_find(&source, app->store, operand, error) ||
        !load(&track, &source, arguments, app->store, error))
        return false;
    track_report_show(stdout, &track);
    track_free(&track);
    return true;
}

static bool check_text(Source source, Error *error)
{
    Inspection *const inspection = inspect_source(source);
    const Track *const track = &inspection->track;
    const Faults *const faults = &inspection->faults;
    if (track->station_count > 0)
        track_report_summary(stdout, track);
    for (int i = 0; i < track->info.vehicle_count && track->station_count > 0; i++)
        track_report_lap(stdout, track->info.vehicles[i], inspection->laps[i]);
    (void)fflush(stdout);
    for (int i = 0; i < faults->count; i++) {
        Error fault = faults->items[i].error;
        error_locate(&fault, source.name, faults->items[i].line);
        (void)fprintf(stderr, "hairpin: %s\n", fault.text);
    }
    const bool passed = inspect_passed(inspection);
    for (int i = 0; passed && i < track->info.vehicle_count; i++)
        track_report_medals(stdout, track, track->info.vehicles[i]);
    if (passed)
        printf("No faults\n");
    else if (faults->count == FAULTS_MAX)
        error_set(error, "%.400s: stopped after %d faults", source.name, FAULTS_MAX);
    else if (inspection->cut_short)
        *error = inspection->error;
    else
        error_set(error, "%.400s: %d fault%s", source.name, faults->count,
                  text_plural(faults->count));
    inspect_free(inspection);
    return passed;
}

/* Takes the track over. */
static bool check_made(Track *track, const char *name, Error *error)
{
    const bool ok = check_text((Source){name, track->text, track->text_size}, error);
    track_free(track);
    return ok;
}

static bool check_file(Store *store, const Arguments *arguments, Source source, Error *error)
{
    if (!circuit_is(source))
        return track_source_refuse_import(arguments->import, error) && check_text(source, error);
    Track track;
    Buffer report = {0};
    const bool ok = import_track(&track, source, arguments->import, &report, error);
    track_source_warn(store, source.name, &report);
    buffer_free(&report);
    return ok && check_made(&track, path_format("%s, as imported", source.name).text, error);
}

typedef bool FileAction(Store *store, const Arguments *arguments, Source source, Error *error);

/* "-" is standard input. */
static bool with_file(Store *store, const Arguments *arguments, const char *path,
                      FileAction *action, Error *error)
{
    FileData data;
    path = strcmp(path, "-") != 0 ? path : NULL;
    const bool ok = file_read(path, TRACKFILE_BYTES_MAX, &data, error) &&
                    action(store, arguments, file_source(path, data), error);
    free(data.bytes);
    return ok;
}

static bool check(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    TrackSource source = track_source_file(operand);
    if (strcmp(operand, "-") != 0 && !track_source_find(&source, app->store, operand, error))
        return false;
    if (source.kind == TRACK_SOURCE_FILE)
        return with_file(app->store, arguments, source.path.text, check_file, error);
    Track track;
    return load(&track, &source, arguments, NULL, error) && check_made(&track, operand, error);
}

/* Takes the track over. */
static void deliver(Track *track)
{
    const Vehicle *const vehicle = track->info.vehicles[0];
    track_report_summary(stderr, track);
    track_report_lap(stderr, vehicle, inspect_lap(track, vehicle));
    (void)fwrite(track->text, 1, track->text_size, stdout);
    track_free(track);
}

static bool import_file(Store *store, const Arguments *arguments, Source source, Error *error)
{
    (void)store;
    ImportWish wish = arguments->import;
    wish.reverse = arguments->race.reverse;
    Track track;
    Buffer report = {0};
    if (!import_track(&track, source, wish, &report, error)) {
        Error as_track;
        if (trackfile_read(&track, source, &as_track)) {
            error_set(error, "%.400s: this is a track file already", source.name);
            track_free(&track);
        }
        return false;
    }
    (void)fwrite(report.bytes, 1, report.size, stderr);
    buffer_free(&report);
    deliver(&track);
    return true;
}

static bool import(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    return with_file(app->store, arguments, operand, import_file, error);
}

static bool generate(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    enum { FRESH_SEEDS = 1000000 };
    (void)app;
    (void)operand;
    (void)error;
    const uint64_t seed = arguments->race.has_seed ? arguments->race.seed
                                                   : rng_next(&(Rng){clock_seed()}) % FRESH_SEEDS;
    Track track = generate_track((Recipe){seed, arguments->length, arguments->world});
    (void)fprintf(stderr, "Seed %" PRIu64 "\n", seed);
    deliver(&track);
    return true;
}

static const struct {
    const char *name;
    const char *needs; /* its operand, or NULL */
    unsigned groups;
    CommandRun *run;
} ACTIONS[] = {
    {"list", NULL, 0, list},
    {"show", "a track", GROUP_IMPORT | GROUP_REVERSE, show},
    {"check", "a track", GROUP_IMPORT, check},
    {"import", "a CSV, GeoJSON, GPX or KML file", GROUP_IMPORT | GROUP_REVERSE, import},
    {"generate", NULL, GROUP_GENERATE | GROUP_SEED, generate},
};

static const char *action_name(int index)
{
    return index < COUNT_OF(ACTIONS) ? ACTIONS[index].name : NULL;
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    if (operand == NULL)
        return FAIL_USAGE(
            error, "'track' needs an action; choose from list, show, check, import, generate");
    const int index = arguments_find(action_name, "action", operand, error);
    if (index < 0)
        return false;
    const Label command = label_format("track %s", ACTIONS[index].name);
    return arguments_check_object(arguments, command.text, ACTIONS[index].needs, error) &&
           arguments_check_groups(arguments, ACTIONS[index].groups, command.text, error) &&
           ACTIONS[index].run(app, arguments, arguments->operands[2], error);
}

const Command track_command = {
    .name = "track",
    .operand = "ACTION [TRACK]",
    .groups = GROUP_IMPORT | GROUP_REVERSE | GROUP_GENERATE | GROUP_SEED,
    .run = run,
    .summary = "Work on tracks: list, show, check, import or generate",
};
