#include "bot/jumps.h"

#include "physics/jump.h"
#include "track/leap.h"

static const double LINE_UP = 14, FLIGHT = 26; /* metres before a ramp's foot, and after its lip */
static const double RAMP_MARGIN = 2;
static const double HAZARD_AHEAD = 8; /* from the lip to what it is there to clear */
static const double SPEED_LEAST = 14, GAP_MARGIN = 4, SPEED_STEP = 1.5; /* m/s */

static bool is_worth_taking(const Track *track, const Ramp *ramp)
{
    const TakeOff lip = leap_off_ramp(track, ramp);
    const Ground beyond = ground_on(track, vec_along(lip.at, lip.way, HAZARD_AHEAD), lip.level);
    return ramp->gap > 0 || (beyond.patch != NULL && surface_is_slow(beyond.surface));
}

void jumps_line_up(const Track *track, int index, double *low, double *high)
{
    for (int i = 0; i < track->ramp_count; i++) {
        const Ramp *const ramp = &track->ramps[i];
        const double past = wrap_signed(index * track->spacing - ramp->lip, track->length);
        if (ramp->cut >= 0 || ramp->half_width <= 0 || past < -ramp->length - LINE_UP ||
            past > FLIGHT || !is_worth_taking(track, ramp))
            continue;
        const double room = greater(0, ramp->half_width - RAMP_MARGIN);
        *low = ramp->lateral - room;
        *high = ramp->lateral + room;
    }
}

/* The ramp whose lip comes between a station and the next; or NULL. */
static const Ramp *ramp_after(const Track *track, TrackPos station)
{
    for (int i = 0; i < track->ramp_count; i++) {
        const Ramp *const ramp = &track->ramps[i];
        if (ramp->cut < 0 &&
            wrap_period(ramp->lip - station.distance, track->length) < track->spacing &&
            (ramp->half_width <= 0 || fabs(station.lateral - ramp->lateral) < ramp->half_width))
            return ramp;
    }
    return NULL;
}

/* Whether the road curves down faster than a vehicle falls. */
static bool is_crest(const Track *track, double distance, double speed)
{
    const int index = track_index(track, distance);
    const double drop = track_station(track, index)->slope - track_station(track, index + 1)->slope;
    return speed * speed * drop / track->spacing > JUMP_GRAVITY;
}

double jumps_speed(const Track *track, TrackPos station, double speed, SpeedLimit *limit,
                   const void *context)
{
    const Ramp *const ramp = ramp_after(track, station);
    if (ramp == NULL && !is_crest(track, station.distance, speed))
        return speed;
    const TakeOff take_off =
        ramp != NULL ? leap_off_ramp(track, ramp) : leap_off_road(track, station);
    const bool gap = ramp != NULL && ramp->gap > 0;
    const double least = gap ? leap_speed_needed(track, ramp) + GAP_MARGIN : SPEED_LEAST;
    while (speed - SPEED_STEP >= least) {
        const Leap leap = leap_at_speed(track, take_off, speed);
        if (leap.length <= 0 ||
            (leap.landing.edge <= 0 && speed <= limit(context, station.distance + leap.length)))
            break;
        speed -= SPEED_STEP;
    }
    return speed;
}

Vec jumps_along_cut(const Track *track, const Body *body, double level)
{
    static const double LOOK = 14; /* metres */
    const Ground ground = ground_on(track, body->position, level);
    if (ground.station == NULL)
        return body->velocity;
    const Vec way = ground.station->tangent;
    return vec_along(vec_scale(way, LOOK), vec_right(way), -ground.pos.lateral);
}
