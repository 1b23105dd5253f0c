/* One lap of a recording, to be raced against. Times are milliseconds into the lap. */
#ifndef HAIRPIN_REPLAY_GHOST_H
#define HAIRPIN_REPLAY_GHOST_H

#include "replay/recording.h"

/* A zeroed Ghost means that there is none. */
typedef struct {
    char name[RECORDING_NAME_SIZE];
    Shape shape;
    int time;
    int splits[RECORDING_SECTORS];
    Pose *poses; /* their distances count from the lap's start, and never fall */
    int pose_count;
    double lead; /* how long before the lap's start the first pose is */
} Ghost;

/* Makes a ghost of the player's best lap in a recording. False if there is no whole lap. */
bool ghost_take(Ghost *ghost, const Recording *recording, const Track *track);

static inline int ghost_sector(const Ghost *ghost, int sector)
{
    return ghost->splits[sector] - (sector > 0 ? ghost->splits[sector - 1] : 0);
}

/* Where a ghost is at a time into its lap. After the end of the lap it stays at the line. */
Body ghost_body(const Ghost *ghost, Torus world, double time);

/* The time at which a ghost first reached a distance round the lap. */
double ghost_time_at(const Ghost *ghost, double distance);

void ghost_free(Ghost *ghost);

#endif
