#include "track/track.h"

#include <stdlib.h>

enum { FOLLOW_STATIONS_MAX = 24 };

Vec track_position(const Track *track, TrackPos pos)
{
    const double steps = pos.distance / track->spacing;
    const int index = floor_int(steps);
    const Station *const from = track_station(track, index);
    const Station *const to = track_station(track, index + 1);
    const double share = steps - index;
    const Vec centre = vec_along(from->at, torus_delta(track->info.world, from->at, to->at), share);
    const Vec right = vec_right(vec_lerp(from->tangent, to->tangent, share));
    return torus_wrap(track->info.world, vec_along(centre, right, pos.lateral));
}

double track_height(const Track *track, double distance)
{
    const double steps = distance / track->spacing;
    const int index = floor_int(steps);
    const Station *const from = track_station(track, index);
    const Station *const to = track_station(track, index + 1);
    return cubic_between(from->height, from->slope * track->spacing, to->height,
                         to->slope * track->spacing, steps - index);
}

TrackPos track_follow(const Track *track, double distance, Vec at)
{
    int index = floor_int(distance / track->spacing);
    Vec behind = track_offset(track, track_station(track, index), at);
    Vec ahead = track_offset(track, track_station(track, index + 1), at);
    for (int moves = 0; moves < FOLLOW_STATIONS_MAX; moves++) {
        if (behind.x < 0) {
            ahead = behind;
            behind = track_offset(track, track_station(track, --index), at);
        } else if (ahead.x >= 0) {
            behind = ahead;
            ahead = track_offset(track, track_station(track, ++index + 1), at);
        } else {
            const double share = behind.x / (behind.x - ahead.x);
            return (TrackPos){(index + share) * track->spacing, lerp(behind.y, ahead.y, share)};
        }
    }
    return (TrackPos){index * track->spacing, vec_length(behind)};
}

double track_gate_distance(const Track *track, int gate)
{
    const int on_lap = modulo(gate, track->gate_count);
    const int lap = (gate - on_lap) / track->gate_count;
    return lap * track->length + track->gates[on_lap].station * track->spacing;
}

void track_free(Track *track)
{
    free(track->stations);
    free(track->gates);
    free(track->text);
    free(track->index.first);
    free(track->index.stations);
    *track = (Track){0};
}
