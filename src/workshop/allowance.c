#include "workshop/allowance.h"

#include "workshop/medals.h"

static const double CHECKPOINT_OF_PAR[DIFFICULTY_COUNT] = {1.55, 1.38, 1.26, 1.17, 1.10};
static const double DRIFT_OF_PAR = 1.8;
static const double FALLBACK_SPEED = 12; /* m/s, where the autopilot cannot get round */

int allowance_for(const Track *track, const Vehicle *vehicle, RaceFormat format,
                  Difficulty difficulty)
{
    const int par = medals_par(track, vehicle, race_spec_rules(track));
    const double lap = par > 0 ? par : 1000 * track->length / FALLBACK_SPEED;
    const double share = format == FORMAT_DRIFT ? DRIFT_OF_PAR : CHECKPOINT_OF_PAR[difficulty];
    return round_int(lesser(lap * share, RACE_ALLOWANCE_MAX));
}
