#include "editor/edits.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "editor/spots.h"
#include "track/ranges.h"

static const double PULL_REACH = 50, PULL_REACH_PER_METRE = 2.5; /* along the road, each way */
static const double CLOSE_LEG = 20;
static const double HAIRPIN_WALL = 4; /* between the verges of a hairpin's two sides */
static const double CUT_SKIPS = 120;  /* metres of road that a new short cut goes round */
static const double WORLD_MARGIN = 30, WORLD_UNIT = 10;
static const double LEG_SHARE_MAX =
    0.4; /* of a world's side; past half, a leg goes the other way */

static const struct {
    const char *name;
    Patch patch;
} ADDITIONS[ADD_COUNT] = {
    [ADD_POINT] = {.name = "Point"},
    [ADD_RAMP] = {.name = "Ramp"},
    [ADD_JUMP] = {.name = "Jump over a gap"},
    [ADD_BOOST] = {"Boost pad", {.radius = 4, .surface = SURFACE_BOOST}},
    [ADD_OIL] = {"Oil", {.radius = 4, .surface = SURFACE_OIL}},
    [ADD_ICE] = {"Ice", {.radius = 8, .surface = SURFACE_ICE}},
    [ADD_DIRT] = {"Patch of dirt", {.radius = 8, .surface = SURFACE_DIRT}},
    [ADD_ROCK] = {"Rock", {.radius = 3, .solid = true}},
    [ADD_CUT] = {.name = "Short cut"},
};

const char *edits_addition_name(Addition addition)
{
    return ADDITIONS[addition].name;
}

static Vec whole_metres(Vec at)
{
    return (Vec){round(at.x), round(at.y)};
}

/* The new point has the road of the one before it. */
static Thing insert_point(Plan *plan, int after, Vec at)
{
    const Thing thing = {THING_POINT, after + 1};
    PlanPoint *const points = NEW(PlanPoint, plan->point_count + 1);
    for (int i = 0; i < plan->point_count; i++)
        points[i + (i > after)] = plan->points[i];
    const PlanPoint *const before = &points[after];
    points[thing.index] = (PlanPoint){.width = before->width,
                                      .verge_width = before->verge_width,
                                      .road = before->road,
                                      .verge = before->verge};
    free(plan->points);
    plan->points = points;
    plan->point_count++;
    things_put(plan, thing, whole_metres(at));
    return thing;
}

static bool has_room(int count, int most, const char *what, Error *error)
{
    return count < most || FAIL(error, "a track may have at most %d %s", most, what);
}

static bool add_cut(Plan *plan, Spot spot, Thing *added, Error *error)
{
    if (!has_room(plan->cut_count, PLAN_CUTS_MAX, "short cuts", error))
        return false;
    plan->cuts[plan->cut_count] = (PlanCut){.width = PLAN_CUT_WIDTH, .surface = SURFACE_DIRT};
    *added = (Thing){THING_CUT_END, 2 * plan->cut_count++ + 1};
    things_put(plan, (Thing){THING_CUT_END, added->index - 1}, whole_metres(spot.at));
    things_put(plan, *added, whole_metres(spots_along(plan, spot.distance + CUT_SKIPS).at));
    return true;
}

bool edits_add(Plan *plan, Addition addition, Vec at, Thing *added, Error *error)
{
    if (plan->point_count == 0)
        return FAIL(error, "draw a road first");
    const Spot spot = spots_nearest(plan, at);
    const bool ramp = addition == ADD_RAMP || addition == ADD_JUMP;
    if ((ramp || addition == ADD_CUT) && !plan->info.walls)
        return FAIL(error, "ramps and short cuts need a road with walls");
    if (addition == ADD_CUT)
        return add_cut(plan, spot, added, error);
    if (addition == ADD_POINT) {
        if (!has_room(plan->point_count, PLAN_POINTS_MAX, "points", error))
            return false;
        *added = insert_point(plan, spot.section, at);
        return true;
    }
    if (ramp ? !has_room(plan->ramp_count, PLAN_RAMPS_MAX, "ramps", error)
             : !has_room(plan->info.patch_count, PLAN_PATCHES_MAX, "patches and rocks", error))
        return false;
    *added = ramp ? (Thing){THING_RAMP, plan->ramp_count++}
                  : (Thing){THING_PATCH, plan->info.patch_count++};
    if (addition == ADD_JUMP)
        plan->ramps[added->index] = (PlanRamp){.length = 12, .height = 3, .gap = 10};
    else if (ramp)
        plan->ramps[added->index] = (PlanRamp){.length = 10, .height = 1.5};
    else
        plan->info.patches[added->index] = ADDITIONS[addition].patch;
    things_put(plan, *added, whole_metres(spot.at));
    return true;
}

