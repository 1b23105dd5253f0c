#include "editor/spots.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/trig.h"
#include "editor/things.h"
#include "track/curve.h"
#include "track/ground.h"

static const double SEARCH_STEP = 1, MOVE_UNSEEN = 0.5;
static const double MISS_UNSEEN = 2;  /* so that a nudge rewrites no radius */
static const double INNER_RADIUS = 5; /* of the tightest corner that is made unasked */
static const double MODERATE_RADIUS_MAX = 100, MODERATE_LEG_SHARE = 0.3;
enum { SEARCH_STEPS_MAX = 20000, EASINGS = 16, TIGHTENINGS = 8 };
enum { SHAPED = 1 }; /* a point shapes so many corners on each side of its own */

/* A plan's centre line, with its faulty corners left sharp. */
typedef struct {
    Plan plan;
    Faults faults;
    Curve curve;
} Road;

static Road *open_road(const Plan *plan)
{
    Road *const road = NEW(Road, 1);
    road->plan = *plan;
    road->plan.faults = &road->faults;
    int line = 0;
    Curve curve;
    (void)curve_fit(&curve, &road->plan, &line, &(Error){0});
    road->curve = curve;
    return road;
}

static void close_road(Road *road)
{
    free(road->curve.sections);
    free(road);
}

static Spot walk_to(const Curve *curve, CurveWalk *walk, double distance)
{
    const double offset = curve_walk_to(curve, walk, distance);
    const CurveSample sample = curve_sample(curve, walk->section, offset);
    return (Spot){walk->section, sample.at, sample.tangent, distance};
}

static Spot search(const Curve *curve, Vec at)
{
    const Torus world = curve->plan->info.world;
    const double step = greater(SEARCH_STEP, curve->length / SEARCH_STEPS_MAX);
    CurveWalk walk = {0};
    Spot best = walk_to(curve, &walk, 0);
    for (int i = 1; i * step < curve->length; i++) {
        const Spot spot = walk_to(curve, &walk, i * step);
        if (torus_distance(world, spot.at, at) < torus_distance(world, best.at, at))
            best = spot;
    }
    return best;
}

Spot spots_nearest(const Plan *plan, Vec at)
{
    Road *const road = open_road(plan);
    const Spot spot = search(&road->curve, at);
    close_road(road);
    return spot;
}

Spot spots_along(const Plan *plan, double distance)
{
    Road *const road = open_road(plan);
    const Spot spot =
        walk_to(&road->curve, &(CurveWalk){0}, clamp(distance, 0, road->curve.length));
    close_road(road);
    return spot;
}

static double radius_at(const Road *road, int point)
{
    for (int i = 0; i < road->faults.count; i++)
        if (road->faults.items[i].line == road->plan.points[point].line)
            return -1;
    return road->curve.sections[point].radius;
}

double spots_radius(const Plan *plan, int point)
{
    Road *const road = open_road(plan);
    const double radius = radius_at(road, point);
    close_road(road);
    return radius;
}

/* The cosine and sine of half of a corner's turn. */
static Vec half_turn(const Plan *plan, int point)
{
    return trig_direction(
        fabs(trig_turn(things_leg_after(plan, point - 1), things_leg_after(plan, point))) / 2);
}

/* By how much the road misses a point, for each metre of radius. */
static double miss_ratio(const Plan *plan, int point)
{
    return 1 / greater(half_turn(plan, point).x, 1e-3) - 1;
}

static double rounding_of(const Road *road, int point)
{
    const double given = road->plan.points[point].radius;
    return given > 0 ? given : road->curve.sections[point].radius;
}

static double miss_of(const Road *road, int point)
{
    return rounding_of(road, point) * miss_ratio(&road->plan, point);
}

double spots_miss(const Plan *plan, int point)
{
    Road *const road = open_road(plan);
    const double miss = miss_of(road, point);
    close_road(road);
    return miss;
}

static double tight_radius(const PlanPoint *point)
{
    return ceil(point->width / 2 + INNER_RADIUS);
}

bool spots_is_spike(const Plan *plan, int point, double forgiven)
{
    const PlanPoint *const corner = &plan->points[point];
    return tight_radius(corner) * miss_ratio(plan, point) >
           greater(corner->width, forgiven + MISS_UNSEEN);
}

void spots_moderate(Plan *plan, int point)
{
    PlanPoint *const corner = &plan->points[point];
    const double ratio = miss_ratio(plan, point);
    if (ratio <= 0)
        return;
    const Vec half = half_turn(plan, point);
    const double leg = lesser(vec_length(things_leg_after(plan, point - 1)),
                              vec_length(things_leg_after(plan, point)));
    const double widest =
        lesser(corner->width / 2 / ratio, MODERATE_LEG_SHARE * leg * half.x / half.y);
    corner->radius = clamp(floor(widest), tight_radius(corner), MODERATE_RADIUS_MAX);
}

