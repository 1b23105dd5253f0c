#include "race/charging.h"

#include "base/trig.h"
#include "physics/drift.h"

enum { JUMP_TICK = -100 }; /* taps before this are idle, and cost nothing */
static const double START_STAGES = 2;
static const double TOW_STAGE_TIME = 2.5; /* seconds */
static const double FOLLOW_TIME = 0.45, FOLLOW_LEAST = 6;
/* A racing line turns for this many metres before and after the road does. */
static const double BEND_REACH = 20;

Controls charging_start(Start *start, Body *body, Controls controls, int tick)
{
    if (*start == START_OPEN && controls.boost && tick >= JUMP_TICK && tick <= START_LAST_TICK)
        *start = tick < START_FIRST_TICK ? START_JUMPED : START_TIMED;
    if (*start == START_TIMED && tick >= 0) {
        *start = START_BOOSTED;
        drift_add_charge(&body->drift, START_STAGES);
        controls.boost = true;
    }
    return controls;
}

void charging_tow(Body *body, double draft)
{
    drift_add_charge(&body->drift, draft * SPORT_DT / TOW_STAGE_TIME);
}

RoadAhead charging_road(const Track *track, const Body *body, double distance)
{
    const double look = greater(FOLLOW_LEAST, FOLLOW_TIME * body_speed(body));
    const double turn =
        trig_turn(body->velocity, track_station_at(track, distance + look)->tangent);
    RoadAhead road = {.known = true, .follow = turn / DEGREES_PER_RADIAN / look};
    const int here = track_index(track, distance);
    const int reach = round_int(BEND_REACH / track->spacing);
    for (int i = here - reach; i <= here + reach; i++) {
        const double curvature = track_station(track, i)->curvature;
        road.bend_left = greater(road.bend_left, -curvature);
        road.bend_right = greater(road.bend_right, curvature);
    }
    return road;
}
