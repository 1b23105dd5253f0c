#include "cli/race_setup.h"

#include <stdlib.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "store/cups.h"
#include "store/laps.h"
#include "track/builtin.h"
#include "workshop/medals.h"

Track entry_builtin(int index)
{
    Track track;
    Error error;
    if (!builtin_read(&track, index, &error))
        abort();
    return track;
}

bool entry_check(const Options *options, const Track *track, Error *error)
{
    const Vehicle *const vehicle = options->vehicle;
    if (options->tuning != TUNING_SPORT)
        return FAIL_USAGE(error, "only the sport tuning is raced; 'hairpin drive' has the classic");
    if (options->friction != OPTION_UNSET)
        return FAIL_USAGE(error, "--friction cannot be chosen in a race; 'hairpin drive' has it");
    if (track != NULL && track->info.air && !options->trial)
        return FAIL_USAGE(error, "%s is an air course; 'hairpin fly' has it", track->info.name);
    if (vehicle != NULL && vehicle->flies && (track == NULL || !track->info.air))
        return FAIL_USAGE(error, "the %s does not race on the ground; 'hairpin fly' has it",
                          vehicle->name);
    if (vehicle != NULL && vehicle->launched)
        return FAIL_USAGE(error, "the %s cannot race; 'hairpin drive' has it", vehicle->name);
    if (vehicle == NULL || track == NULL || plan_allows(&track->info, vehicle))
        return true;
    error_set(error, "%s is not a track for the %s; choose from", track->info.name, vehicle->name);
    for (int i = 0; i < track->info.vehicle_count; i++)
        error_append(error, "%s %s", i > 0 ? "," : "", track->info.vehicles[i]->name);
    error->usage = true;
    return false;
}

Options entry_settle(const Options *options, int rivals)
{
    Options settled = *options;
    if (settled.rivals == OPTION_UNSET)
        settled.rivals = rivals;
    if (!settled.has_seed && !settled.headless)
        settled.seed = clock_seed();
    return settled;
}

RaceSpec entry_rules(const Options *options, const Track *track)
{
    const TrackInfo *const info = &track->info;
    const Vehicle *const vehicle =
        plan_allows(info, options->vehicle) ? options->vehicle : info->vehicles[0];
    const int laps = options->laps > 0 ? options->laps : info->laps;
    return race_spec_with_bots(
        options->trial
            ? race_spec_trial(track, vehicle, laps)
            : race_spec_circuit(track, vehicle, greater_int(0, options->rivals) + 1, laps),
        options->difficulty, options->seed);
}

const char *entry_name(const Options *options, int entrant)
{
    return entrant == FIELD_PLAYER ? options->name : field_rival_name(entrant);
}

void entry_record(Recording *recording, const Options *options, const Field *field)
{
    recording_start(recording, &field->race);
    recording->seed = options->seed;
    recording->date = clock_wall();
    recording->player = field->player;
    for (int i = 0; i < recording->run_count; i++) {
        Run *const run = &recording->runs[i];
        run->entrant = field->entrants[i];
        text_copy_printable(run->name, sizeof run->name, entry_name(options, run->entrant));
    }
}

Trial entry_trial(Store *store, const Track *track, const Vehicle *vehicle)
{
    Trial trial = {.medals = medals_for(track, vehicle)};
    Replay record;
    if (laps_load(store, track, vehicle, &record)) {
        (void)ghost_take(&trial.best, &record.recording, track);
        trial.outdated = record.recording.rules != RACE_RULES;
        replayfile_free(&record);
    }
    return trial;
}

Label entry_record_score(const Record *record)
{
    return record->strokes > 0
               ? label_format("%d shot%s", record->strokes, record->strokes > 1 ? "s" : "")
               : label_time(record->time, 3);
}

Medal entry_record_medal(const Record *record)
{
    if (record->strokes > 0)
        return MEDAL_NONE;
    if (record->status != RECORD_CURRENT && record->status != RECORD_MISSING_TRACK)
        return MEDAL_NONE;
    const Medals medals = medals_for(&record->track, record->vehicle);
    return trial_medal(&medals, record->time);
}

Options entry_round(const Options *options, int round, Path *record)
{
    Options current = *options;
    current.seed += (uint64_t)round;
    const char *const path = options->record;
    if (path == NULL || (file_exists(path) && !file_is_plain(path)))
        return current;
    const char *const dot = strrchr(path, '.');
    const bool has_ending = dot != NULL && dot > path && dot[-1] != '/' && strchr(dot, '/') == NULL;
    const int stem = (int)(has_ending ? (size_t)(dot - path) : strlen(path));
    *record = path_format("%.*s-%d%s", stem, path, round + 1, path + stem);
    current.record = record->text;
    return current;
}

int entry_cup_in_progress(const Options *options)
{
    SavedCup saved;
    for (int i = 0; builtin_cup_name(i) != NULL && !options->autopilot; i++)
        if (cups_load(options->store, builtin_cup_name(i), &saved))
            return i;
    return 0;
}
