#include "modes/race/personal_best.h"

#include "store/laps.h"
#include "workshop/medals.h"

Trial personal_best_trial(Store *store, const Track *track, const Vehicle *vehicle)
{
    Trial trial = {.medals = medals_for(track, vehicle)};
    Replay record;
    if (laps_load(store, track, vehicle, &record)) {
        (void)ghost_take(&trial.best, &record.recording, track);
        trial.outdated = record.recording.rules != race_spec_rules(track);
        replayfile_free(&record);
    }
    return trial;
}

Label personal_best_score(const Record *record)
{
    return record->strokes > 0
               ? label_format("%d shot%s", record->strokes, record->strokes > 1 ? "s" : "")
               : label_time(record->time, 3);
}

Medal personal_best_medal(const Record *record)
{
    if (record->strokes > 0)
        return MEDAL_NONE;
    if (record->status != RECORD_CURRENT && record->status != RECORD_MISSING_TRACK)
        return MEDAL_NONE;
    const Medals medals = medals_for(&record->track, record->vehicle);
    return trial_medal(&medals, record->time);
}
