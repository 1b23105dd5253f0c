/* A track's corners as a driver would count them, however many points each is made of. */
#ifndef HAIRPIN_TRACK_CORNERS_H
#define HAIRPIN_TRACK_CORNERS_H

#include "track/track.h"

typedef struct {
    double start, length; /* along the lap */
    double turn;          /* degrees; right is positive */
    double radius;        /* where it is tightest */
} Corner;

typedef struct {
    Corner *items; /* in the order of the lap; the caller frees them */
    int count;
    double longest_straight; /* from one corner to the next */
} Corners;

Corners corners_find(const Track *track);

#endif
