/* One lap of a recording, to be raced against. Times are milliseconds into the lap. */
#ifndef HAIRPIN_REPLAY_GHOST_H
#define HAIRPIN_REPLAY_GHOST_H

#include "replay/recording.h"

/* Zeroed, it is no ghost. */
typedef struct {
    char name[RECORDING_NAME_SIZE];
    Shape shape;
    int time;
    int splits[RECORDING_SECTORS];
    Pose *poses; /* their distances count from the lap's start, and never fall */
    int pose_count;
    double lead; /* how long before the lap's start the first pose is */
} Ghost;

/* The player's best lap. False if there is no whole lap. */
bool ghost_take(Ghost *ghost, const Recording *recording, const Track *track);

static inline int ghost_sector(const Ghost *ghost, int sector)
{
    return ghost->splits[sector] - (sector > 0 ? ghost->splits[sector - 1] : 0);
}

/* Where it is at a time; at the end of its lap, it waits. */
Body ghost_body(const Ghost *ghost, Torus world, double time);

/* When it had first come so many metres round the lap. */
double ghost_time_at(const Ghost *ghost, double distance);

void ghost_free(Ghost *ghost);

#endif
