#include "race/knockout.h"

#include <limits.h>

#include "race/standings.h"

static int survivors(const Race *race, int lap)
{
    const int rivals = race->racer_count - 1;
    return 1 + (rivals * (race->laps - lap) + race->laps - 1) / race->laps;
}

static const Progress *last_safe(const Race *race, Cull cull)
{
    return &race->racers[standings_at(race, cull.safe)].progress;
}

Cull knockout_next_cull(const Race *race)
{
    Cull cull = {0};
    for (int i = 0; i < race->racer_count; i++)
        cull.left += race->racers[i].out_time == 0;
    for (int lap = 1; lap <= race->laps && cull.lap == 0; lap++) {
        cull.safe = survivors(race, lap);
        cull.lap = cull.safe < cull.left ? lap : 0;
    }
    cull.metres = greater(0, cull.lap * race->track->length - last_safe(race, cull)->distance);
    cull.this_lap = cull.lap == 1 || (cull.lap > 1 && cull.metres <= race->track->length);
    return cull;
}

bool knockout_threatens(const Race *race, const Racer *racer)
{
    if (race->format != FORMAT_KNOCKOUT || !race_still_racing(racer))
        return false;
    const Cull cull = knockout_next_cull(race);
    return cull.this_lap && racer->place > cull.safe;
}

/* Two may take the flag in one step, and then the later has lost as surely as if it were out. */
void knockout_judge(Race *race, int now, const RaceEvents *events)
{
    (void)events;
    const Cull cull = knockout_next_cull(race);
    const bool due = cull.lap > 0 && progress_laps(last_safe(race, cull), race->track) >= cull.lap;
    for (Racer *racer = race->racers; racer < race->racers + race->racer_count; racer++) {
        if (racer->out_time > 0)
            continue;
        racer->score = race_laps_done(race, racer);
        if (due && racer->place > cull.safe) {
            racer->score = lesser_int(racer->score, cull.lap - 1);
            racer->out_time = racer->finish_time == 0 ? now : 0;
        }
    }
}

int knockout_merit(const Racer *racer)
{
    return racer->out_time > 0 ? racer->out_time : INT_MAX;
}
