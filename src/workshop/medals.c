#include "workshop/medals.h"

#include "bot/field.h"

enum { PAR_LAPS = 2, ROUNDED_TO = 100 /* ms */ };

/* The medals of rules 1 have been won by these factors, which therefore never change. */
static const double OF_PAR[RACE_RULES + 1][MEDAL_COUNT] = {
    [RACE_RULES_GRIP] = {[MEDAL_BRONZE] = 1.25, [MEDAL_SILVER] = 1.12, [MEDAL_GOLD] = 1.05},
    [RACE_RULES_DRIFT] =
        {[MEDAL_BRONZE] = 1.30, [MEDAL_SILVER] = 1.12, [MEDAL_GOLD] = 1.08, [MEDAL_AUTHOR] = 1.00},
};

int medals_par(const Track *track, const Vehicle *vehicle, int rules)
{
    RaceSpec spec = race_spec_trial(track, vehicle, PAR_LAPS);
    spec.rules = rules;
    Field field;
    field_start(&field, spec);
    field_finish(&field);
    field_free(&field);
    return field.race.racers[0].best_lap;
}

Medals medals_for(const Track *track, const Vehicle *vehicle, int rules)
{
    Medals medals = {{0}};
    if (!race_spec_can_run(rules))
        return medals;
    const int par = medals_par(track, vehicle, rules);
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        medals.times[medal] = (int)ceil(par * OF_PAR[rules][medal] / ROUNDED_TO) * ROUNDED_TO;
    return medals;
}