/* A point is known by its line, and a new one has none. Returns whether any corner changed. */
static bool tighten(Plan *plan, const Road *before)
{
    Road *const road = open_road(plan);
    const Plan *const old = &before->plan;
    bool changed = false;
    for (int i = 0, was = 0; i < plan->point_count; i++) {
        PlanPoint *const point = &plan->points[i];
        while (was + 1 < old->point_count && old->points[was].line < point->line)
            was++;
        const double allowed = greater(
            point->width / 2, old->points[was].line == point->line ? miss_of(before, was) : 0);
        if (miss_of(road, i) <= allowed + MISS_UNSEEN ||
            rounding_of(road, i) <= tight_radius(point))
            continue;
        point->radius = greater(floor(allowed / miss_ratio(plan, i)), tight_radius(point));
        changed = true;
    }
    close_road(road);
    return changed;
}

/* A corner that is tightened leaves more of a leg to the next, which may then widen. */
void spots_keep_to_points(Plan *plan, const Plan *old)
{
    if (plan->info.gate_course)
        return;
    Road *const before = open_road(old);
    for (int pass = 0; pass < TIGHTENINGS && tighten(plan, before); pass++)
        continue;
    close_road(before);
}

static double least_radius(const PlanPoint *point)
{
    return point->width / 2 + TRACK_KERB_WIDTH;
}

static bool corners_fit(const Plan *plan, int point)
{
    Road *const road = open_road(plan);
    bool fit = true;
    for (int i = -SHAPED - 1; i <= SHAPED + 1; i++) {
        const int corner = modulo(point + i, plan->point_count);
        const double radius = radius_at(road, corner);
        fit = fit && (radius == 0 || radius >= least_radius(&plan->points[corner]));
    }
    close_road(road);
    return fit;
}

void spots_ease_radii(Plan *plan, int point)
{
    PlanPoint *near[2 * SHAPED + 1];
    double given[COUNT_OF(near)];
    for (int i = 0; i < COUNT_OF(near); i++) {
        near[i] = &plan->points[modulo(point + i - SHAPED, plan->point_count)];
        given[i] = near[i]->radius;
    }
    bool fit = corners_fit(plan, point);
    for (int parts = EASINGS - 1; parts > 0 && !fit; parts--) {
        for (int i = 0; i < COUNT_OF(near); i++)
            near[i]->radius = lesser(
                given[i], greater(floor(given[i] * parts / EASINGS), ceil(least_radius(near[i]))));
        fit = corners_fit(plan, point);
    }
    /* Those that were not in the way go back to what they were. */
    for (int i = 0; i < COUNT_OF(near); i++) {
        const double eased = near[i]->radius;
        near[i]->radius = given[i];
        if (fit && eased != given[i] && !corners_fit(plan, point))
            near[i]->radius = eased;
    }
}

/* Where a place on the centre line has gone. With the same points it keeps its share of the way
 * through its section. */
static Vec follow(const Curve *curve, const Curve *old, TrackPos pos, Vec *was)
{
    CurveWalk walk = {0};
    const Spot from = walk_to(old, &walk, wrap_period(pos.distance, old->length));
    *was = vec_along(from.at, vec_right(from.tangent), pos.lateral);
    if (curve->plan->point_count != old->plan->point_count) {
        const Spot to = search(curve, from.at);
        const Vec beside = torus_delta(curve->plan->info.world, to.at, from.at);
        return vec_along(vec_along(to.at, to.tangent, vec_dot(to.tangent, beside)),
                         vec_right(to.tangent), pos.lateral);
    }
    const double share = (from.distance - walk.section_start) /
                         greater(old->sections[from.section].length, MOVE_UNSEEN);
    const CurveSample to =
        curve_sample(curve, from.section, share * curve->sections[from.section].length);
    return vec_along(to.at, vec_right(to.tangent), pos.lateral);
}

void spots_carry(Plan *plan, const Plan *old, const Track *track)
{
    if (track->station_count == 0 || plan->point_count < 3 ||
        things_count(plan) == plan->point_count)
        return;
    Road *const before = open_road(old);
    Road *const after = open_road(plan);
    for (int i = plan->point_count; i < things_count(plan) && after->curve.length > 0; i++) {
        const Thing thing = things_at(plan, i);
        const Vec at = things_place(plan, thing);
        const Ground ground = ground_at(track, at);
        if (ground.station == NULL || ground.cut != NULL ||
            ground.edge > ground.station->verge_width)
            continue;
        Vec was;
        const Vec is = follow(&after->curve, &before->curve, ground.pos, &was);
        const Vec move = torus_delta(plan->info.world, was, is);
        if (vec_length(move) > MOVE_UNSEEN)
            things_put(plan, thing, vec_add(at, move));
    }
    close_road(before);
    close_road(after);
}
