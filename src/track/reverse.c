#include "track/reverse.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/text.h"
#include "track/ground.h"

static const char ENDING[] = " reversed";

static bool has_gap(const Track *track)
{
    for (int i = 0; i < track->ramp_count; i++)
        if (track->ramps[i].gap > 0)
            return true;
    return false;
}

const char *reverse_obstacle(const Track *track)
{
    if (track->info.air)
        return "an air course is flown one way";
    if (has_gap(track))
        return "a gap has a ramp on one side only";
    if (track->ramp_count > 0)
        return "a ramp is a wall from behind";
    for (int i = 0; i < track->cut_count; i++)
        if (track->cuts[i].entry.distance < TRACK_FINISH_BERTH)
            return "a short cut would end at the finish line";
    return NULL;
}

static void turn_station(Station *station)
{
    station->tangent = vec_scale(station->tangent, -1);
    station->curvature = -station->curvature;
    station->slope = -station->slope;
}

static void turn_stations(Track *track)
{
    Station *const stations = track->stations;
    for (int i = 1, j = track->station_count - 1; i < j; i++, j--) {
        const Station first = stations[i];
        stations[i] = stations[j];
        stations[j] = first;
    }
    for (int i = 0; i < track->station_count; i++)
        turn_station(&stations[i]);
}

static Gate turned_gate(const Track *track, Gate gate)
{
    return (Gate){modulo(-gate.station, track->station_count), gate.right, gate.left};
}

static void turn_gates(Track *track)
{
    Gate *const gates = track->gates;
    gates[0] = turned_gate(track, gates[0]);
    for (int i = 1, j = track->gate_count - 1; i <= j; i++, j--) {
        const Gate first = gates[i];
        gates[i] = turned_gate(track, gates[j]);
        gates[j] = turned_gate(track, first);
    }
}

static Mouth turned_mouth(const Track *track, Mouth mouth)
{
    return (Mouth){-mouth.along, track->length - mouth.distance, mouth.height};
}

static void turn_cut(const Track *track, Cut *cut)
{
    const Mouth entry = cut->entry;
    turn_station(&cut->middle);
    cut->entry = turned_mouth(track, cut->exit);
    cut->exit = turned_mouth(track, entry);
    cut->origin = cut->entry.distance - cut->entry.along;
}

void reverse_name(TrackInfo *info)
{
    char stem[sizeof info->name - (sizeof ENDING - 1)];
    text_copy_printable(stem, sizeof stem, info->name);
    (void)snprintf(info->name, sizeof info->name, "%s%s", stem, ENDING);
}

bool reverse_track(Track *track, Error *error)
{
    if (track->reversed)
        return true;
    const char *const obstacle = reverse_obstacle(track);
    if (obstacle != NULL)
        return FAIL_USAGE(error, "%s cannot be driven backwards: %s", track->info.name, obstacle);
    const RoadIndex forward = track->index;
    track->index = (RoadIndex){0};
    turn_stations(track);
    if (!ground_index(track)) {
        free(track->index.first);
        track->index = forward;
        turn_stations(track);
        return FAIL_USAGE(
            error, "%s cannot be driven backwards: it runs over the same ground too many times",
            track->info.name);
    }
    free(forward.first);
    free(forward.stations);
    turn_gates(track);
    for (int i = 0; i < track->cut_count; i++)
        turn_cut(track, &track->cuts[i]);
    reverse_name(&track->info);
    track->fingerprint = hash_text(track->fingerprint, "reversed");
    track->reversed = true;
    return true;
}
