/* The vehicles of a scene in perspective, with their trails and the camera that chases one. */
#ifndef HAIRPIN_VIEW_CHASE_TROUPE_H
#define HAIRPIN_VIEW_CHASE_TROUPE_H

#include "race/race_spec.h"
#include "view/chase/chase_camera.h"
#include "view/chase/route.h"
#include "view/chase/wake.h"

#define TROUPE_BEHIND 6.0 /* metres behind the chased vehicle, from which another is not drawn */

/* Starts zeroed, and again at each start. */
typedef struct {
    ChaseCamera camera;
    Stance stances[RACE_RACERS_MAX];
    Spoor spoors[RACE_RACERS_MAX];
    Spray spray;
    double fall; /* the speed at which the followed vehicle was coming down */
} Troupe;

/* The vehicles as they are now. */
typedef struct {
    Figure figures[RACE_RACERS_MAX];
    int count, followed;
    Torus world;
    const Route *route;                /* of the followed vehicle; NULL off a track */
    double distances[RACE_RACERS_MAX]; /* round the lap */
    bool gone[RACE_RACERS_MAX];        /* not drawn, unless it is followed */
} Cast;

/* Call after each step. Of the quarry it needs only what a Cast does not say. */
void troupe_step(Troupe *troupe, const Cast *cast, Quarry quarry);

/* Call when a vehicle hits something, at a speed. */
void troupe_hit(Troupe *troupe, const Cast *cast, int index, double strength);

/* With `chased`, nothing hides the followed vehicle. With `calm`, nothing flashes. */
void troupe_draw(const Troupe *troupe, Raster *raster, const Cast *cast, bool chased, bool calm);

#endif
