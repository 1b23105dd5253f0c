/* A recorded race at any moment, from its poses and times alone. It runs no physics, so it shows
 * a recording made under any rules. */
#ifndef HAIRPIN_REPLAY_PLAYBACK_H
#define HAIRPIN_REPLAY_PLAYBACK_H

#include "replay/recording.h"

/* The body at a place in a run of poses, which may lie between two or a little past the last. */
Body playback_body(const Pose poses[], int count, Torus world, double place);

/* The race as it was after a number of steps, which need not be whole, with its skids and hits. */
void playback_race(const Recording *recording, const Track *track, double steps, Race *race,
                   RaceEvents *events);

#endif
