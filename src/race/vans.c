#include "race/vans.h"

#include "base/trig.h"
#include "physics/collide.h"
#include "physics/drift.h"
#include "track/ground.h"

static const double SPACING = 105;                        /* metres */
static const double CLEAR_AHEAD = 60, CLEAR_BEHIND = 100; /* metres round the line, at the start */
static const double PACE = 0.42;                          /* a share of what the clock asks for */
static const double SPEED_MAX = 16;
/* Shares of the way from the middle of the road to its edge. No one line passes them all. */
static const double LANES[] = {0.8, -0.35, -0.85, 0.3, 0.85, -0.8, 0.05};
static const double EDGE_MARGIN = 2.3, PASSING_ROOM = 8; /* from a van's middle to each edge */
static const double SWERVE_LENGTH = 22, ROCK_MARGIN = 3;
static const double RAMP_CLEAR_AFTER = 45;
static const double REACH = 9, BODY_HEIGHT = 3;
static const double SKIM_LENGTH = 5, SKIM_NEAREST = 3.6, SKIM_FURTHEST = 6, SKIM_SPEED = 6;
static const double SKIM_STAGES = 0.5; /* for passing one van from end to end */

static int count_of(const Race *race)
{
    if (race->format != FORMAT_CHECKPOINT)
        return 0;
    const double room = race->track->length - CLEAR_AHEAD - CLEAR_BEHIND;
    return clamp_int(1 + round_int(room / SPACING), 1, VANS_MAX);
}

static double speed_of(const Race *race)
{
    return lesser(SPEED_MAX, PACE * 1000 * race->track->length / race->allowance);
}

static double distance_of(const Race *race, int index, int count)
{
    const double length = race->track->length;
    const double room = greater(0, length - CLEAR_AHEAD - CLEAR_BEHIND);
    return wrap_period(CLEAR_AHEAD + room * index / greater_int(1, count - 1) +
                           speed_of(race) * SPORT_DT * greater_int(0, race->tick),
                       length);
}

/* Moves a place across the road, to go round a rock on the side that has more room. */
static double round_rock(const Track *track, const Patch *rock, TrackPos pos)
{
    const Vec offset = track_offset(track, track_station_at(track, pos.distance), rock->at);
    const double berth = rock->radius + ROCK_MARGIN;
    const double near = clamp(1 - (fabs(offset.x) - berth) / SWERVE_LENGTH, 0, 1);
    if (near == 0 || fabs(offset.y - pos.lateral) >= berth)
        return pos.lateral;
    return lerp(pos.lateral, offset.y - copysign(berth, offset.y), smoothstep(near));
}

static TrackPos lane_at(const Track *track, int index, double distance)
{
    const Station *const station = track_station_at(track, distance);
    const double share = LANES[index % COUNT_OF(LANES)];
    const double widest = greater(0, station->half_width - EDGE_MARGIN);
    const double aside = greater(fabs(share) * widest, PASSING_ROOM - station->half_width);
    TrackPos pos = {distance, copysign(lesser(aside, widest), share)};
    for (int i = 0; i < track->info.patch_count; i++) {
        const Patch *const patch = &track->info.patches[i];
        if (patch->solid && ground_has_patch(patch, station->height))
            pos.lateral = round_rock(track, patch, pos);
    }
    return pos;
}

/* Whether a place on the road is within so many metres before or after a ramp and its gap. */
static bool near_ramp(const Track *track, double distance, double before, double after)
{
    for (int i = 0; i < track->ramp_count; i++) {
        const Ramp *const ramp = &track->ramps[i];
        const double run_up = ramp->length + (ramp->gap > 0 ? before : 0);
        if (ramp->cut < 0 &&
            wrap_period(distance - ramp->lip + run_up, track->length) < run_up + ramp->gap + after)
            return true;
    }
    return false;
}

static Van van_at(const Race *race, int index, double distance)
{
    const Track *const track = race->track;
    const TrackPos pos = lane_at(track, index, distance);
    const Vec back = track_position(track, lane_at(track, index, distance - BODY_LENGTH / 2));
    const Vec front = track_position(track, lane_at(track, index, distance + BODY_LENGTH / 2));
    const Vec way = vec_unit(torus_delta(track->info.world, back, front));
    const double height = track_height(track, distance);
    return (Van){.body = {.position = track_position(track, pos),
                          .velocity = vec_scale(way, race->tick > 0 ? speed_of(race) : 0),
                          .heading = trig_heading(way),
                          .elevation = {.height = height, .ground = height}},
                 .pos = pos,
                 .solid = !near_ramp(track, distance, TRACK_GAP_RUN_UP, RAMP_CLEAR_AFTER)};
}

int vans_near(const Race *race, Vec at, double range, Van vans[VANS_MAX])
{
    const Track *const track = race->track;
    const int count = count_of(race);
    int found = 0;
    for (int i = 0; i < count; i++) {
        const double distance = distance_of(race, i, count);
        const Station *const station = track_station_at(track, distance);
        if (torus_distance(track->info.world, at, station->at) < range + station->half_width &&
            !near_ramp(track, distance, 0, 0))
            vans[found++] = van_at(race, i, distance);
    }
    return found;
}

static bool could_touch(const Van *van, const Body *body)
{
    return van->solid && fabs(van->body.elevation.height - body->elevation.height) < BODY_HEIGHT;
}

/* The speed at which a body skims past a van, or 0 if it does not. */
static double skimming_speed(const Van *van, const Body *body, Torus world)
{
    const Vec way = trig_direction(van->body.heading);
    const Vec to = torus_delta(world, van->body.position, body->position);
    const double aside = fabs(vec_cross(way, to));
    const double speed = vec_dot(way, vec_sub(body->velocity, van->body.velocity));
    const bool close = could_touch(van, body) && fabs(vec_dot(way, to)) < SKIM_LENGTH &&
                       aside > SKIM_NEAREST && aside < SKIM_FURTHEST;
    return close && speed > SKIM_SPEED ? speed : 0;
}

double vans_meet(const Race *race, Racer *racer)
{
    const Torus world = race->track->info.world;
    Body *const body = &racer->body;
    Van vans[VANS_MAX];
    const int count = race_solid(racer) ? vans_near(race, body->position, REACH, vans) : 0;
    double closing = 0;
    for (Van *van = vans; van < vans + count; van++) {
        drift_add_charge(&body->drift, SKIM_STAGES * skimming_speed(van, body, world) * SPORT_DT /
                                           (2 * SKIM_LENGTH));
        if (could_touch(van, body))
            closing += collide_bodies(body, &van->body, world);
    }
    return closing;
}

bool vans_skimmed_by(const Race *race, const Racer *racer)
{
    Van vans[VANS_MAX];
    const int count = race_solid(racer) ? vans_near(race, racer->body.position, REACH, vans) : 0;
    for (int i = 0; i < count; i++)
        if (skimming_speed(&vans[i], &racer->body, race->track->info.world) > 0)
            return true;
    return false;
}
