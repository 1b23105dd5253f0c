#include "replay/ghost.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "replay/playback.h"

static const double POSE_TIME = 1000.0 * RECORDING_POSE_STEPS / SPORT_STEPS_PER_SECOND;

bool ghost_take(Ghost *ghost, const Recording *recording, const Track *track)
{
    *ghost = (Ghost){0};
    const int player = recording->player;
    const int lap = recording_best_lap(recording, player);
    if (lap < 0)
        return false;
    const Run *const run = &recording->runs[player];
    memcpy(ghost->name, run->name, sizeof ghost->name);
    ghost->shape = recording_vehicle(recording)->shape;
    ghost->time = recording_lap_time(recording, player, lap);
    for (int sector = 0; sector < RECORDING_SECTORS; sector++)
        (void)recording_split(recording, player, lap, sector, &ghost->splits[sector]);

    const double start = recording->clock_start + recording_lap_start(recording, player, lap);
    const int newest = recording_pose_count(recording) - 1;
    const int first = lesser_int(floor_int(start / POSE_TIME), newest);
    const int last = lesser_int(floor_int((start + ghost->time) / POSE_TIME) + 1, newest);
    ghost->lead = start - first * POSE_TIME;
    ghost->pose_count = last - first + 1;
    ghost->poses = NEW(Pose, ghost->pose_count);
    int32_t furthest = INT32_MIN;
    for (int i = 0; i < ghost->pose_count; i++) {
        Pose pose = run->poses[first + i];
        furthest =
            greater_int(furthest, pose.distance - round_int(lap * track->length * POSE_PER_METRE));
        pose.distance = furthest;
        ghost->poses[i] = pose;
    }
    return true;
}

Body ghost_body(const Ghost *ghost, Torus world, double time)
{
    return playback_body(ghost->poses, ghost->pose_count, world,
                         (clamp(time, 0, ghost->time) + ghost->lead) / POSE_TIME);
}

double ghost_time_at(const Ghost *ghost, double distance)
{
    const double goal = distance * POSE_PER_METRE;
    int index = 0;
    for (int high = ghost->pose_count - 2; index < high;) {
        const int middle = (index + high) / 2;
        if (ghost->poses[middle + 1].distance < goal)
            index = middle + 1;
        else
            high = middle;
    }
    const double from = ghost->poses[index].distance;
    const double to = ghost->poses[lesser_int(index + 1, ghost->pose_count - 1)].distance;
    const double share = to > from ? (goal - from) / (to - from) : 0;
    return clamp((index + share) * POSE_TIME - ghost->lead, 0, ghost->time);
}

void ghost_free(Ghost *ghost)
{
    free(ghost->poses);
    *ghost = (Ghost){0};
}