/* Moves the points on one side of a point, by less and less. */
static void pull_side(Plan *plan, int point, int way, Vec by)
{
    const double reach = PULL_REACH + PULL_REACH_PER_METRE * vec_length(by);
    Vec last = plan->points[point].at;
    double along = 0;
    for (int i = 1; 2 * i < plan->point_count; i++) {
        const Thing thing = {THING_POINT, modulo(point + way * i, plan->point_count)};
        const Vec at = things_place(plan, thing);
        along += torus_distance(plan->info.world, last, at);
        last = at;
        const double near = 1 - greater(along / reach, 2.0 * i / plan->point_count);
        if (near <= 0)
            break;
        things_put(plan, thing, vec_along(at, by, smoothstep(near)));
    }
}

static bool is_on_a_cut(const Plan *plan, Vec at)
{
    for (int i = 0; i < plan->cut_count; i++) {
        const PlanCut *const cut = &plan->cuts[i];
        const Vec way = torus_delta(plan->info.world, cut->from, cut->to);
        const Vec offset = torus_delta(plan->info.world, cut->from, at);
        const double along = vec_dot(vec_unit(way), offset);
        if (along > 0 && along < vec_length(way) &&
            fabs(vec_cross(vec_unit(way), offset)) < cut->width / 2)
            return true;
    }
    return false;
}

static Vec onto_road(const Plan *plan, Vec at)
{
    const Spot spot = spots_nearest(plan, at);
    const double most = PLAN_WIDTH_MIN / 2 - 1;
    const double room = greater(most, plan->points[spot.section].width / 2 - PLAN_RAMP_WIDTH_MIN);
    const double lateral = vec_cross(spot.tangent, torus_delta(plan->info.world, spot.at, at));
    return torus_distance(plan->info.world, spot.at, at) <= room
               ? at
               : vec_along(spot.at, vec_right(spot.tangent), clamp(lateral, -most, most));
}

void edits_move(Plan *plan, Thing thing, Vec by, bool pull)
{
    if (by.x == 0 && by.y == 0)
        return;
    Vec at = vec_add(things_place(plan, thing), by);
    if (thing.kind == THING_POINT && pull) {
        pull_side(plan, thing.index, 1, by);
        pull_side(plan, thing.index, -1, by);
    }
    if (plan->point_count > 0 &&
        (thing.kind == THING_CUT_END || (thing.kind == THING_RAMP && !is_on_a_cut(plan, at))))
        at = onto_road(plan, at);
    things_put(plan, thing, at);
}

void edits_blunt(Plan *plan, int point, double forgiven)
{
    const PlanPoint tip = plan->points[point];
    const Vec in = things_leg_after(plan, point - 1);
    const Vec out = things_leg_after(plan, point);
    const double span = tip.width + 2 * tip.verge_width + HAIRPIN_WALL;
    if (plan->info.gate_course || plan->point_count == PLAN_POINTS_MAX ||
        lesser(vec_length(in), vec_length(out)) < span || !spots_is_spike(plan, point, forgiven))
        return;
    const Vec across = vec_right(vec_unit(vec_sub(vec_unit(in), vec_unit(out))));
    (void)insert_point(plan, point,
                       vec_along(tip.at, across, copysign(span, vec_dot(across, out))));
    spots_moderate(plan, point);
    spots_moderate(plan, point + 1);
}

bool edits_need_pull(const Plan *plan)
{
    int close = 0;
    for (int i = 0; i < plan->point_count; i++)
        close += vec_length(things_leg_after(plan, i)) < CLOSE_LEG;
    return 2 * close > plan->point_count;
}

static void remove_item(void *items, size_t size, int *count, int index)
{
    char *const item = (char *)items + (size_t)index * size;
    memmove(item, item + size, (size_t)(--*count - index) * size);
}

bool edits_delete(Plan *plan, Thing thing, Error *error)
{
    if (thing.kind == THING_POINT && plan->point_count <= 3)
        return FAIL(error, "a track needs at least 3 points");
    if (thing.kind == THING_POINT)
        remove_item(plan->points, sizeof(PlanPoint), &plan->point_count, thing.index);
    else if (thing.kind == THING_RAMP)
        remove_item(plan->ramps, sizeof(PlanRamp), &plan->ramp_count, thing.index);
    else if (thing.kind == THING_PATCH)
        remove_item(plan->info.patches, sizeof(Patch), &plan->info.patch_count, thing.index);
    else if (thing.kind == THING_CUT_END)
        remove_item(plan->cuts, sizeof(PlanCut), &plan->cut_count, thing.index / 2);
    return true;
}

void edits_clear(Plan *plan)
{
    plan->point_count = plan->ramp_count = plan->cut_count = plan->info.patch_count = 0;
    edits_wrap(plan, false);
}

static void reverse_points(PlanPoint *first, PlanPoint *last)
{
    for (; first < last; first++, last--) {
        const PlanPoint held = *first;
        *first = *last;
        *last = held;
    }
}

/* A first point with no height is at 0, so on a road with hills both the old one and the new one
 * must be given theirs. */
