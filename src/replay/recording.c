#include "replay/recording.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "physics/drift.h"

static int32_t stunt_flags(const Body *body)
{
    const Drift *const drift = &body->drift;
    return (drift->side < 0 ? POSE_DRIFT_LEFT : 0) | (drift->side > 0 ? POSE_DRIFT_RIGHT : 0) |
           (drift->boost_steps > 0 ? POSE_BOOST : 0) |
           (drift->strain > DRIFT_STRAIN_WARNING ? POSE_STRAINED : 0) |
           (drift->spin_steps > 0 ? POSE_SPIN : 0) | (body->elevation.airborne ? POSE_AIRBORNE : 0);
}

Pose recording_pose(const Racer *racer, int32_t flags)
{
    const Flight *const air = &racer->body.air;
    const double height = body_height(&racer->body);
    const Elevation *const elevation = &racer->body.elevation;
    const double ground = elevation->airborne ? elevation->ground : elevation->height;
    const DriftChain *const chain = &racer->drifting.score.chain;
    Pose pose = {.x = round_int(racer->body.position.x * POSE_PER_METRE),
                 .y = round_int(racer->body.position.y * POSE_PER_METRE),
                 .heading = round_int(body_facing(&racer->body) * POSE_PER_DEGREE),
                 .distance = round_int(racer->progress.distance * POSE_PER_METRE),
                 .flags = flags | stunt_flags(&racer->body) | (racer->body.flame ? POSE_FLAME : 0) |
                          (racer->intangible_steps > 0 ? POSE_INTANGIBLE : 0) |
                          (racer->wrecked_steps > 0 ? POSE_WRECKED : 0),
                 .height = round_int(height * POSE_PER_METRE),
                 .ground = round_int(ground * POSE_PER_METRE),
                 .charge = floor_int(racer->body.drift.charge * POSE_PER_STAGE),
                 .score = racer->score,
                 .chain_points = floor_int(chain->points),
                 .chain_raises = chain->raises,
                 .chain_steps = chain->steps_left};
    const double axes[] = {air->nose.x, air->nose.y, air->nose.z, air->up.x, air->up.y, air->up.z};
    for (int i = 0; i < COUNT_OF(axes); i++)
        pose.axes[i] = round_int(axes[i] * POSE_PER_AXIS);
    return pose;
}

static void add_pose(Run *run, int index, const Racer *racer)
{
    run->poses = memory_reserve(run->poses, (size_t)index + 1, &run->pose_capacity, sizeof(Pose));
    run->poses[index] = recording_pose(racer, run->pending_flags);
    run->pending_flags = 0;
}

void recording_start(Recording *recording, const Race *race)
{
    *recording = (Recording){.rules = race->rules,
                             .laps = race->laps,
                             .allowance = race->allowance,
                             .items = race->items,
                             .format = race->format,
                             .gates_per_lap = race->track->gate_count,
                             .run_count = race->racer_count};
    for (int i = 0; i < race->racer_count; i++) {
        recording->runs[i].vehicle = race->racers[i].vehicle;
        recording->runs[i].start = race->racers[i].start;
        add_pose(&recording->runs[i], 0, &race->racers[i]);
    }
    if (race->items)
        item_log_add(&recording->item_log, &race->kit.state, race->racer_count);
}

static uint16_t check_of(const Race *race, const Controls controls[])
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < race->racer_count; i++) {
        const Body *const body = &race->racers[i].body;
        const double state[] = {body->position.x, body->position.y, body->velocity.x,
                                body->velocity.y, body->heading,    body_height(body)};
        const int8_t levels[] = {controls[i].throttle,       controls[i].brake, controls[i].steer,
                                 (int8_t)controls[i].rescue, controls[i].pitch, controls[i].roll};
        for (int j = 0; j < COUNT_OF(state); j++)
            hash = hash_real(hash, state[j]);
        hash = hash_bytes(hash, levels, sizeof levels);
        if (controls[i].drift || controls[i].boost || controls[i].item)
            hash = hash_whole(hash,
                              controls[i].drift + 2U * controls[i].boost + 4U * controls[i].item);
    }
    return (uint16_t)(hash ^ hash >> 16 ^ hash >> 32 ^ hash >> 48);
}

static void extend_run(const Recording *recording, Run *run, const Racer *racer, Controls controls)
{
    const int steps = recording->step_count;
    run->controls =
        memory_reserve(run->controls, (size_t)steps, &run->control_capacity, sizeof controls);
    run->controls[steps - 1] = controls;
    run->rescues = racer->rescues;
    run->out_time = racer->out_time;
    run->score = racer->score;
    if (steps % RECORDING_POSE_STEPS == 0)
        add_pose(run, steps / RECORDING_POSE_STEPS, racer);
    /* This relies on race_step giving a time to every gate that a racer passes before the flag. */
    if (run->gate_count < racer->progress.next_gate &&
        run->gate_count <= recording->laps * recording->gates_per_lap) {
        run->gate_times = memory_reserve(run->gate_times, (size_t)run->gate_count + 1,
                                         &run->gate_capacity, sizeof(int));
        run->gate_times[run->gate_count] = racer->gate_times[run->gate_count % RACE_GATE_HISTORY];
        run->gate_count++;
    }
}

