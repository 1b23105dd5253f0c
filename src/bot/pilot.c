#include "bot/pilot.h"

#include "base/trig.h"
#include "physics/plane.h"

static const double LOOK_AHEAD = 55, PAST_RING = 14; /* metres */
static const double BANK_MAX = 60, BANK_GAIN = 4;
static const double PITCH_FULL_AT = 14, YAW_FULL_AT = 12; /* degrees of error for full stick */

Bearing pilot_bearing(const Race *race, int index)
{
    const Track *const track = race->track;
    const Racer *const racer = &race->racers[index];
    const Flight *const air = &racer->body.air;
    const double ring = track_gate_distance(track, racer->progress.next_gate);
    const bool direct = race_in_run_up(race) || racer->progress.astray;
    const double goal =
        direct ? ring + 1 : lesser(racer->progress.distance + LOOK_AHEAD, ring + PAST_RING);
    const Vec flat = torus_delta(track->info.world, racer->body.position,
                                 track_position(track, (TrackPos){goal, 0}));
    const Vec3 way = vec3_of(flat, track_station_at(track, goal)->height - air->height);
    const Vec ahead_and_up = {fabs(vec3_dot(way, air->nose)), vec3_dot(way, air->up)};
    return (Bearing){true, trig_turn(vec3_flat(air->nose), flat),
                     trig_turn((Vec){1, 0}, ahead_and_up)};
}

Controls pilot_controls(const Race *race, int index)
{
    const Racer *const racer = &race->racers[index];
    const Flight *const air = &racer->body.air;
    const Bearing bearing = pilot_bearing(race, index);
    const double bank = clamp(bearing.turn * BANK_GAIN, -BANK_MAX, BANK_MAX);
    Controls controls = controls_with_stick(controls_make(1, 0, bearing.turn / YAW_FULL_AT),
                                            bearing.pitch / PITCH_FULL_AT,
                                            air->landed ? 0 : plane_roll_toward(air, bank));
    controls.rescue = racer->progress.astray;
    return controls;
}
