#include "editor/things.h"

#include "track/ranges.h"

static int count_of(const Plan *plan, ThingKind kind)
{
    const int counts[THING_KIND_COUNT] = {[THING_POINT] = plan->point_count,
                                          [THING_RAMP] = plan->ramp_count,
                                          [THING_PATCH] = plan->info.patch_count,
                                          [THING_CUT_END] = 2 * plan->cut_count};
    return counts[kind];
}

static int count_before(const Plan *plan, ThingKind end)
{
    int count = 0;
    for (ThingKind kind = THING_POINT; kind < end; kind++)
        count += count_of(plan, kind);
    return count;
}

int things_count(const Plan *plan)
{
    return count_before(plan, THING_KIND_COUNT);
}

Thing things_at(const Plan *plan, int number)
{
    for (ThingKind kind = THING_POINT; kind < THING_KIND_COUNT; kind++) {
        if (number < count_of(plan, kind))
            return (Thing){kind, number};
        number -= count_of(plan, kind);
    }
    return (Thing){0};
}

bool things_exist(const Plan *plan, Thing thing)
{
    return thing.index < count_of(plan, thing.kind);
}

Thing things_after(const Plan *plan, Thing thing, int step)
{
    const int number = thing.kind == THING_TRACK
                           ? lesser_int(step, 0)
                           : count_before(plan, thing.kind) + thing.index + step;
    return things_at(plan, modulo(number, greater_int(1, things_count(plan))));
}

Vec things_place(const Plan *plan, Thing thing)
{
    switch (thing.kind) {
    case THING_POINT:
        return plan->points[thing.index].at;
    case THING_RAMP:
        return plan->ramps[thing.index].at;
    case THING_PATCH:
        return plan->info.patches[thing.index].at;
    case THING_CUT_END:
        return thing.index % 2 == 0 ? plan->cuts[thing.index / 2].from
                                    : plan->cuts[thing.index / 2].to;
    default:
        return (Vec){0, 0};
    }
}

static double tidy(double coordinate)
{
    return round(10 * clamp(coordinate, -PLAN_COORDINATE_MAX, PLAN_COORDINATE_MAX)) / 10 + 0.0;
}

void things_put(Plan *plan, Thing thing, Vec at)
{
    at = torus_wrap(plan->info.world, at);
    at = (Vec){tidy(at.x), tidy(at.y)};
    if (thing.kind == THING_POINT)
        plan->points[thing.index].at = at;
    else if (thing.kind == THING_RAMP)
        plan->ramps[thing.index].at = at;
    else if (thing.kind == THING_PATCH)
        plan->info.patches[thing.index].at = at;
    else if (thing.kind == THING_CUT_END && thing.index % 2 == 0)
        plan->cuts[thing.index / 2].from = at;
    else if (thing.kind == THING_CUT_END)
        plan->cuts[thing.index / 2].to = at;
}

int things_line(const Plan *plan, Thing thing)
{
    switch (thing.kind) {
    case THING_POINT:
        return plan->points[thing.index].line;
    case THING_RAMP:
        return plan->ramps[thing.index].line;
    case THING_PATCH:
        return plan->info.patches[thing.index].line;
    case THING_CUT_END:
        return plan->cuts[thing.index / 2].line;
    default:
        return 0;
    }
}

Thing things_on_line(const Plan *plan, int line)
{
    for (Thing thing = {THING_POINT, 0}; thing.kind < THING_KIND_COUNT; thing.kind++)
        for (thing.index = 0; things_exist(plan, thing); thing.index++)
            if (things_line(plan, thing) == line)
                return thing;
    return (Thing){0};
}

Thing things_near(const Plan *plan, Vec at, Vec reach)
{
    Thing nearest = {0};
    double least = DBL_MAX;
    for (int i = 0, count = things_count(plan); i < count; i++) {
        const Thing thing = things_at(plan, i);
        const Vec apart = torus_delta(plan->info.world, at, things_place(plan, thing));
        if (fabs(apart.x) <= reach.x && fabs(apart.y) <= reach.y && vec_length(apart) <= least) {
            least = vec_length(apart);
            nearest = thing;
        }
    }
    return nearest;
}

const char *things_noun(const Plan *plan, Thing thing)
{
    static const char *const nouns[THING_KIND_COUNT] = {[THING_TRACK] = "Track",
                                                        [THING_POINT] = "Point",
                                                        [THING_RAMP] = "Ramp",
                                                        [THING_PATCH] = "Patch",
                                                        [THING_CUT_END] = "Short cut"};
    return thing.kind == THING_PATCH && plan->info.patches[thing.index].solid ? "Rock"
                                                                              : nouns[thing.kind];
}

void things_bounds(const Plan *plan, Vec *low, Vec *high)
{
    *low = *high = things_place(plan, things_at(plan, 0));
    for (int i = 1, count = things_count(plan); i < count; i++) {
        const Vec at = things_place(plan, things_at(plan, i));
        *low = (Vec){lesser(low->x, at.x), lesser(low->y, at.y)};
        *high = (Vec){greater(high->x, at.x), greater(high->y, at.y)};
    }
}

Vec things_leg_after(const Plan *plan, int point)
{
    return torus_delta(plan->info.world, plan->points[modulo(point, plan->point_count)].at,
                       plan->points[modulo(point + 1, plan->point_count)].at);
}