void recording_step(Recording *recording, const Race *race, const Controls controls[],
                    const RaceEvents *events)
{
    for (int i = 0; i < race->racer_count && race->tick == 0; i++)
        recording->runs[i].start = race->racers[i].start;
    if (race->tick <= 0 || recording->step_count == RECORDING_STEPS_MAX)
        return;
    recording->checks = memory_reserve(recording->checks, (size_t)recording->step_count + 1,
                                       &recording->check_capacity, sizeof(uint16_t));
    recording->checks[recording->step_count++] = check_of(race, controls);
    recording->clock_start = race->clock_start;
    for (int i = 0; i < events->count; i++) {
        const RaceEvent *const event = &events->items[i];
        recording->runs[event->racer].pending_flags |=
            (event->kind == EVENT_SKID ? POSE_SKID : 0) | (event->kind == EVENT_HIT ? POSE_HIT : 0);
    }
    for (int i = 0; i < race->racer_count; i++)
        extend_run(recording, &recording->runs[i], &race->racers[i], controls[i]);
    if (race->items && recording->step_count % RECORDING_POSE_STEPS == 0)
        item_log_add(&recording->item_log, &race->kit.state, race->racer_count);
}

void recording_grid(const Recording *recording, const Track *track, Race *race)
{
    RaceSpec spec = {.track = track,
                     .format = recording->format,
                     .rules = recording->rules,
                     .laps = recording->laps,
                     .allowance = recording->allowance,
                     .items = recording->items,
                     .racer_count = recording->run_count,
                     .seed = recording->seed};
    for (int i = 0; i < recording->run_count; i++)
        spec.vehicles[i] = recording->runs[i].vehicle;
    race_start(race, spec);
    race->tick = 0;
    for (int i = 0; i < recording->run_count; i++)
        race->racers[i].start = recording->runs[i].start;
}

/* Whether the latest step of a fresh recording matches the same step of the stored one. */
static bool agrees(const Recording *stored, const Recording *fresh)
{
    const int steps = fresh->step_count;
    const int pose = recording_pose_count(fresh) - 1;
    const bool last = steps == stored->step_count;
    bool same = steps == 0 || fresh->checks[steps - 1] == stored->checks[steps - 1];
    same = same && (!fresh->items || item_log_agrees(&stored->item_log, &fresh->item_log, pose));
    for (int i = 0; i < fresh->run_count && same; i++) {
        const Run *const old = &stored->runs[i];
        const Run *const new = &fresh->runs[i];
        const int gate = new->gate_count - 1;
        same = memcmp(&old->poses[pose], &new->poses[pose], sizeof(Pose)) == 0 &&
               gate < old->gate_count &&
               (gate < 0 || (old->gate_times[gate] == new->gate_times[gate] &&
                             stored->gates_per_lap == fresh->gates_per_lap &&
                             stored->clock_start == fresh->clock_start)) &&
               (!last || (old->gate_count == new->gate_count && old->rescues == new->rescues &&
                          old->out_time == new->out_time && old->score == new->score));
    }
    return same;
}

int recording_verify(const Recording *recording, const Track *track, Race *race)
{
    recording_grid(recording, track, race);
    Recording fresh;
    recording_start(&fresh, race);
    bool same = agrees(recording, &fresh);
    while (same && race->tick < recording->step_count) {
        Controls controls[RACE_RACERS_MAX] = {{0}};
        RaceEvents events;
        for (int i = 0; i < recording->run_count; i++)
            controls[i] = recording->runs[i].controls[race->tick];
        race_step(race, controls, &events);
        recording_step(&fresh, race, controls, &events);
        same = agrees(recording, &fresh);
    }
    recording_free(&fresh);
    return same ? 0 : greater_int(1, race->tick);
}

int recording_laps(const Recording *recording, int racer)
{
    return greater_int(0, recording->runs[racer].gate_count - 1) / recording->gates_per_lap;
}

int recording_lap_start(const Recording *recording, int racer, int lap)
{
    const int gate = lap * recording->gates_per_lap;
    return lap > 0 ? recording->runs[racer].gate_times[gate] : 0;
}

int recording_lap_time(const Recording *recording, int racer, int lap)
{
    return recording_lap_start(recording, racer, lap + 1) -
           recording_lap_start(recording, racer, lap);
}

bool recording_split(const Recording *recording, int racer, int lap, int sector, int *time)
{
    const int gates = recording->gates_per_lap;
    const int gate = lap * gates + gates * (sector + 1) / RECORDING_SECTORS;
    const Run *const run = &recording->runs[racer];
    if (gate >= run->gate_count)
        return false;
    *time = run->gate_times[gate] - recording_lap_start(recording, racer, lap);
    return true;
}

bool recording_sector(const Recording *recording, int racer, int lap, int sector, int *time)
{
    int start = 0;
    if (!recording_split(recording, racer, lap, sector, time))
        return false;
    if (sector > 0 && recording_split(recording, racer, lap, sector - 1, &start))
        *time -= start;
    return true;
}

int recording_best_lap(const Recording *recording, int racer)
{
    int best = -1;
    for (int lap = 0; lap < recording_laps(recording, racer); lap++)
        if (best < 0 ||
            recording_lap_time(recording, racer, lap) < recording_lap_time(recording, racer, best))
            best = lap;
    return best;
}

void recording_free(Recording *recording)
{
    for (int i = 0; i < recording->run_count; i++) {
        free(recording->runs[i].controls);
        free(recording->runs[i].poses);
        free(recording->runs[i].gate_times);
    }
    free(recording->checks);
    item_log_free(&recording->item_log);
    *recording = (Recording){0};
}
