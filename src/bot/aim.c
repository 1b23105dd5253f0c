#include "bot/aim.h"

#include "base/trig.h"

static const double LOOK_NEAR = 5;    /* metres */
static const double LOOK_TIME = 0.27; /* seconds, on asphalt */
static const double THRUST_LOOK_TIME = 0.6;
static const double DRIFT_LOOK_TIME = 0.45;
static const double LOOK_FURTHER = 0.28, DRIFT_LOOK_FURTHER = 0.17; /* seconds */
static const double ROOMY_VERGE = 4;                                /* metres */
static const double SLIDE_WEIGHT = 0.45; /* how much of a slide is steered against */

double aim_distance(const Vehicle *vehicle, double speed, Surface surface)
{
    if (vehicle->handling.thrust > 0)
        return LOOK_NEAR + THRUST_LOOK_TIME * speed;
    return LOOK_NEAR + LOOK_TIME * speed / sqrt(greater(0.5, surface_traits(surface)->grip));
}

double aim_far_distance(const Vehicle *vehicle, const Body *body, const Track *track,
                        double distance)
{
    const Station *const station = track_station_at(track, distance);
    const double speed = body_speed(body);
    const double room = track->info.gate_course ? 0 : lesser(1, station->verge_width / ROOMY_VERGE);
    if (body->drift.side != 0)
        return LOOK_NEAR + (DRIFT_LOOK_TIME + room * DRIFT_LOOK_FURTHER) * speed;
    return aim_distance(vehicle, speed, station->road) + room * LOOK_FURTHER * speed;
}

/* The thrust that a ship needs: enough sideways to bend its path to the target, and the rest
 * forward. */
static Vec thrust_wanted(const Handling *handling, const Body *body, Vec to_target, double speed)
{
    static const double SPEED_GAIN = 1.5; /* 1/s */
    const Vec toward = vec_unit(to_target);
    const double closing = vec_dot(toward, body->velocity);
    const double response = 2 * greater(closing, 10) / greater(vec_length(to_target), LOOK_NEAR);
    const double drift = vec_cross(toward, body->velocity);
    const double drag = handling->thrust / handling->top_speed;
    const double along = clamp(drag * closing + SPEED_GAIN * (speed - closing),
                               0.35 * handling->thrust, handling->thrust);
    return vec_along(vec_scale(toward, along), vec_right(toward), -drift * response);
}

double aim_turn(const Vehicle *vehicle, const Body *body, Vec to_target, double speed)
{
    const Vec nose = trig_direction(body->heading);
    if (vehicle->handling.thrust > 0)
        return trig_turn(nose, thrust_wanted(&vehicle->handling, body, to_target, speed));
    const Vec going = vec_along(vec_scale(nose, greater(body_speed(body), 1)), vec_right(nose),
                                SLIDE_WEIGHT * body->slide);
    return trig_turn(going, to_target);
}

double aim_curvature(const Body *body, Vec to_target)
{
    return 2 * vec_cross(vec_unit(body->velocity), to_target) /
           greater(vec_dot(to_target, to_target), 1);
}
