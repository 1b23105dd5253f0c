/* A flying lap by the autopilot: the line that it drives, and its time. */
#ifndef HAIRPIN_EDITOR_DEMONSTRATION_H
#define HAIRPIN_EDITOR_DEMONSTRATION_H

#include "track/track.h"

typedef enum { PACE_DRIVING, PACE_BRAKING, PACE_DRIFTING, PACE_COUNT } DrivingPace;

typedef struct {
    Vec at;
    DrivingPace pace;
} Footprint;

typedef struct {
    Footprint *footprints; /* one for each step; the caller frees them */
    int count;
    int time;         /* milliseconds; 0 if it got stuck, at the last footprint */
    double top_speed; /* m/s */
} Demonstration;

Demonstration demonstration_drive(const Track *track, const Vehicle *vehicle);

#endif
