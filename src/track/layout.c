#include "track/layout.h"

#include <stdlib.h>

#include "base/memory.h"
#include "track/bridges.h"
#include "track/fittings.h"
#include "track/ground.h"
#include "track/hills.h"

static const double STATION_SPACING = 2;
static const double KERB_RADIUS = 70; /* tighter corners get kerbs */
enum { KERB_RUN_OUT = 3 };            /* stations of kerb before and after a corner */
enum { STATIONS_PER_GATE = 8 };

/* How far beyond the road a gate reaches. Running wide gains no time, so it does not miss a
 * gate. */
static const double GATE_OUTSIDE = 16;
static const double GATE_INSIDE = 5;
static const double GATE_POST = 1.5; /* metres by which a ship may clip a gate's post */

static Station make_station(const Curve *curve, int section, double offset)
{
    const Plan *const plan = curve->plan;
    const PlanPoint *const from = &plan->points[section];
    const PlanPoint *const to = &plan->points[(section + 1) % plan->point_count];
    const CurveSample sample = curve_sample(curve, section, offset);
    const double eased = smoothstep(offset / curve->sections[section].length);
    return (Station){
        .at = torus_wrap(plan->info.world, sample.at),
        .tangent = sample.tangent,
        .half_width = lerp(from->width, to->width, eased) / 2,
        .verge_width = lerp(from->verge_width, to->verge_width, eased),
        .curvature = sample.curvature,
        .road = from->road,
        .verge = from->verge,
    };
}

/* Checks that the road and its kerb stop short of a bend's centre, past which a vehicle's distance
 * along the track is undefined. It measures between stations, and so ignores the kinks between
 * close points. */
static bool check_bend(const Track *track, const Station *from, const Station *to, Error *error)
{
    const double needed = lesser(from->half_width, to->half_width) + TRACK_KERB_WIDTH;
    if (fabs(vec_cross(from->tangent, to->tangent)) * needed <= track->spacing)
        return true;
    return FAIL(error,
                "this corner is too tight for its width; it needs a radius of %.1f m or more",
                ceil(needed * 10 - 1e-6) / 10);
}

void layout_make_stations(Track *track)
{
    track->station_count = round_int(track->length / STATION_SPACING);
    track->spacing = track->length / track->station_count;
    track->stations = NEW(Station, track->station_count);
}

static bool place_stations(Track *track, const Curve *curve, int *line, Error *error)
{
    const Plan *const plan = curve->plan;
    track->length = curve->length;
    layout_make_stations(track);
    CurveWalk walk = {0};
    for (int i = 0; i < track->station_count; i++) {
        const double offset = curve_walk_to(curve, &walk, i * track->spacing);
        Station *const station = &track->stations[i];
        *station = make_station(curve, walk.section, offset);
        if (i > 0 && !check_bend(track, station - 1, station, error)) {
            const int corner = curve_corner_near(curve, walk.section, offset);
            if (!faults_report(plan->faults, plan->points[corner].line, line, error))
                return false;
        }
    }
    return true;
}

static bool is_tight(const Station *station)
{
    return fabs(station->curvature) * KERB_RADIUS >= 1;
}

static void lay_kerbs(Track *track)
{
    for (int i = 0; i < track->station_count; i++) {
        if (!is_tight(&track->stations[i]))
            continue;
        for (int near = i - KERB_RUN_OUT; near <= i + KERB_RUN_OUT; near++) {
            Station *const station = &track->stations[modulo(near, track->station_count)];
            station->kerbed = station->road == SURFACE_ASPHALT;
        }
    }
}

static Gate road_gate(const Track *track, int index)
{
    const Station *const station = &track->stations[index];
    const double verge = track->info.walls ? station->verge_width : 0;
    const double outside = station->half_width + greater(verge, GATE_OUTSIDE);
    if (!is_tight(station))
        return (Gate){index, outside, outside};
    const double inside = station->half_width + greater(verge, GATE_INSIDE);
    return station->curvature > 0 ? (Gate){index, outside, inside} : (Gate){index, inside, outside};
}

static void place_road_gates(Track *track)
{
    track->gate_count = track->station_count / STATIONS_PER_GATE;
    track->gates = NEW(Gate, track->gate_count);
    for (int i = 0; i < track->gate_count; i++)
        track->gates[i] = road_gate(track, i * track->station_count / track->gate_count);
}

static void place_course_gates(Track *track, const Curve *curve)
{
    track->gates = NEW(Gate, curve->plan->point_count);
    double distance = 0;
    for (int i = 0; i < curve->plan->point_count; i++) {
        const int index = track_index(track, distance);
        const double reach = track->stations[index].half_width + GATE_POST;
        if (i == 0 || index > track->gates[track->gate_count - 1].station)
            track->gates[track->gate_count++] = (Gate){index, reach, reach};
        distance += curve->sections[i].length;
    }
}

static bool check_length(double length, Error *error)
{
    if (length < LAYOUT_LENGTH_MIN || length > LAYOUT_LENGTH_MAX)
        return FAIL(error, "the lap is %.0f m long; it must be from %d to %d m", length,
                    LAYOUT_LENGTH_MIN, LAYOUT_LENGTH_MAX);
    return true;
}

static bool lay_relief(Track *track, const Curve *curve, int *line, Error *error)
{
    track->relief = plan_has_relief(curve->plan);
    return !track->relief || (hills_lay(track, curve, line, error) &&
                              fittings_place(track, curve->plan, line, error) &&
                              bridges_find(track, curve, line, error));
}

bool layout_track(Track *track, const Plan *plan, int *line, Error *error)
{
    *line = 0;
    *track = (Track){.info = plan->info, .fingerprint = plan_fingerprint(plan)};
    if (plan->point_count < 3)
        return FAIL(error, "a track needs at least 3 points; this has %d", plan->point_count);
    Curve curve;
    const bool fits =
        curve_fit(&curve, plan, line, error) && check_length(curve.length, error) &&
        place_stations(track, &curve, line, error) &&
        (ground_index(track) || FAIL(error, "the road runs over the same ground too many times")) &&
        lay_relief(track, &curve, line, error);
    if (fits) {
        lay_kerbs(track);
        if (plan->info.gate_course)
            place_course_gates(track, &curve);
        else
            place_road_gates(track);
    } else {
        track_free(track);
    }
    free(curve.sections);
    return fits;
}
