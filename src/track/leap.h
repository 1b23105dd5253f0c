/* Where a vehicle comes down after a ramp or a crest, if it flies straight. */
#ifndef HAIRPIN_TRACK_LEAP_H
#define HAIRPIN_TRACK_LEAP_H

#include "track/ground.h"

typedef struct {
    Vec at, way;
    double level;         /* of the road */
    double height, slope; /* of the ground that it leaves */
} TakeOff;

typedef struct {
    double length;  /* 0 if its wheels never leave the ground */
    Ground landing; /* which is in a gap if it falls short, and at a wall if it flies into one */
} Leap;

/* From the middle of a ramp's lip, along the road. */
TakeOff leap_off_ramp(const Track *track, const Ramp *ramp);

/* From the road itself, along it. */
TakeOff leap_off_road(const Track *track, TrackPos pos);

Leap leap_at_speed(const Track *track, TakeOff take_off, double speed);

/* The least whole speed at a ramp's lip, in m/s, that clears its gap; LEAP_SPEED_MAX + 1 if no
 * speed does. */
enum { LEAP_SPEED_MAX = 60 };
int leap_speed_needed(const Track *track, const Ramp *ramp);

#endif