static void pin_heights(Plan *plan, int point, const Track *track)
{
    bool hilly = false;
    for (int i = 0; i < plan->point_count; i++)
        hilly = hilly || plan->points[i].has_height;
    PlanPoint *const start = &plan->points[point];
    plan->points[0].has_height = plan->points[0].has_height || hilly;
    if (!hilly || start->has_height || track->station_count == 0)
        return;
    start->has_height = true;
    start->height =
        round(10 * track_height(track, spots_nearest(plan, start->at).distance)) / 10 + 0.0;
}

void edits_start_at(Plan *plan, int point, const Track *track)
{
    if (point == 0)
        return;
    pin_heights(plan, point, track);
    PlanPoint *const last = &plan->points[plan->point_count - 1];
    reverse_points(plan->points, &plan->points[point - 1]);
    reverse_points(&plan->points[point], last);
    reverse_points(plan->points, last);
}

/* A surface belongs to the leg after its point, so it passes to that leg's other end. */
void edits_reverse(Plan *plan)
{
    if (plan->point_count == 0)
        return;
    reverse_points(plan->points + 1, &plan->points[plan->point_count - 1]);
    const PlanPoint first = plan->points[0];
    for (int i = 0; i < plan->point_count; i++) {
        const PlanPoint *const next = i + 1 < plan->point_count ? &plan->points[i + 1] : &first;
        plan->points[i].road = next->road;
        plan->points[i].verge = next->verge;
    }
    for (int i = 0; i < plan->cut_count; i++) {
        const Vec from = plan->cuts[i].from;
        plan->cuts[i].from = plan->cuts[i].to;
        plan->cuts[i].to = from;
    }
}

static double world_side(double metres)
{
    return clamp(round(10 * metres) / 10, PLAN_WORLD_MIN, PLAN_COORDINATE_MAX);
}

void edits_scale(Plan *plan, double factor)
{
    Torus *const world = &plan->info.world;
    Vec low;
    Vec high;
    things_bounds(plan, &low, &high);
    const Vec centre = world->width > 0 ? (Vec){0, 0} : vec_lerp(low, high, 0.5);
    if (world->width > 0)
        *world = (Torus){world_side(world->width * factor), world_side(world->height * factor)};
    for (int i = 0; i < things_count(plan); i++)
        things_put(plan, things_at(plan, i),
                   vec_lerp(centre, things_place(plan, things_at(plan, i)), factor));
    for (PlanPoint *point = plan->points; point < plan->points + plan->point_count; point++)
        if (point->radius > 0)
            point->radius = clamp(floor(10 * point->radius * factor) / 10, PLAN_RADIUS_MIN,
                                  PLAN_COORDINATE_MAX);
}

/* Each point is put where the road reaches it, and each other thing beside its point. */
static void unwrap(Plan *plan)
{
    const Torus world = plan->info.world;
    plan->info.world = (Torus){0, 0};
    plan->info.fixed_camera = false;
    for (int i = 1; i < things_count(plan) && plan->point_count > 0; i++) {
        const Vec at = things_place(plan, things_at(plan, i));
        Vec from = plan->points[i < plan->point_count ? i - 1 : 0].at;
        for (int j = 0; j < plan->point_count && i >= plan->point_count; j++)
            if (torus_distance(world, plan->points[j].at, at) < torus_distance(world, from, at))
                from = plan->points[j].at;
        const Vec reached = vec_add(from, torus_delta(world, from, at));
        if (vec_distance(reached, at) > 1)
            things_put(plan, things_at(plan, i), reached);
    }
}

void edits_wrap(Plan *plan, bool wraps)
{
    if (!wraps) {
        unwrap(plan);
        return;
    }
    if (plan->info.world.width > 0)
        return;
    Vec low;
    Vec high;
    things_bounds(plan, &low, &high);
    const Torus world = {
        world_side(WORLD_UNIT * ceil((high.x - low.x + 2 * WORLD_MARGIN) / WORLD_UNIT)),
        world_side(WORLD_UNIT * ceil((high.y - low.y + 2 * WORLD_MARGIN) / WORLD_UNIT))};
    for (int i = 0; i < plan->point_count && plan->point_count < PLAN_POINTS_MAX; i++) {
        const Vec leg = things_leg_after(plan, i);
        const double share = greater(fabs(leg.x) / world.width, fabs(leg.y) / world.height);
        if (share > LEG_SHARE_MAX && share <= 1)
            (void)insert_point(plan, i,
                               vec_along(plan->points[i].at, leg, 1 / ceil(share / LEG_SHARE_MAX)));
    }
    const Vec shift = whole_metres((Vec){WORLD_MARGIN - low.x, WORLD_MARGIN - low.y});
    for (int i = 0; i < things_count(plan); i++)
        things_put(plan, things_at(plan, i),
                   vec_add(things_place(plan, things_at(plan, i)), shift));
    plan->info.world = world;
}
