#include "bot/line.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/trig.h"
#include "bot/bends.h"
#include "bot/jumps.h"
#include "physics/drift.h"
#include "physics/tyres.h"
#include "track/ground.h"

static const double EDGE_MARGIN = 2.2;
static const double GATE_MARGIN = 3.5;
static const double HAZARD_MARGIN = 2;
static const double SPEED_UNLIMITED = 60;
/* The share of the brakes that the line uses; the rest is kept for steering and mistakes. */
static const double BRAKING_SHARE = 0.8;
/* A driver rounds the line's tightest spot off, and so can take it faster than its radius says. */
static const double ROUNDING = 1.2, DRIFT_ROUNDING = 1.25;
enum { COARSEST_STRIDE = 8, SWEEPS = 50, CURVATURE_STRIDE = 3 };

static LinePoint *point_at(const Line *line, int index)
{
    return &line->points[modulo(index, line->track->station_count)];
}

static Vec position_at(const Line *line, int index)
{
    const Station *const station = track_station(line->track, index);
    return vec_along(station->at, vec_right(station->tangent), point_at(line, index)->lateral);
}

/* Steers the line round oil and rocks, on whichever side has more room. */
static void avoid_patch(const Track *track, const Patch *patch, int index, LinePoint *point)
{
    if (!patch->solid && surface_traits(patch->surface)->grip >= 1)
        return;
    const Vec offset = track_offset(track, &track->stations[index], patch->at);
    const double reach = patch->radius + (patch->solid ? 2 : 1) * HAZARD_MARGIN;
    if (fabs(offset.x) > reach || offset.y + reach < point->low || offset.y - reach > point->high)
        return;
    if (offset.y > 0 && offset.y - reach >= point->low)
        point->high = offset.y - reach;
    else if (offset.y + reach <= point->high)
        point->low = offset.y + reach;
}

static void set_bounds(const Line *line)
{
    const Track *const track = line->track;
    for (int i = 0; i < track->station_count; i++) {
        const Station *const station = &track->stations[i];
        const double margin = track->info.gate_course ? GATE_MARGIN : EDGE_MARGIN;
        const double room = greater(0, station->half_width - margin);
        /* Inside a corner, stay well short of its centre, where the stations' normals meet. */
        const double inner = 0.75 / greater(fabs(station->curvature), 1e-9);
        LinePoint *const point = &line->points[i];
        point->low = -(station->curvature < 0 ? lesser(room, inner) : room);
        point->high = station->curvature > 0 ? lesser(room, inner) : room;
        for (int j = 0; j < track->info.patch_count; j++)
            if (!track->relief || ground_has_patch(&track->info.patches[j], station->height))
                avoid_patch(track, &track->info.patches[j], i, point);
        jumps_line_up(track, i, &point->low, &point->high);
    }
}

/* The way from one point of the line to another, which must be less than half a world away. */
static Vec span(const Line *line, int from, int stride)
{
    return torus_delta(line->track->info.world, position_at(line, from),
                       position_at(line, from + stride));
}

/* Moves a point across the road to where the line bends least, as a springy strip would lie.
 * `places` has the position of every point, and is kept so. */
static void relax(const Line *line, Vec places[], int index, int stride)
{
    const Torus world = line->track->info.world;
    const int count = line->track->station_count;
    const Vec next = places[modulo(index + stride, count)];
    const Vec last = places[modulo(index - stride, count)];
    const Vec on = torus_delta(world, places[index], next);
    const Vec back = torus_delta(world, places[index], last);
    const Vec further_on = torus_delta(world, next, places[modulo(index + 2 * stride, count)]);
    const Vec further_back = torus_delta(world, last, places[modulo(index - 2 * stride, count)]);
    const Vec near = vec_add(on, back);
    const Vec far = vec_add(vec_add(on, further_on), vec_add(back, further_back));
    const Vec pull = vec_scale(vec_sub(vec_scale(near, 4), far), 1.0 / 6);
    LinePoint *const point = &line->points[index];
    const double move = vec_cross(line->track->stations[index].tangent, pull);
    point->lateral = clamp(point->lateral + move, point->low, point->high);
    places[index] = position_at(line, index);
}

static void smooth(const Line *line)
{
    const int count = line->track->station_count;
    Vec *const places = NEW(Vec, count);
    for (int i = 0; i < count; i++)
        places[i] = position_at(line, i);
    for (int stride = COARSEST_STRIDE; stride >= 1; stride /= 2)
        for (int sweep = 0; sweep < SWEEPS; sweep++)
            for (int i = 0; i < count; i++)
                relax(line, places, i, stride);
    free(places);
}

