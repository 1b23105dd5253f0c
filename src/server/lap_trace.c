#include "server/lap_trace.h"

#include "base/memory.h"

/* Adds the pose that the car will have some steps from now, if it keeps its velocity. */
static void add_pose(LapTrace *trace, const Race *race, const Racer *racer, int steps_on)
{
    Ghost *const ghost = &trace->ghost;
    if (ghost->pose_count > BOARD_POSES_MAX)
        return;
    const Body *const body = &racer->body;
    const double time = steps_on * SPORT_DT;
    Racer ahead = *racer;
    ahead.body.position =
        torus_wrap(race->track->info.world, vec_along(body->position, body->velocity, time));
    ahead.progress.distance =
        racer->progress.distance + body_speed(body) * time - trace->lap * race->track->length;
    Pose pose = recording_pose(&ahead, 0);
    if (ghost->pose_count > 0)
        pose.distance = greater_int(pose.distance, ghost->poses[ghost->pose_count - 1].distance);
    ghost->poses =
        memory_reserve(ghost->poses, (size_t)ghost->pose_count + 1, &trace->capacity, sizeof pose);
    ghost->poses[ghost->pose_count++] = pose;
}

static void note_splits(LapTrace *trace, const Race *race, const Racer *racer)
{
    const int gates = race->track->gate_count;
    const int passed = racer->progress.next_gate - 1;
    for (int sector = 0; sector < RECORDING_SECTORS - 1; sector++)
        if (passed == trace->lap * gates + gates * (sector + 1) / RECORDING_SECTORS)
            trace->ghost.splits[sector] =
                racer->gate_times[passed % RACE_GATE_HISTORY] - racer->lap_start;
}

/* The poses on either side of the line belong to both laps. */
static bool end_lap(LapTrace *trace, const Race *race, const Racer *racer, Ghost *lap)
{
    Pose before = trace->ghost.poses[trace->ghost.pose_count - 1];
    const int steps_on = modulo(-race->tick, RECORDING_POSE_STEPS);
    add_pose(trace, race, racer, steps_on);
    *lap = trace->ghost;
    lap->time = lap->splits[RECORDING_SECTORS - 1] = racer->last_lap;
    lap->lead =
        greater(0, racer->lap_start - racer->last_lap - trace->first_tick * SPORT_DT * 1000);

    const bool whole = lap->pose_count <= BOARD_POSES_MAX;
    *trace = (LapTrace){.lap = trace->lap + 1,
                        .first_tick = race->tick + steps_on - RECORDING_POSE_STEPS};
    add_pose(trace, race, racer, steps_on - RECORDING_POSE_STEPS);
    before.distance -= round_int(race->track->length * POSE_PER_METRE);
    if (whole)
        trace->ghost.poses[0] = before;
    else
        ghost_free(lap);
    return whole;
}

bool lap_trace_step(LapTrace *trace, const Race *race, int car, Ghost *lap)
{
    const Racer *const racer = &race->racers[car];
    if (race->tick < 0 || trace->lap == race->laps)
        return false;
    note_splits(trace, race, racer);
    const bool ended = progress_laps(&racer->progress, race->track) > trace->lap &&
                       end_lap(trace, race, racer, lap);
    if (race->tick % RECORDING_POSE_STEPS == 0)
        add_pose(trace, race, racer, 0);
    return ended;
}

void lap_trace_free(LapTrace *trace)
{
    ghost_free(&trace->ghost);
    *trace = (LapTrace){0};
}
