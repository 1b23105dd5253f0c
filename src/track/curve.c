#include "track/curve.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/trig.h"
#include "track/ranges.h"

static const double LEG_MIN = 0.01;
static const double TURN_MAX = 170;
static const double STRAIGHT_TURN = 1e-6;
static const double FIT_SLACK = 0.01; /* lets corners that just meet be typed in round numbers */

static Section *section_at(const Curve *curve, int index)
{
    return &curve->sections[modulo(index, curve->plan->point_count)];
}

static const PlanPoint *point_at(const Curve *curve, int index)
{
    return &curve->plan->points[modulo(index, curve->plan->point_count)];
}

static bool is_corner(const Section *section)
{
    return fabs(section->turn) > STRAIGHT_TURN;
}

/* The length of leg that a corner takes for each metre of radius. */
static double cut_ratio(const Section *section)
{
    const Vec half = trig_direction(fabs(section->turn) / 2);
    return half.y / half.x;
}

static double half_arc(const Section *section)
{
    return section->radius * fabs(section->turn) / DEGREES_PER_RADIAN / 2;
}

static bool measure_leg(const Curve *curve, int index, Error *error)
{
    const Vec leg = torus_delta(curve->plan->info.world, point_at(curve, index)->at,
                                point_at(curve, index + 1)->at);
    *section_at(curve, index) = (Section){.direction = vec_unit(leg), .leg = vec_length(leg)};
    return vec_length(leg) >= LEG_MIN || FAIL(error, "this point and the next are in one place");
}

static bool measure_corner(const Curve *curve, int index, Error *error)
{
    Section *const section = section_at(curve, index);
    section->turn = trig_turn(section_at(curve, index - 1)->direction, section->direction);
    if (fabs(section->turn) > TURN_MAX)
        return FAIL(error, "the road doubles back here; make a hairpin of two points%s",
                    curve->plan->info.world.width > 0
                        ? ", and keep each leg under half the world's size"
                        : "");
    return true;
}

/* The length that a neighbouring corner leaves free on the leg that two corners share. */
static double room_beside(const Curve *curve, int neighbour, double leg)
{
    const Section *const other = section_at(curve, neighbour);
    const double radius = point_at(curve, neighbour)->radius;
    /* A neighbour that is too large for the whole leg is at fault itself, and takes no room. */
    if (!is_corner(other) || (radius - FIT_SLACK) * cut_ratio(other) > leg)
        return leg;
    return radius > 0 ? leg - radius * cut_ratio(other) : leg / 2;
}

static double room_for(const Curve *curve, int index, int neighbour, double leg)
{
    const bool has_priority =
        point_at(curve, index)->radius > 0 && point_at(curve, neighbour)->radius <= 0;
    return has_priority ? leg : room_beside(curve, neighbour, leg);
}

static bool round_corner(const Curve *curve, int index, Error *error)
{
    Section *const section = section_at(curve, index);
    if (!is_corner(section))
        return true;
    const double room = lesser(room_for(curve, index, index - 1, section_at(curve, index - 1)->leg),
                               room_for(curve, index, index + 1, section->leg));
    const double widest = greater(0, room) / cut_ratio(section);
    const double asked = point_at(curve, index)->radius;
    if (asked > widest + FIT_SLACK)
        return FAIL(error, "a radius of %g does not fit this corner; %.1f does", asked,
                    floor(widest * 10) / 10);
    section->radius = asked > 0 ? lesser(asked, widest) : widest;
    if (section->radius < PLAN_RADIUS_MIN)
        return FAIL(error, "this corner has a radius of %.1f m; it needs %g m or more",
                    section->radius, PLAN_RADIUS_MIN);
    section->cut = section->radius * cut_ratio(section);
    return true;
}

/* Corners with a given radius are rounded first, so that an error blames the corner that is too
 * large and not its neighbour. */
static bool round_given(const Curve *curve, int index, Error *error)
{
    return point_at(curve, index)->radius <= 0 || round_corner(curve, index, error);
}

static bool round_free(const Curve *curve, int index, Error *error)
{
    return point_at(curve, index)->radius > 0 || round_corner(curve, index, error);
}

bool curve_fit(Curve *curve, const Plan *plan, int *line, Error *error)
{
    static bool (*const passes[])(const Curve *, int, Error *) = {measure_leg, measure_corner,
                                                                  round_given, round_free};
    *curve = (Curve){.plan = plan, .sections = NEW(Section, plan->point_count)};
    for (int pass = 0; pass < COUNT_OF(passes); pass++) {
        for (int i = 0; i < plan->point_count; i++) {
            if (passes[pass](curve, i, error))
                continue;
            if (!faults_report(plan->faults, plan->points[i].line, line, error))
                return false;
            /* A faulty corner is left sharp, so that it takes no room from the corners beside
             * it. */
            curve->sections[i].turn = curve->sections[i].radius = 0;
        }
    }
    for (int i = 0; i < plan->point_count; i++) {
        Section *const section = &curve->sections[i];
        const Section *const next = section_at(curve, i + 1);
        section->length =
            half_arc(section) + (section->leg - section->cut - next->cut) + half_arc(next);
        curve->length += section->length;
    }
    return true;
}

/* Goes `travel` metres (backward if negative) round a corner's arc from where it meets a leg. */
static CurveSample along_arc(const Section *corner, Vec from, Vec direction, double travel)
{
    const double signed_radius = corner->turn > 0 ? corner->radius : -corner->radius;
    const Vec centre = vec_along(from, vec_right(direction), signed_radius);
    const Vec tangent = trig_rotate(direction, travel / signed_radius * DEGREES_PER_RADIAN);
    return (CurveSample){vec_along(centre, vec_right(tangent), -signed_radius), tangent,
                         1 / signed_radius};
}

double curve_walk_to(const Curve *curve, CurveWalk *walk, double distance)
{
    while (walk->section + 1 < curve->plan->point_count &&
           distance >= walk->section_start + curve->sections[walk->section].length)
        walk->section_start += curve->sections[walk->section++].length;
    return distance - walk->section_start;
}

CurveSample curve_sample(const Curve *curve, int section, double offset)
{
    const Section *const first = section_at(curve, section);
    const Section *const next = section_at(curve, section + 1);
    const Vec start = vec_along(point_at(curve, section)->at, first->direction, first->cut);
    const double straight = first->leg - first->cut - next->cut;
    const double along = offset - half_arc(first);
    if (along < 0 && is_corner(first))
        return along_arc(first, start, first->direction, along);
    if (along > straight && is_corner(next))
        return along_arc(next, vec_along(start, first->direction, straight), first->direction,
                         along - straight);
    return (CurveSample){vec_along(start, first->direction, along), first->direction, 0};
}

int curve_corner_near(const Curve *curve, int section, double offset)
{
    const Section *const first = section_at(curve, section);
    const double past_first = offset - half_arc(first);
    const double to_next = first->length - half_arc(section_at(curve, section + 1)) - offset;
    return (section + (to_next < past_first)) % curve->plan->point_count;
}
