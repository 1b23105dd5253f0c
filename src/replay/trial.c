#include "replay/trial.h"

const char *trial_medal_name(Medal medal)
{
    static const char *const names[MEDAL_COUNT] = {[MEDAL_NONE] = "",
                                                   [MEDAL_BRONZE] = "bronze",
                                                   [MEDAL_SILVER] = "silver",
                                                   [MEDAL_GOLD] = "gold",
                                                   [MEDAL_AUTHOR] = "author"};
    return names[medal];
}

Medal trial_medal(const Medals *medals, int time)
{
    for (int medal = MEDAL_AUTHOR; medal > MEDAL_NONE && time != 0; medal--)
        if (time <= medals->times[medal])
            return (Medal)medal;
    return MEDAL_NONE;
}

Medal trial_next_medal(const Medals *medals, Medal held)
{
    return held < MEDAL_AUTHOR && medals->times[held + 1] > 0 ? (Medal)(held + 1) : held;
}

int trial_best_time(const Trial *trial)
{
    return trial->outdated ? 0 : trial->best.time;
}

Medal trial_medal_with(const Trial *trial, int best_time)
{
    const Medal medal = trial_medal(&trial->medals, best_time);
    return medal > trial->old_medal ? medal : trial->old_medal;
}

Medal trial_medal_held(const Trial *trial)
{
    return trial_medal_with(trial, trial_best_time(trial));
}

const Ghost *trial_target(const Trial *trial)
{
    if (trial->rival.time > 0)
        return &trial->rival;
    return trial->best.time > 0 ? &trial->best : NULL;
}

TrialNews trial_step(Trial *trial, const Recording *recording, const Track *track)
{
    const int lap = trial->sectors_done / RECORDING_SECTORS;
    const int sector = trial->sectors_done % RECORDING_SECTORS;
    if (!recording_split(recording, 0, lap, sector, &trial->split))
        return TRIAL_NOTHING;
    trial->sectors_done++;
    const Ghost *const target = trial_target(trial);
    trial->has_split_gap = target != NULL;
    trial->split_gap = target != NULL ? trial->split - target->splits[sector] : 0;
    if (sector < RECORDING_SECTORS - 1)
        return TRIAL_SECTOR;

    trial->medal_before = trial_medal_held(trial);
    if (trial_best_time(trial) > 0 && trial->split >= trial->best.time)
        return TRIAL_LAP;
    ghost_free(&trial->best);
    (void)ghost_take(&trial->best, recording, track);
    trial->outdated = false;
    return TRIAL_BEST_LAP;
}

int trial_lap_time(const Race *race)
{
    const Racer *const racer = &race->racers[0];
    return racer->finish_time > 0 ? racer->last_lap : race_time(race) - racer->lap_start;
}

bool trial_gap_to(const Ghost *ghost, const Race *race, int *gap)
{
    const Racer *const racer = &race->racers[0];
    if (ghost == NULL || racer->progress.next_gate == 0 || racer->finish_time > 0)
        return false;
    const double distance = racer->progress.distance -
                            progress_laps(&racer->progress, race->track) * race->track->length;
    *gap = trial_lap_time(race) - round_int(ghost_time_at(ghost, distance));
    return true;
}

bool trial_gap(const Trial *trial, const Race *race, int *gap)
{
    return trial_gap_to(trial_target(trial), race, gap);
}

void trial_take_rivals(Trial *trial, Ghost rivals[TRIAL_RIVALS_MAX])
{
    for (int i = 0; i < TRIAL_RIVALS_MAX; i++) {
        Ghost *const ghost = i == 0 ? &trial->rival : &trial->others[i - 1];
        ghost_free(ghost);
        *ghost = rivals[i];
        rivals[i] = (Ghost){0};
    }
}

void trial_free(Trial *trial)
{
    ghost_free(&trial->best);
    trial_take_rivals(trial, (Ghost[TRIAL_RIVALS_MAX]){0});
}
