/* What lies at a place: road, verge or wall, counting every stretch of the track near it. */
#ifndef HAIRPIN_TRACK_GROUND_H
#define HAIRPIN_TRACK_GROUND_H

#include "track/track.h"

/* A road whose verge is further away than this many metres is not found. */
#define GROUND_REACH 8.0

typedef struct {
    const Station *station; /* of the nearest road; NULL if none is in reach */
    TrackPos pos;
    double edge; /* metres outside the road's edge; negative on the road */
    double wall; /* metres past the wall's face; negative inside it */
    TrackPos wall_pos;
    Surface surface;
    const Patch *patch; /* the one that covers the place, or NULL */
} Ground;

/* Builds the index that ground_at searches. Fails if so much road lies in one place that the
 * search would stall the game. */
bool ground_index(Track *track);

Ground ground_at(const Track *track, Vec at);

/* The surface at a place. `near` is the place's position on any stretch of road, which usually
 * saves a search. */
Surface ground_surface(const Track *track, Vec at, TrackPos near);

#endif