/* Negative in a bend to the left. */
static double radius_at(const Line *line, int index)
{
    const Vec back = span(line, index, -CURVATURE_STRIDE);
    const Vec ahead = span(line, index, CURVATURE_STRIDE);
    const double twice_area = vec_cross(ahead, back);
    const double radius = vec_length(back) * vec_length(ahead) * vec_distance(ahead, back) /
                          greater(2 * fabs(twice_area), 1e-9);
    return twice_area < 0 ? -radius : radius;
}

static double corner_speed(const Line *line, int index)
{
    const double radius = fabs(radius_at(line, index));
    const Handling *const handling = &line->vehicle->handling;
    const double grip = vehicle_surface(line->vehicle, line->track->stations[index].road).grip;
    double speed = lesser(SPEED_UNLIMITED, sqrt(ROUNDING * handling->cornering * grip * radius));
    while (speed / radius * DEGREES_PER_RADIAN > vehicle_turn_rate(line->vehicle, speed))
        speed *= 0.98;
    return speed;
}

static double drift_corner_speed(const Line *line, int index)
{
    if (line->points[index].drift == 0)
        return line->points[index].speed;
    const double radius = DRIFT_ROUNDING * fabs(radius_at(line, index));
    return lesser(SPEED_UNLIMITED,
                  drift_speed_most(line->vehicle, line->track->stations[index].road, radius));
}

static void plan_drifts(const Line *line)
{
    const int count = line->track->station_count;
    Bend *const bends = NEW(Bend, count);
    for (int i = 0; i < count; i++) {
        /* A bend that is too tight for a drift to last in counts as none. */
        const double radius = radius_at(line, i);
        const bool lasts = drift_speed_most(line->vehicle, line->track->stations[i].road,
                                            fabs(radius)) > drift_speed_least(line->vehicle);
        bends[i] = (Bend){.curvature = lasts ? 1 / radius : 0, .run = vec_length(span(line, i, 1))};
    }
    bends_mark(bends, count, line->vehicle);
    for (int i = 0; i < count; i++) {
        line->points[i].drift = bends[i].side;
        line->points[i].bend = bends[i].number;
    }
    free(bends);
}

static double speed_before(double next, double braking, double run)
{
    return sqrt(next * next + 2 * braking * run);
}

static double grip_limit(const void *line, double distance)
{
    return line_at(line, distance)->speed;
}

static double drift_limit(const void *line, double distance)
{
    return line_at(line, distance)->drift_speed;
}

static void slow_for_jumps(const Line *line, int index, LinePoint *point)
{
    const TrackPos pos = {index * line->track->spacing, point->lateral};
    point->speed = jumps_speed(line->track, pos, point->speed, grip_limit, line);
    point->drift_speed = jumps_speed(line->track, pos, point->drift_speed, drift_limit, line);
}

static void set_speeds(const Line *line)
{
    const int count = line->track->station_count;
    for (int i = 0; i < count; i++) {
        line->points[i].speed = corner_speed(line, i);
        line->points[i].drift_speed = drift_corner_speed(line, i);
    }
    /* Goes round twice, so that braking for the first corner can begin before the finish line. */
    for (int i = 2 * count - 1; i >= 0; i--) {
        const double braking =
            BRAKING_SHARE * line->vehicle->handling.braking *
            tyres_traction(surface_traits(track_station(line->track, i)->road)->grip);
        const LinePoint *const next = point_at(line, i + 1);
        const double run = vec_length(span(line, i, 1));
        LinePoint *const point = point_at(line, i);
        point->speed = lesser(point->speed, speed_before(next->speed, braking, run));
        point->drift_speed =
            lesser(point->drift_speed, speed_before(next->drift_speed, braking, run));
        if (line->track->relief)
            slow_for_jumps(line, i, point);
    }
}

void line_build(Line *line, const Track *track, const Vehicle *vehicle)
{
    *line = (Line){track, vehicle, NEW(LinePoint, track->station_count)};
    set_bounds(line);
    smooth(line);
    plan_drifts(line);
    set_speeds(line);
}

void line_free(Line *line)
{
    free(line->points);
    line->points = NULL;
}

LineRoom line_passing_room(const Line *line, double distance)
{
    static const double BORROWED = 1.2; /* metres */
    const LinePoint *const point = line_at(line, distance);
    return (LineRoom){point->low - BORROWED, point->high + BORROWED};
}

bool line_passes_on_right(LineRoom room, double mine, double theirs, double berth)
{
    const bool room_right = theirs + berth <= room.high;
    const bool room_left = theirs - berth >= room.low;
    return room_right == room_left ? mine >= theirs : room_right;
}
