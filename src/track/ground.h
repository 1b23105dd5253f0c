/* What lies at a place: road, verge or wall, counting every stretch of the track near it. */
#ifndef HAIRPIN_TRACK_GROUND_H
#define HAIRPIN_TRACK_GROUND_H

#include "track/track.h"

/* A road whose verge is further away than this many metres is not found. */
#define GROUND_REACH 8.0

/* Roads whose heights are within GROUND_STEP of each other are on one level. Where one is above
 * another there is GROUND_CLEARANCE or more between them, and where they meet, at most
 * GROUND_FLUSH. */
#define GROUND_STEP 2.5
#define GROUND_CLEARANCE 6.0
#define GROUND_FLUSH 0.6

enum { GROUND_LEVELS_MAX = 4 };

typedef struct {
    const Station *station; /* of the nearest road; NULL if none is in reach */
    TrackPos pos;
    double edge; /* metres outside the road's edge; negative on the road */
    double wall; /* metres past the wall's face; negative inside it */
    TrackPos wall_pos;
    Surface surface;
    const Patch *patch;        /* the one that covers the place, or NULL */
    const Cut *cut, *wall_cut; /* what `pos` and `wall_pos` are measured on; NULL for the road */
    double level;              /* the height of the nearest road, without its ramps */
    double height;             /* of the ground itself: up a ramp, or at the bottom of a gap */
    const Ramp *ramp;          /* whose slope or gap the place is on, or NULL */
    bool gap;
} Ground;

/* Builds the index that ground_at searches. Fails if so much road lies in one place that the
 * search would stall the game. */
bool ground_index(Track *track);

/* The ground as seen from above: where roads cross, the upper one. */
Ground ground_at(const Track *track, Vec at);

/* The ground on one level, as if the roads above and below it were not there. */
Ground ground_on(const Track *track, Vec at, double level);

/* The same, for a place that is likely to be on the road near a distance round the lap. If it is,
 * no other road is searched for, and `wall` is this road's. */
Ground ground_near(const Track *track, Vec at, double level, double distance);

/* The heights of the roads whose walls, moved out by `margin`, hold a place, highest first.
 * Returns how many there are. */
int ground_levels(const Track *track, Vec at, double margin, double levels[GROUND_LEVELS_MAX]);

/* The height of the ground under something that is at `height`, which picks the level. Beyond
 * the walls it is that of the nearest road in reach, or else 0. */
double ground_height(const Track *track, Vec at, double height);

/* Whether something at `height` is under the deck of a bridge. */
bool ground_under_deck(const Track *track, Vec at, double height);

/* Sets `height`, `ramp` and `gap` from the ground's `pos`, `cut` and `level`. */
void ground_find_ramp(const Track *track, Ground *ground);

/* Whether something at `height` is too far down a gap to scramble out at its edge. */
static inline bool ground_swallows(const Ground *ground, double height)
{
    return ground->gap && height < ground->level - 1;
}

/* The way along the nearest wall. */
static inline Vec ground_wall_way(const Track *track, const Ground *ground)
{
    return ground->wall_cut != NULL ? ground->wall_cut->middle.tangent
                                    : track_station_at(track, ground->wall_pos.distance)->tangent;
}

/* Whether a patch or a rock lies on a level, and not on a road above or below it. */
static inline bool ground_has_patch(const Patch *patch, double level)
{
    return fabs(level - patch->level) <= GROUND_STEP + TRACK_SLOPE_MAX * patch->radius;
}

/* The surface at a place on a track without relief. `near` is the place's position on any stretch
 * of road, which usually saves a search. */
Surface ground_surface(const Track *track, Vec at, TrackPos near);

#endif
