/* A laid-out track: its centre line at even steps, its gates, and places measured against them. */
#ifndef HAIRPIN_TRACK_TRACK_H
#define HAIRPIN_TRACK_TRACK_H

#include "track/plan.h"

#define TRACK_KERB_WIDTH 1.6
#define TRACK_SLOPE_MAX 0.35    /* of a road or a ramp, in metres for each metre along it */
#define TRACK_GRID_LENGTH 50.0  /* behind the finish line; it has no ramp or gap */
#define TRACK_FINISH_BERTH 30.0 /* from the end of a short cut to the finish line */
#define TRACK_GAP_DEPTH 8.0
/* From where a rescue puts a vehicle to the gap that it must clear. */
#define TRACK_GAP_RUN_UP 70.0

typedef struct {
    Vec at;      /* wrapped into the world */
    Vec tangent; /* a unit vector, the way the race goes */
    double half_width;
    double verge_width;
    double curvature; /* 1/m; right is positive */
    double height;    /* of the road, or of the way through an air course */
    double slope;     /* metres that the road rises for each metre along it */
    Surface road, verge;
    bool kerbed;
    bool bridge; /* another road passes under it, here or nearby */
} Station;

/* One end of a short cut, where its middle crosses the road's edge. */
typedef struct {
    double along;    /* the short cut, from its middle */
    double distance; /* along the lap */
    double height;
} Mouth;

/* A short cut. A place on it has a TrackPos of its own, whose distance is `origin` plus how far it
 * is ahead of the middle. */
typedef struct {
    Station middle;
    double half_length, origin;
    Mouth entry, exit;
    int line;
} Cut;

typedef struct {
    int cut;               /* the index of the short cut that it is on; -1 on the road itself */
    double lip, lateral;   /* the TrackPos of the middle of its lip */
    double length, height; /* of its slope, which ends at the lip */
    double half_width;     /* 0 for wall to wall */
    double gap;            /* how much road is missing after the lip, from wall to wall */
    int line;
} Ramp;

/* Gates are passed in order. Gate 0 is the finish line. */
typedef struct {
    int station;
    double left, right; /* how far it reaches to either side */
} Gate;

/* For each square of ground, the stretches of road near it. It is hashed, so that its size
 * follows the road's length and not the area inside. */
typedef struct {
    int *first; /* where each bucket starts in `stations`, and where the last ends */
    int *stations;
    int bucket_count;
} RoadIndex;

typedef struct {
    TrackInfo info;
    Station *stations;
    Gate *gates;
    int station_count, gate_count;
    double spacing;
    double length;
    RoadIndex index;
    bool relief;   /* it has hills, ramps or short cuts */
    bool reversed; /* it is driven against the order of its plan's points */
    Ramp ramps[PLAN_RAMPS_MAX];
    Cut cuts[PLAN_CUTS_MAX];
    int ramp_count, cut_count;
    uint64_t fingerprint; /* of its plan, and the way round */

    /* The track's origin, which a replay stores. */
    char builtin[32]; /* the built-in name; empty for a file */
    char *text;
    size_t text_size;
} Track;

/* A place relative to one stretch of the centre line. */
typedef struct {
    double distance; /* along it from the start; it may run past a lap or below 0 */
    double lateral;  /* to the right of it */
} TrackPos;

/* The station at an index. Any index is valid, and wraps round the lap. */
static inline const Station *track_station(const Track *track, int index)
{
    return &track->stations[modulo(index, track->station_count)];
}

/* The station nearest to a distance along the centre line. */
static inline int track_index(const Track *track, double distance)
{
    return modulo(round_int(distance / track->spacing), track->station_count);
}

static inline const Station *track_station_at(const Track *track, double distance)
{
    return &track->stations[track_index(track, distance)];
}

/* Where a gate stands. Its number may run on into later laps. */
static inline const Station *track_gate_station(const Track *track, int gate)
{
    return &track->stations[track->gates[gate % track->gate_count].station];
}

/* From the centre line to either wall. */
static inline double track_wall_offset(const Station *station)
{
    return station->half_width + station->verge_width;
}

/* How far a place is ahead of a station (x) and to the right of it (y). */
static inline Vec track_offset(const Track *track, const Station *station, Vec at)
{
    const Vec delta = torus_delta(track->info.world, station->at, at);
    return (Vec){vec_dot(station->tangent, delta), vec_cross(station->tangent, delta)};
}

Vec track_position(const Track *track, TrackPos pos);

/* The road's height at a distance along it, without its ramps. It is smooth between stations. */
double track_height(const Track *track, double distance);

/* How far a place on a short cut is from its entry (0) to its exit (1). */
static inline double track_cut_share(const Cut *cut, TrackPos pos)
{
    return clamp((pos.distance - cut->origin - cut->entry.along) /
                     (cut->exit.along - cut->entry.along),
                 0, 1);
}

static inline double track_cut_height(const Cut *cut, TrackPos pos)
{
    return lerp(cut->entry.height, cut->exit.height, track_cut_share(cut, pos));
}

/* Finds a place's position by sliding along the centre line from `distance` until abreast of it. It
 * never jumps to another stretch, however near, so a crossing cannot mislead it. */
TrackPos track_follow(const Track *track, double distance, Vec at);

/* The distance from the start to a gate, counting on through later laps. */
double track_gate_distance(const Track *track, int gate);

void track_free(Track *track);

#endif
