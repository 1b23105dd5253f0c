#include "store/laps.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "os/file.h"
#include "track/builtin.h"
#include "track/daily.h"
#include "track/trackfile.h"
#include "workshop/import/circuit.h"

static Path stem_of(const Track *track, const Vehicle *vehicle)
{
    return path_format("%016" PRIx64 "-%s", track->fingerprint, vehicle->name);
}

static Path link_of(const Track *track)
{
    return path_format("%016" PRIx64 ".track", track->fingerprint);
}

int laps_time(const Recording *recording)
{
    const int lap = recording_best_lap(recording, recording->player);
    return lap >= 0 ? recording_lap_time(recording, recording->player, lap) : 0;
}

static Merit merit_of(const Track *track, const Recording *recording)
{
    return (Merit){stem_of(track, recording_vehicle(recording)), recording->rules,
                   laps_time(recording)};
}

static bool is_unchanged(const Track *then, int builtin, const char *path)
{
    if (builtin >= 0)
        return circuit_matches(builtin_source(builtin), then);
    Error ignored;
    FileData data;
    const bool same = file_read(path, TRACKFILE_BYTES_MAX, &data, &ignored) &&
                      circuit_matches(file_source(path_resolve(path).text, data), then);
    free(data.bytes);
    return same;
}

/* A lap under older rules that still run stands until one is set under today's. */
static int rules_ahead(const LockedDir *dir, const Replay *replay)
{
    const Merit merit = merit_of(&replay->track, &replay->recording);
    const int today = race_spec_rules(&replay->track);
    const bool stands = merit.rules < today && race_spec_can_run(merit.rules) &&
                        !bests_exists(dir, merit.stem, today);
    return stands ? 0 : merit.rules - today;
}

static RecordStatus status_of(const LockedDir *dir, const Replay *replay)
{
    const Track *const then = &replay->track;
    const int builtin = names_index(builtin_name, then->builtin);
    const Path link = locked_dir_path(dir, link_of(then).text);
    int day = 0;
    const bool daily = daily_day(then->builtin, &day);
    const bool present = daily || builtin >= 0 || file_is_plain(link.text);
    return bests_status(present, daily || (present && is_unchanged(then, builtin, link.text)),
                        rules_ahead(dir, replay));
}

static bool read_lap(Best *best, Source source, Error *error)
{
    return replayfile_read(&best->race, source, error);
}

static Merit merit(const Best *best)
{
    return merit_of(&best->race.track, &best->race.recording);
}

static Record summarise(const LockedDir *dir, Best *best)
{
    const Recording *const recording = &best->race.recording;
    const int player = recording->player;
    Record record = {.track = best->race.track,
                     .vehicle = recording_vehicle(recording),
                     .time = merit(best).score,
                     .date = recording->date,
                     .status = status_of(dir, &best->race)};
    best->race.track = (Track){0};
    memcpy(record.driver, recording->runs[player].name, sizeof record.driver);
    for (int i = 0; i < RECORDING_SECTORS; i++)
        (void)recording_sector(recording, player, recording_best_lap(recording, player), i,
                               &record.sectors[i]);
    return record;
}

static void release(Best *best)
{
    replayfile_free(&best->race);
}

const BestKind laps_kind = {"records", read_lap, merit, summarise, release};

bool laps_load(Store *store, const Track *track, const Vehicle *vehicle, int rules, Replay *replay)
{
    Best best;
    if (!bests_load(store, &laps_kind, stem_of(track, vehicle), rules, &best))
        return false;
    *replay = best.race;
    return true;
}

RecordClaim laps_claim(const Track *track, const char *track_path, const Recording *recording)
{
    RecordClaim claim = {
        .kind = &laps_kind, .merit = merit_of(track, recording), .link = link_of(track)};
    if (track_path != NULL && track->builtin[0] == '\0')
        claim.target = path_resolve(track_path);
    replayfile_write(&claim.replay, track, recording);
    return claim;
}
