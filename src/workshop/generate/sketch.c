#include "workshop/generate/sketch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/trig.h"
#include "workshop/nearby.h"

static const double INNER_RADIUS = 5;
/* Metres of straight, for the grid and the start. */
static const double BEFORE_LINE = 48, AFTER_LINE = 30;
/* LEG_SHARE_MAX is a share of the world's side. */
static const double LEG_MIN = 20, LEG_SHARE_MAX = 0.49;
static const double TURN_MAX = 140;
/* A bend of less than KINK_TURN gets a wide radius. */
static const double KINK_TURN = 40, KINK_RADIUS = 110;
static const double WALL = 3;
static const double CROSSING_SINE = 0.8;
static const double CROSSING_FROM_LINE = 70;
static const double CROSSING_BEND = 30;
static const double HAIRPIN_TURN = 140, HAIRPIN_RADIUS = 24, HAIRPIN_SPAN = 55;
enum { CROSSING_BEADS = 6 }; /* beads on each side of a crossing that must be nearly straight */

bool sketch_insert(Sketch *sketch, int index, Vec at, double wish)
{
    if (sketch->count == SKETCH_POINTS_MAX)
        return false;
    for (int i = sketch->count++; i > index; i--) {
        sketch->at[i] = sketch->at[i - 1];
        sketch->wishes[i] = sketch->wishes[i - 1];
    }
    sketch->at[index] = torus_wrap(sketch->world, (Vec){round_int(at.x), round_int(at.y)});
    sketch->wishes[index] = wish;
    return true;
}

Vec sketch_leg(const Sketch *sketch, int index)
{
    return torus_delta(sketch->world, sketch->at[modulo(index, sketch->count)],
                       sketch->at[modulo(index + 1, sketch->count)]);
}

double sketch_turn(const Sketch *sketch, int index)
{
    return trig_turn(sketch_leg(sketch, index - 1), sketch_leg(sketch, index));
}

Vec sketch_shift(const Sketch *sketch)
{
    Vec shift = {0, 0};
    for (int i = 0; i < sketch->count; i++)
        shift = vec_add(shift, sketch_leg(sketch, i));
    return shift;
}

int sketch_hairpins(const Sketch *sketch)
{
    int count = 0;
    for (int i = 1; i + 1 < sketch->count; i++) {
        const bool found =
            fabs(sketch_turn(sketch, i) + sketch_turn(sketch, i + 1)) >= HAIRPIN_TURN &&
            greater(sketch->radii[i], sketch->radii[i + 1]) <= HAIRPIN_RADIUS &&
            vec_length(sketch_leg(sketch, i)) <= HAIRPIN_SPAN;
        count += found;
        i += found;
    }
    return count;
}

static bool is_sound_leg(const Sketch *sketch, Vec leg)
{
    const Torus world = sketch->world;
    return vec_length(leg) >= LEG_MIN &&
           (world.width <= 0 || (fabs(leg.x) < LEG_SHARE_MAX * world.width &&
                                 fabs(leg.y) < LEG_SHARE_MAX * world.height));
}

/* Gives each corner the least radius, and then as much of its wished radius as both its legs have
 * room for. */
static bool share_legs(Sketch *sketch)
{
    const double least = ceil(sketch->width / 2 + INNER_RADIUS);
    double ratios[SKETCH_POINTS_MAX] = {0};
    double extras[SKETCH_POINTS_MAX] = {0};
    for (int i = 0; i < sketch->count; i++) {
        const double turn = fabs(sketch_turn(sketch, i));
        if (turn > TURN_MAX || !is_sound_leg(sketch, sketch_leg(sketch, i)))
            return false;
        const Vec half = trig_direction(turn / 2);
        ratios[i] = half.y / half.x;
        extras[i] =
            greater(0, greater(sketch->wishes[i], turn < KINK_TURN ? KINK_RADIUS : 0) - least);
        sketch->radii[i] = floor(least + extras[i]);
    }
    for (int i = 0; i < sketch->count; i++) {
        const int next = (i + 1) % sketch->count;
        const double kept = i == 0 ? AFTER_LINE : next == 0 ? BEFORE_LINE : 0;
        const double room =
            vec_length(sketch_leg(sketch, i)) - kept - least * (ratios[i] + ratios[next]);
        if (room < 0)
            return false;
        const double share = room / greater(extras[i] * ratios[i] + extras[next] * ratios[next], 1);
        sketch->radii[i] = floor(lesser(sketch->radii[i], least + extras[i] * share));
        sketch->radii[next] = floor(lesser(sketch->radii[next], least + extras[next] * share));
    }
    return true;
}

static bool suits_crossing(const Chain *chain, int bead)
{
    const Vec way = chain_leg(chain, bead);
    return chain_along(chain, 0, bead) > CROSSING_FROM_LINE &&
           fabs(trig_turn(way, chain_leg(chain, bead - CROSSING_BEADS))) < CROSSING_BEND &&
           fabs(trig_turn(way, chain_leg(chain, bead + CROSSING_BEADS))) < CROSSING_BEND;
}

static bool keeps_apart(const Sketch *sketch, const Curve *curve)
{
    Chain chain = chain_of_curve(curve);
    Nearby nearby = {0};
    bool ok = nearby_find(&nearby, &chain, 2 * sketch->verge + WALL, 0) && nearby.count == 0 &&
              nearby.crossing_count == sketch->crossings;
    for (int i = 0; i < nearby.crossing_count && ok; i++) {
        const NearCrossing *const crossing = &nearby.crossings[i];
        ok = crossing->sine >= CROSSING_SINE && suits_crossing(&chain, crossing->a) &&
             suits_crossing(&chain, crossing->b);
    }
    nearby_free(&nearby);
    chain_free(&chain);
    return ok;
}

bool sketch_settle(Sketch *sketch)
{
    if (!share_legs(sketch))
        return false;
    const Plan plan = sketch_plan(sketch);
    Curve curve;
    Error error;
    int line = 0;
    const bool ok = curve_fit(&curve, &plan, &line, &error) && keeps_apart(sketch, &curve);
    sketch->length = curve.length;
    free(curve.sections);
    free(plan.points);
    return ok;
}

Plan sketch_plan(const Sketch *sketch)
{
    const Plan plan = {.info = {.world = sketch->world, .walls = true},
                       .points = NEW(PlanPoint, sketch->count),
                       .point_count = sketch->count};
    for (int i = 0; i < sketch->count; i++)
        plan.points[i] = (PlanPoint){.at = sketch->at[i],
                                     .width = sketch->width,
                                     .radius = i > 0 ? sketch->radii[i] : 0,
                                     .verge_width = sketch->verge,
                                     .road = SURFACE_ASPHALT,
                                     .verge = SURFACE_GRASS};
    return plan;
}
