#include "workshop/allowance.h"

#include "bot/field.h"
#include "workshop/medals.h"

static const double CHECKPOINT_OF_PACE[DIFFICULTY_COUNT] = {1.5, 1.32, 1.21, 1.13, 1.08};
static const double DRIFT_OF_PAR = 1.8;
static const double REHEARSAL_OF_PAR = 1.4;
static const double FALLBACK_SPEED = 12; /* m/s, where the autopilot cannot get round */
enum { REHEARSAL_LAPS = 3 };

static int within_limit(double milliseconds)
{
    return round_int(lesser(milliseconds, RACE_ALLOWANCE_MAX));
}

/* Traffic costs little on a wide road and much on a narrow one, so the autopilot tries it. */
static double pace_in_traffic(const Track *track, const Vehicle *vehicle, double par)
{
    RaceSpec spec = race_spec_circuit(track, vehicle, 1, REHEARSAL_LAPS);
    spec.format = FORMAT_CHECKPOINT;
    spec.allowance = within_limit(REHEARSAL_OF_PAR * par);
    Field field;
    field_start(&field, spec);
    field_finish(&field);
    field_free(&field);
    const int time = field.race.racers[0].finish_time;
    return time > 0 ? (double)time / REHEARSAL_LAPS : spec.allowance;
}

int allowance_for(const Track *track, const Vehicle *vehicle, RaceFormat format,
                  Difficulty difficulty)
{
    const int lap = medals_par(track, vehicle, race_spec_rules(track));
    const double par = lap > 0 ? lap : 1000 * track->length / FALLBACK_SPEED;
    if (format == FORMAT_DRIFT)
        return within_limit(DRIFT_OF_PAR * par);
    return within_limit(CHECKPOINT_OF_PACE[difficulty] * pace_in_traffic(track, vehicle, par));
}
