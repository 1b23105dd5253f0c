#include "bot/drifter.h"

#include "bot/aim.h"
#include "physics/drift.h"

static const double LEAD_TIME = 0.18; /* seconds by which a tap comes before its place */
static const double LAST_TIME = 0.35; /* a drift must have this long left to be worth beginning */
static const double CLEAR_TIME = 0.5; /* a boost wants this long without braking */
static const double HEADROOM = 8;     /* m/s by which that road must allow more speed */
static const double ARC_WIDEST = -0.8, ARC_TIGHTEST = 1, ARC_RESTFUL = 0.6;
static const double STRAIN_MOST = 0.5;
static const double WALL_MARGIN = 3.8;
static const double RUNNING_WIDE = 1.03; /* the share of the right speed that it puts up with */

const LinePoint *drifter_point(const Line *line, double distance, double speed)
{
    return line_at(line, distance + LEAD_TIME * speed);
}

double drifter_clear_of_walls(const Track *track, TrackPos target)
{
    const Station *const station = track_station_at(track, target.distance);
    const double room = greater(0, track_wall_offset(station) - WALL_MARGIN);
    return clamp(target.lateral, -room, room);
}

Taps drifter_taps(const Line *line, const Body *body, double distance, bool willing)
{
    const Drift *const drift = &body->drift;
    const double speed = body_speed(body);
    const int side = drifter_point(line, distance, speed)->drift;
    const bool lasts = line_at(line, distance + LAST_TIME * speed)->drift == side;
    const bool begins = willing && side != 0 && side != drift->side && lasts &&
                        speed >= drift_speed_least(line->vehicle) && !body->elevation.airborne;
    if (begins)
        return (Taps){.drift = side, .boost = drift->side != 0};
    const bool clear = line_at(line, distance + CLEAR_TIME * speed)->drift_speed > speed + HEADROOM;
    /* A full charge is spent in the middle of a long fast bend, which then takes a new drift. */
    if (drift->side != 0)
        return (Taps){.boost =
                          side != drift->side || (drift_stage(drift) == DRIFT_STAGES && clear)};
    return (Taps){.boost = drift_stage(drift) > 0 && drift->boost_steps == 0 && clear};
}

double drifter_speed(const Vehicle *vehicle, const Body *body, Surface surface, Vec to_target)
{
    const double curvature = greater(body->drift.side * aim_curvature(body, to_target), 1e-6);
    return RUNNING_WIDE * drift_speed_most(vehicle, surface, 1 / curvature);
}

double drifter_steer(const Vehicle *vehicle, const Body *body, const Conditions *conditions,
                     Vec to_target)
{
    const Drift *const drift = &body->drift;
    const double curvature = aim_curvature(body, to_target);
    const double arc = drift->side * drift_steer_for(vehicle, body, conditions, curvature);
    return drift->side *
           clamp(arc, ARC_WIDEST, drift->strain < STRAIN_MOST ? ARC_TIGHTEST : ARC_RESTFUL);
}
