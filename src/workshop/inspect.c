#include "workshop/inspect.h"

#include <stdlib.h>

#include "base/memory.h"
#include "bot/field.h"
#include "track/ground.h"
#include "track/trackfile.h"
#include "workshop/nearby.h"
#include "workshop/ramp_checks.h"

static const double OVERLAP_FORGIVEN = 0.5;
enum { ONE_OVERLAP = 10 }; /* close pairs within this many beads are one overlap */

TestLap inspect_lap(const Track *track, const Vehicle *vehicle)
{
    Field field;
    field_start(&field, vehicle->flies ? race_spec_trial(track, vehicle, 1)
                                       : race_spec_circuit(track, vehicle, 1, 1));
    const Racer *const racer = &field.race.racers[0];
    double reached = 0;
    while (!race_over(&field.race) && racer->rescues == 0) {
        reached = racer->progress.distance;
        field_step(&field, NULL);
    }
    field_free(&field);
    return (TestLap){racer->finish_time, racer->rescues, reached};
}

/* Whether one of two places on the road is high enough to pass over the other. */
static bool on_two_levels(const Track *track, const Chain *chain, NearPair pair)
{
    return fabs(track_height(track, pair.a * chain->spacing) -
                track_height(track, pair.b * chain->spacing)) > GROUND_STEP;
}

static void find_overlaps(Faults *faults, const Track *track, const Chain *chain)
{
    Nearby nearby = {0};
    Error error;
    if (!nearby_find(&nearby, chain, 0, 0)) {
        error_set(&error, "the road runs over itself in too many places to list");
        (void)faults_note(faults, 0, &error);
        nearby.count = 0;
    }
    int last = -chain->count;
    for (size_t i = 0; i < nearby.count; i++) {
        const NearPair pair = nearby.pairs[i];
        if (pair.gap > -OVERLAP_FORGIVEN || on_two_levels(track, chain, pair))
            continue;
        if (pair.b - last > ONE_OVERLAP) {
            error_set(&error,
                      "the road here runs into the road near line %d; move them apart, or have "
                      "them cross more squarely",
                      chain->beads[pair.a].line);
            (void)faults_note(faults, chain->beads[pair.b].line, &error);
        }
        last = pair.b;
    }
    nearby_free(&nearby);
}

static bool is_on_grid(const Track *track, const Patch *rock)
{
    Race race;
    race_start(&race, race_spec_circuit(track, track->info.vehicles[0], RACE_RACERS_MAX, 1));
    for (int i = 0; i < race.racer_count; i++)
        if (torus_distance(track->info.world, rock->at, race.racers[i].body.position) <
            rock->radius + BODY_WIDTH / 2)
            return true;
    return false;
}

static bool is_walled_off(const Track *track, const Patch *patch)
{
    for (int i = 0; i < track->station_count; i++) {
        const Station *const station = &track->stations[i];
        if (torus_distance(track->info.world, station->at, patch->at) <
            track_wall_offset(station) + patch->radius)
            return false;
    }
    for (int i = 0; i < track->cut_count; i++) {
        const Cut *const cut = &track->cuts[i];
        const Vec offset = track_offset(track, &cut->middle, patch->at);
        if (fabs(offset.x) < cut->half_length &&
            fabs(offset.y) < track_wall_offset(&cut->middle) + patch->radius)
            return false;
    }
    return track->info.walls;
}

static void check_patches(Faults *faults, const Track *track)
{
    for (int i = 0; i < track->info.patch_count; i++) {
        const Patch *const patch = &track->info.patches[i];
        Error error;
        if (patch->solid && is_on_grid(track, patch))
            error_set(&error, "this rock is on the starting grid");
        else if (!patch->solid && is_walled_off(track, patch))
            error_set(&error, "this patch is behind the wall, where nobody can reach it");
        else
            continue;
        (void)faults_note(faults, patch->line, &error);
    }
}

/* The chain has no beads if the plan's corners cannot be rounded. */
static Chain chain_of_plan(const Plan *plan)
{
    Curve curve;
    int line = 0;
    Error error;
    const Chain chain =
        curve_fit(&curve, plan, &line, &error) ? chain_of_curve(&curve) : (Chain){0};
    free(curve.sections);
    return chain;
}

void inspect_ground(Faults *faults, const Track *track, const Plan *plan)
{
    /* If faulty lines have lost points, the road is not the one that the author meant. */
    Chain chain = faults->excused_count == 0 ? chain_of_plan(plan) : (Chain){0};
    if (chain.count > 0 && !plan->info.gate_course)
        find_overlaps(faults, track, &chain);
    if (chain.count > 0)
        check_patches(faults, track);
    chain_free(&chain);
}

TestLap inspect_vehicle(Faults *faults, const Track *track, const Plan *plan,
                        const Vehicle *vehicle)
{
    const TestLap lap = inspect_lap(track, vehicle);
    if (lap.time > 0)
        return lap;
    Chain chain = chain_of_plan(plan);
    Error error;
    error_set(&error, "the autopilot's %s gets no further than here, %.0f m into the lap",
              vehicle->name, greater(lap.reached, 0));
    const int line =
        chain.count > 0 ? chain_bead(&chain, round_int(lap.reached / chain.spacing))->line : 0;
    (void)faults_note(faults, line, &error);
    chain_free(&chain);
    return lap;
}

static void inspect_road(Inspection *inspection, const Plan *plan)
{
    Faults *const faults = &inspection->faults;
    Track *const track = &inspection->track;
    const bool raceable = faults->count == 0;
    inspect_ground(faults, track, plan);
    if (!raceable) {
        track_free(track);
        return;
    }
    ramp_checks_run(faults, track);
    for (int i = 0; i < track->info.vehicle_count; i++)
        inspection->laps[i] = inspect_vehicle(faults, track, plan, track->info.vehicles[i]);
}

static void inspect_air(Inspection *inspection, const Plan *plan)
{
    const Track *const track = &inspection->track;
    if (inspection->faults.count > 0) {
        track_free(&inspection->track);
        return;
    }
    const TestLap lap = inspect_lap(track, track->info.vehicles[0]);
    inspection->laps[0] = lap;
    int ring = 0;
    while (ring + 1 < track->gate_count && track_gate_distance(track, ring + 1) < lap.reached - 10)
        ring++;
    Error error;
    error_set(&error, "the autopilot gets no further than this ring");
    if (lap.time == 0)
        (void)faults_note(&inspection->faults, plan->points[ring].line, &error);
}

Inspection *inspect_source(Source source)
{
    Inspection *const inspection = NEW(Inspection, 1);
    Plan plan;
    inspection->cut_short = !trackfile_survey(&inspection->track, &plan, source,
                                              &inspection->faults, &inspection->error);
    if (!inspection->cut_short)
        (plan.info.air ? inspect_air : inspect_road)(inspection, &plan);
    free(plan.points);
    return inspection;
}

void inspect_free(Inspection *inspection)
{
    track_free(&inspection->track);
    free(inspection);
}
