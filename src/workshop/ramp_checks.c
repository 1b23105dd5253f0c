#include "workshop/ramp_checks.h"

#include "bot/field.h"
#include "track/leap.h"

/* The slowest rivals take a ramp at about this many m/s. */
enum { SLOW_SPEED = 20 };
enum { RUN_UP_STEPS_MAX = 15 * SPORT_STEPS_PER_SECOND };

static int fastest_boost(const TrackInfo *info)
{
    double fastest = 0;
    for (int i = 0; i < info->vehicle_count; i++)
        fastest = greater(fastest, info->vehicles[i]->drifting.boosted_speed);
    return lesser_int((int)fastest, LEAP_SPEED_MAX);
}

static bool check_flight(const Track *track, const Ramp *ramp, Error *error)
{
    const int needed = leap_speed_needed(track, ramp);
    if (needed > fastest_boost(&track->info))
        return FAIL(error, "no vehicle can clear this ramp's gap, even with boost");
    if (ramp->cut < 0 && needed > SLOW_SPEED)
        return FAIL(error,
                    "this ramp's gap needs %d m/s, and the slowest rivals have %d; shorten it, or "
                    "put it on a short cut",
                    needed, SLOW_SPEED);
    const int speed = greater_int(needed, SLOW_SPEED);
    return leap_at_speed(track, leap_off_ramp(track, ramp), speed).landing.edge <= 0 ||
           FAIL(error, "this ramp throws a vehicle off the road, even at %d m/s", speed);
}

/* Whether the autopilot gets over a gap from where it would be put after falling in. */
static bool clears_after_rescue(const Track *track, const Ramp *ramp, const Vehicle *vehicle)
{
    Field field;
    field_start(&field, race_spec_circuit(track, vehicle, 1, 1));
    field.race.tick = 0;
    Racer *const racer = &field.race.racers[0];
    racer->progress = progress_start((TrackPos){ramp->lip, 0});
    while (track_gate_distance(track, racer->progress.next_gate) < ramp->lip)
        racer->progress.next_gate++;
    progress_rescue(&racer->progress, track);
    race_place(racer, track);
    const double far_edge = ramp->lip + ramp->gap;
    while (field.race.tick < RUN_UP_STEPS_MAX && racer->rescues == 0 &&
           racer->progress.distance <= far_edge)
        field_step(&field, NULL);
    field_free(&field);
    return racer->progress.distance > far_edge;
}

static bool check_run_up(const Track *track, const Ramp *ramp, Error *error)
{
    for (int i = 0; i < track->info.vehicle_count && ramp->gap > 0 && ramp->cut < 0; i++)
        if (!clears_after_rescue(track, ramp, track->info.vehicles[i]))
            return FAIL(error,
                        "after a rescue the autopilot's %s cannot clear this ramp's gap; give it a "
                        "faster run-up",
                        track->info.vehicles[i]->name);
    return true;
}

void ramp_checks_run(Faults *faults, const Track *track)
{
    for (int i = 0; i < track->ramp_count; i++) {
        const Ramp *const ramp = &track->ramps[i];
        Error error;
        if (!check_flight(track, ramp, &error) || !check_run_up(track, ramp, &error))
            (void)faults_note(faults, ramp->line, &error);
    }
}
