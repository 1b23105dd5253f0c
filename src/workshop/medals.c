#include "workshop/medals.h"

#include "bot/field.h"

enum { PAR_LAPS = 2, ROUNDED_TO = 100, AUTHOR_ROUNDED_TO = 10 /* ms */ };

/* The medals of rules 1 have been won by these factors, which therefore never change. */
static const double OF_PAR[RACE_RULES + 1][MEDAL_AUTHOR] = {
    [RACE_RULES_GRIP] = {[MEDAL_BRONZE] = 1.25, [MEDAL_SILVER] = 1.12, [MEDAL_GOLD] = 1.05},
    [RACE_RULES_DRIFT] = {[MEDAL_BRONZE] = 1.30, [MEDAL_SILVER] = 1.13, [MEDAL_GOLD] = 1.09},
};

/* Ways of driving, as in Skill, that are too rash for a whole race but often give a faster lap. */
static const struct {
    double nerve, commitment;
} RASH[] = {{1.12, 1.2}, {1.3, 1}};

static void start_trial(Field *field, const Track *track, const Vehicle *vehicle, int rules)
{
    RaceSpec spec = race_spec_trial(track, vehicle, PAR_LAPS);
    spec.rules = rules;
    field_start(field, spec);
}

/* It drives a copy, which shares the field's racing line. */
static int best_lap(const Field *field, Skill skill)
{
    Field copy = *field;
    copy.drivers[0].skill = skill;
    field_finish(&copy);
    return copy.race.racers[0].best_lap;
}

/* A lap that has been driven, so the author medal can always be won. */
static int author_lap(const Field *field, int par)
{
    int best = par;
    for (int i = 0; i < COUNT_OF(RASH) && !field->race.track->info.air; i++) {
        Skill skill = field->drivers[0].skill;
        skill.nerve = RASH[i].nerve;
        skill.commitment = RASH[i].commitment;
        const int lap = best_lap(field, skill);
        best = lap > 0 ? lesser_int(best, lap) : best;
    }
    return best;
}

static int rounded_up(double time, int unit)
{
    return (int)ceil(time / unit) * unit;
}

int medals_par(const Track *track, const Vehicle *vehicle, int rules)
{
    Field field;
    start_trial(&field, track, vehicle, rules);
    const int par = best_lap(&field, field.drivers[0].skill);
    field_free(&field);
    return par;
}

Medals medals_for(const Track *track, const Vehicle *vehicle, int rules)
{
    Medals medals = {{0}};
    if (!race_spec_can_run(rules))
        return medals;
    Field field;
    start_trial(&field, track, vehicle, rules);
    const int par = best_lap(&field, field.drivers[0].skill);
    for (int medal = 0; medal < MEDAL_AUTHOR; medal++)
        medals.times[medal] = rounded_up(par * OF_PAR[rules][medal], ROUNDED_TO);
    if (race_has_drift(&field.race))
        medals.times[MEDAL_AUTHOR] = rounded_up(author_lap(&field, par), AUTHOR_ROUNDED_TO);
    field_free(&field);
    return medals;
}
