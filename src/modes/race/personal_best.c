#include "modes/race/personal_best.h"

#include "store/laps.h"
#include "workshop/medals.h"

static void recall_old_best(Trial *trial, Store *store, const Track *track, const Vehicle *vehicle)
{
    Replay record;
    if (!laps_load(store, track, vehicle, race_spec_rules(track) - 1, &record))
        return;
    const Medals medals = medals_for(track, vehicle, record.recording.rules);
    trial->old_time = laps_time(&record.recording);
    trial->old_medal = trial_medal(&medals, trial->old_time);
    replayfile_free(&record);
}

Trial personal_best_trial(Store *store, const Track *track, const Vehicle *vehicle)
{
    const int rules = race_spec_rules(track);
    Trial trial = {.medals = medals_for(track, vehicle, rules)};
    Replay record;
    if (laps_load(store, track, vehicle, rules, &record)) {
        (void)ghost_take(&trial.best, &record.recording, track);
        trial.outdated = record.recording.rules != rules;
        replayfile_free(&record);
    }
    recall_old_best(&trial, store, track, vehicle);
    return trial;
}

BestLap personal_best_overall(Store *store, const Track *track)
{
    BestLap best = {0};
    for (int i = 0; i < track->info.vehicle_count; i++) {
        const Vehicle *const vehicle = track->info.vehicles[i];
        Replay record;
        if (!laps_load(store, track, vehicle, race_spec_rules(track), &record))
            continue;
        Trial trial = personal_best_trial(store, track, vehicle);
        const BestLap lap = {vehicle, trial_medal_held(&trial), laps_time(&record.recording)};
        if (best.vehicle == NULL || lap.medal > best.medal ||
            (lap.medal == best.medal && lap.time < best.time))
            best = lap;
        trial_free(&trial);
        replayfile_free(&record);
    }
    return best;
}

Label personal_best_score(const Record *record)
{
    return record->strokes > 0
               ? label_format("%d shot%s", record->strokes, record->strokes > 1 ? "s" : "")
               : label_time(record->time, 3);
}

Medal personal_best_medal(const Record *record)
{
    if (record->strokes > 0 || record->status == RECORD_EDITED_TRACK)
        return MEDAL_NONE;
    const Medals medals = medals_for(&record->track, record->vehicle, record->rules);
    return trial_medal(&medals, record->time);
}

const char *personal_best_remark(const Record *record)
{
    if (record->status != RECORD_CURRENT)
        return bests_status_name(record->status);
    const bool old = record->strokes == 0 && record->rules < race_spec_rules(&record->track);
    return old ? bests_status_name(RECORD_OLDER_RULES) : "";
}
