#include "bot/advice.h"

#include "bot/aim.h"

static const double LOOK_TIME = 0.45, LOOK_NEAR = 3;
static const double BRAKE_LOOK_TIME = 0.2;

Situation advice_situation(const Race *race, int index, const Line *line)
{
    const Racer *const racer = &race->racers[index];
    const double speed = body_speed(&racer->body);
    Situation situation = {.speed = speed,
                           .turn_rate = vehicle_turn_rate(racer->vehicle, speed),
                           .drift_side = racer->body.drift.side};
    if (racer->progress.astray)
        return situation;

    /* The racer keeps its own place across the road, as far as that is clean road. */
    const TrackPos here = racer->progress.pos;
    const double look = racer->vehicle->handling.thrust > 0
                            ? aim_distance(racer->vehicle, speed, racer->surface)
                            : LOOK_NEAR + LOOK_TIME * speed;
    TrackPos ahead = {here.distance + look, 0};
    const LinePoint *const point = line_at(line, ahead.distance);
    ahead.lateral = clamp(here.lateral + point->lateral - line_at(line, here.distance)->lateral,
                          point->low, point->high);
    const Vec to_road = torus_delta(race->track->info.world, racer->body.position,
                                    track_position(race->track, ahead));
    const double limit = line_at(line, here.distance + BRAKE_LOOK_TIME * speed)->speed;
    situation.on_course = true;
    situation.road_turn = aim_turn(racer->vehicle, &racer->body, to_road, limit);
    situation.overspeed = speed - limit;
    return situation;
}
