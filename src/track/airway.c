#include "track/airway.h"

#include <stdlib.h>

#include "base/memory.h"
#include "track/land.h"
#include "track/layout.h"

static const double RING_GAP_MIN = 60;
static const double RING_FORGIVES = 2; /* metres outside a ring that still count as through it */
enum { SAMPLES = 64 };                 /* points at which each leg is measured */

/* A cubic from one ring to the next, as offsets from the first. */
typedef struct {
    Vec3 end, out, in;
} Leg;

static const PlanPoint *ring_at(const Plan *plan, int index)
{
    return &plan->points[modulo(index, plan->point_count)];
}

static Vec3 chord_from(const Plan *plan, int index)
{
    const PlanPoint *const from = ring_at(plan, index);
    const PlanPoint *const to = ring_at(plan, index + 1);
    return vec3_of(torus_delta(plan->info.world, from->at, to->at), to->height - from->height);
}

static Vec3 way_through(const Plan *plan, int index)
{
    return vec3_unit(
        vec3_lerp(vec3_unit(chord_from(plan, index - 1)), vec3_unit(chord_from(plan, index)), 0.5));
}

static Leg leg_from(const Plan *plan, int index)
{
    const Vec3 chord = chord_from(plan, index);
    return (Leg){chord, vec3_scale(way_through(plan, index), vec3_length(chord)),
                 vec3_scale(way_through(plan, index + 1), vec3_length(chord))};
}

static Vec3 leg_at(const Leg *leg, double t)
{
    const Vec3 rising = vec3_scale(leg->end, smoothstep(t));
    return vec3_along(vec3_along(rising, leg->out, t * (1 - t) * (1 - t)), leg->in,
                      t * t * (t - 1));
}

static Vec sample_step(const Leg *leg, int sample)
{
    return vec3_flat(
        vec3_sub(leg_at(leg, (sample + 1.0) / SAMPLES), leg_at(leg, sample / (double)SAMPLES)));
}

static bool measure(Track *track, const Plan *plan, int *line, Error *error)
{
    for (int i = 0; i < plan->point_count; i++) {
        const PlanPoint *const ring = ring_at(plan, i);
        const Vec chord = vec3_flat(chord_from(plan, i));
        *line = ring->line;
        if (vec_length(chord) < RING_GAP_MIN)
            return FAIL(error, "the next ring must be %g m or more away", RING_GAP_MIN);
        if (vec_dot(chord, vec3_flat(chord_from(plan, i - 1))) < 0)
            return FAIL(error, "the course turns by more than a right angle at this ring");
        if (ring->height - ring->width / 2 < land_height(&plan->info, ring->at))
            return FAIL(error, "this ring reaches into the ground");
        const Leg leg = leg_from(plan, i);
        for (int sample = 0; sample < SAMPLES; sample++)
            track->length += vec_length(sample_step(&leg, sample));
    }
    *line = 0;
    return track->length <= LAYOUT_LENGTH_MAX ||
           FAIL(error, "the course is %.0f m long; it may be %d m", track->length,
                LAYOUT_LENGTH_MAX);
}

static void place_stations(Track *track, const Plan *plan)
{
    int placed = 0;
    double come = 0;
    for (int i = 0; i < plan->point_count; i++) {
        const PlanPoint *const ring = ring_at(plan, i);
        const Leg leg = leg_from(plan, i);
        const double reach = ring->width / 2 + RING_FORGIVES;
        track->gates[i] = (Gate){track_index(track, come), reach, reach};
        for (int sample = 0; sample < SAMPLES; sample++) {
            const Vec step = sample_step(&leg, sample);
            const double start = come;
            come += vec_length(step);
            for (; placed < track->station_count && placed * track->spacing <= come; placed++) {
                const double share =
                    (placed * track->spacing - start) / greater(come - start, 1e-9);
                const Vec3 offset = leg_at(&leg, (sample + share) / SAMPLES);
                track->stations[placed] = (Station){
                    .at = torus_wrap(plan->info.world, vec_add(ring->at, vec3_flat(offset))),
                    .tangent = vec_unit(step),
                    .half_width = ring->width / 2,
                    .height = ring->height + offset.z};
            }
        }
    }
}

static bool check_runway(const Track *track, Error *error)
{
    for (int metre = 0; metre < (int)LAND_RUNWAY_LENGTH; metre++) {
        const Vec at = vec_along(land_runway(track), track->stations[0].tangent, metre);
        if (land_height(&track->info, at) > 0 || land_in_pylon(&track->info, at, 0))
            return FAIL(error, "a hill or a pylon stands on the runway, %.0f m before this ring",
                        LAND_RUN_UP - metre);
    }
    return true;
}

bool airway_layout(Track *track, const Plan *plan, int *line, Error *error)
{
    *line = 0;
    *track = (Track){.info = plan->info, .fingerprint = plan_fingerprint(plan)};
    if (plan->point_count < 3)
        return FAIL(error, "an air course needs at least 3 rings; this has %d", plan->point_count);
    if (!measure(track, plan, line, error))
        return false;
    layout_make_stations(track);
    track->gate_count = plan->point_count;
    track->gates = NEW(Gate, track->gate_count);
    place_stations(track, plan);
    *line = plan->points[0].line;
    if (check_runway(track, error))
        return true;
    track_free(track);
    return false;
}
