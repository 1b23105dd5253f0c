#include "track/leap.h"

#include "physics/jump.h"

static const double STEP = 1; /* metres */

TakeOff leap_off_road(const Track *track, TrackPos pos)
{
    const Station *const station = track_station_at(track, pos.distance);
    const double level = track_height(track, pos.distance);
    return (TakeOff){track_position(track, pos), station->tangent, level, level, station->slope};
}

static TakeOff off_cut(const Cut *cut, TrackPos pos)
{
    const Vec way = cut->middle.tangent;
    const Vec at = vec_along(cut->middle.at, way, pos.distance - cut->origin);
    const double level = track_cut_height(cut, pos);
    return (TakeOff){vec_along(at, vec_right(way), pos.lateral), way, level, level,
                     cut->middle.slope};
}

TakeOff leap_off_ramp(const Track *track, const Ramp *ramp)
{
    const TrackPos lip = {ramp->lip, ramp->lateral};
    TakeOff take_off =
        ramp->cut < 0 ? leap_off_road(track, lip) : off_cut(&track->cuts[ramp->cut], lip);
    take_off.height += ramp->height;
    take_off.slope += ramp->height / ramp->length;
    return take_off;
}

Leap leap_at_speed(const Track *track, TakeOff take_off, double speed)
{
    Leap leap = {.landing.level = take_off.level};
    bool airborne = false;
    for (int step = 1;; step++) {
        const double length = step * STEP;
        const double time = length / speed;
        const double height =
            take_off.height + take_off.slope * length - JUMP_GRAVITY * time * time / 2;
        leap.landing =
            ground_on(track, vec_along(take_off.at, take_off.way, length), leap.landing.level);
        const Ground *const ground = &leap.landing;
        airborne = airborne || height > ground->height + JUMP_SUSPENSION;
        leap.length = airborne ? length : 0;
        if (ground->wall >= 0 || height <= ground->height || ground_swallows(ground, height))
            return leap;
    }
}

int leap_speed_needed(const Track *track, const Ramp *ramp)
{
    int speed = 1;
    while (speed <= LEAP_SPEED_MAX &&
           leap_at_speed(track, leap_off_ramp(track, ramp), speed).landing.gap)
        speed++;
    return speed;
}
