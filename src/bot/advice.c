#include "bot/advice.h"

#include "base/trig.h"
#include "bot/aim.h"
#include "physics/drift.h"

/* A key aims further ahead than a bot does, so that a change of lane scrubs off no speed. */
static const double LOOK_SHARE = 1.6;
static const double DRIFT_LOOK_NEAR = 5, DRIFT_LOOK_TIME = 0.35; /* metres and seconds */
/* Degrees a second for each degree off. */
static const double STEER_GAIN = 4.6, THRUST_STEER_GAIN = 12;
static const double BRAKE_LOOK_TIME = 0.2, BEND_LOOK_TIME = 1;
static const double EDGE_MARGIN = 2.2;      /* metres */
static const double PROBE = 3;              /* metres across the road */
static const double SLOW = 15, ROLLING = 2; /* m/s */
static const double LOST_TURN = 60; /* degrees from the road's way, past which there are no lanes */

static double look_ahead(const Racer *racer, Surface road)
{
    const double speed = body_speed(&racer->body);
    return racer->body.drift.side != 0 ? DRIFT_LOOK_NEAR + DRIFT_LOOK_TIME * speed
                                       : LOOK_SHARE * aim_distance(racer->vehicle, speed, road);
}

static Vec way_to(const Race *race, const Racer *racer, TrackPos target)
{
    return torus_delta(race->track->info.world, racer->body.position,
                       track_position(race->track, target));
}

static double steer_to(const Race *race, const Racer *racer, TrackPos target, double limit)
{
    const Body *const body = &racer->body;
    const Vec way = way_to(race, racer, target);
    if (body->drift.side != 0) {
        const Conditions conditions = race_conditions(race, racer);
        return drift_steer_for(racer->vehicle, body, &conditions, aim_curvature(body, way));
    }
    const double gain = racer->vehicle->handling.thrust > 0 ? THRUST_STEER_GAIN : STEER_GAIN;
    return gain * aim_turn(racer->vehicle, body, way, limit) /
           vehicle_turn_rate(racer->vehicle, body_speed(body));
}

/* It goes by the road's edges alone, and knows nothing of the racing line, of oil or of pads. */
static Across across_road(const Race *race, const Racer *racer, TrackPos ahead, double limit)
{
    const Body *const body = &racer->body;
    const TrackPos here = racer->progress.pos;
    const double speed = body_speed(body);
    const Vec tangent = track_station_at(race->track, here.distance)->tangent;
    const Vec going = speed > ROLLING ? body->velocity : trig_direction(body->heading);
    if (fabs(trig_turn(going, tangent)) > LOST_TURN)
        return (Across){0};
    const double steer = steer_to(race, racer, ahead, limit);
    const double probe = steer > 0 ? -PROBE : PROBE;
    const TrackPos beside = {ahead.distance, ahead.lateral + probe};
    const Station *const later =
        track_station_at(race->track, here.distance + BEND_LOOK_TIME * speed);
    return (Across){
        .known = true,
        .lateral = here.lateral,
        .room = greater(0, track_station_at(race->track, ahead.distance)->half_width - EDGE_MARGIN),
        .crossing = vec_cross(tangent, body->velocity),
        .bend = trig_turn(tangent, later->tangent),
        .steer = steer,
        .steer_per_metre = (steer_to(race, racer, beside, limit) - steer) / probe,
        .nose = body->heading,
        .path = trig_heading(going),
        .response = (ahead.distance - here.distance) / greater(speed, SLOW),
    };
}

static void describe_drift(Situation *situation, const Race *race, const Racer *racer)
{
    static const double GENTLE = 1e-3; /* a curvature that any drift can hold */
    const Conditions conditions = race_conditions(race, racer);
    situation->drift_straight = drift_steer_for(racer->vehicle, &racer->body, &conditions, 0);
    situation->drift_per_curvature =
        (drift_steer_for(racer->vehicle, &racer->body, &conditions, GENTLE) -
         situation->drift_straight) /
        GENTLE;
}

Situation advice_situation(const Race *race, int index, const Line *line)
{
    const Racer *const racer = &race->racers[index];
    const double speed = body_speed(&racer->body);
    Situation situation = {.speed = speed,
                           .turn_rate = vehicle_turn_rate(racer->vehicle, speed),
                           .drift_side = racer->body.drift.side,
                           .drift_strain = racer->body.drift.strain,
                           .items = race->items};
    if (racer->progress.astray || racer->progress.cutting)
        return situation;

    TrackPos ahead = racer->progress.pos;
    const LinePoint *const point = line_at(line, ahead.distance + BRAKE_LOOK_TIME * speed);
    ahead.distance += look_ahead(racer, track_station_at(race->track, ahead.distance)->road);
    if (situation.drift_side != 0)
        describe_drift(&situation, race, racer);
    situation.on_course = true;
    situation.road_turn =
        aim_turn(racer->vehicle, &racer->body, way_to(race, racer, ahead), point->speed);
    situation.overspeed = speed - point->speed;
    situation.drift_overspeed = speed - point->drift_speed;
    situation.across = across_road(race, racer, ahead, point->speed);
    return situation;
}
