/* The cameras of a broadcast, which take turns to show a racer and cut by themselves. */
#ifndef HAIRPIN_VIEW_CHASE_TRACKSIDE_H
#define HAIRPIN_VIEW_CHASE_TRACKSIDE_H

#include "view/chase/chase_camera.h"

typedef enum {
    SHOT_TOWER,      /* from a post above the wall ahead */
    SHOT_LEAD,       /* from just in front, looking back */
    SHOT_KERB,       /* from low down by the road ahead */
    SHOT_HELICOPTER, /* from high on one side */
    SHOT_CHASE,
    SHOT_COUNT
} Shot;

/* Starts zeroed. */
typedef struct {
    int cuts; /* so far */
    Shot shot;
    int steps; /* that this shot has lasted */
    Vec3 post; /* of a camera that stands still */
    Vec3 eye;  /* as near to the racer as the world's wrapping allows */
} Trackside;

/* Call after the chase camera's step. `distance` is the racer's round the track. */
void trackside_step(Trackside *trackside, const ChaseCamera *chase, const Track *track,
                    double distance);

Lens trackside_lens(const Trackside *trackside, const ChaseCamera *chase, Rect area, Look look);

#endif
