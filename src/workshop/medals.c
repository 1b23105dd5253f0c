#include "workshop/medals.h"

#include "bot/field.h"

enum { PAR_LAPS = 2, ROUNDED_TO = 100 /* ms */ };
static const double OF_PAR[MEDAL_COUNT] = {
    [MEDAL_BRONZE] = 1.25, [MEDAL_SILVER] = 1.12, [MEDAL_GOLD] = 1.05};

int medals_par(const Track *track, const Vehicle *vehicle)
{
    Field field;
    field_start(&field, race_spec_trial(track, vehicle, PAR_LAPS));
    field_finish(&field);
    field_free(&field);
    return field.race.racers[0].best_lap;
}

Medals medals_for(const Track *track, const Vehicle *vehicle)
{
    const int par = medals_par(track, vehicle);
    Medals medals = {{0}};
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        medals.times[medal] = (int)ceil(par * OF_PAR[medal] / ROUNDED_TO) * ROUNDED_TO;
    return medals;
}
