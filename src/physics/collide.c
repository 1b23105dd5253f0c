#include "physics/collide.h"

#include "base/trig.h"
#include "physics/drift.h"

/* Vehicles collide as two discs each, this far before and behind the centre. */
static const double DISC_OFFSET = 1.4;
static const double DISC_RADIUS = 1.75;
static const double BODY_BOUNCE = 0.35;

static const double WALL_BOUNCE = 0.25;
static const double WALL_FRICTION = 0.8; /* speed lost along a wall for each m/s into it */
static const double WALL_SCRAPE = 30;    /* m/s^2 lost while touching it */
static const double WALL_TURN = 2.2;     /* degrees the nose is turned for each m/s into it */

static const double WALL_TURN_LEAST = 1; /* degrees a step, so that a wall never pins it */

static const double HARD_WALL_FRICTION = 1.1;
static const double GLANCING = 0.6; /* the sine of the steepest hit that a hard wall deflects */
static const double SPOILING = 4;   /* m/s into a hard wall that lose the charge */

/* The shortest vector from a disc of a to a disc of b. */
static Vec nearest_discs(const Body *a, const Body *b, Vec between)
{
    const Vec nose_a = trig_direction(a->heading);
    const Vec nose_b = trig_direction(b->heading);
    Vec nearest = between;
    for (int end_a = -1; end_a <= 1; end_a += 2) {
        for (int end_b = -1; end_b <= 1; end_b += 2) {
            const Vec gap = vec_along(vec_along(between, nose_b, end_b * DISC_OFFSET), nose_a,
                                      -end_a * DISC_OFFSET);
            if (vec_dot(gap, gap) < vec_dot(nearest, nearest))
                nearest = gap;
        }
    }
    return nearest;
}

double collide_bodies(Body *a, Body *b, Torus world)
{
    const double reach = 2 * (DISC_OFFSET + DISC_RADIUS);
    const Vec between = torus_delta(world, a->position, b->position);
    if (vec_dot(between, between) >= reach * reach)
        return 0;
    const Vec gap = nearest_discs(a, b, between);
    const double depth = 2 * DISC_RADIUS - vec_length(gap);
    if (depth <= 0)
        return 0;

    const Vec normal = vec_unit(vec_dot(gap, between) > 0 ? gap : between);
    a->position = torus_wrap(world, vec_along(a->position, normal, -depth / 2));
    b->position = torus_wrap(world, vec_along(b->position, normal, depth / 2));
    const double closing = greater(0, vec_dot(vec_sub(a->velocity, b->velocity), normal));
    const double impulse = closing * (1 + BODY_BOUNCE) / 2;
    a->velocity = vec_along(a->velocity, normal, -impulse);
    b->velocity = vec_along(b->velocity, normal, impulse);
    return closing;
}

/* Turns a nose that points into the wall toward the way the vehicle is sliding along it. */
static void deflect_nose(Body *body, Vec normal, Vec along, double closing)
{
    const Vec nose = trig_direction(body->heading);
    if (vec_dot(nose, normal) >= 0 || vec_dot(nose, along) <= 0)
        return;
    const double limit = WALL_TURN * closing + WALL_TURN_LEAST;
    body->heading = trig_wrap(body->heading + clamp(trig_turn(nose, along), -limit, limit));
}

double collide_wall(Body *body, Vec normal, double depth, Torus world, WallKind kind)
{
    body->position = torus_wrap(world, vec_along(body->position, normal, depth));
    const double closing = -vec_dot(body->velocity, normal);
    if (closing <= 0)
        return 0;
    const Vec along = vec_along(body->velocity, normal, closing);
    const bool hard = kind == WALLS_HARD;
    if (!hard || -vec_dot(trig_direction(body->heading), normal) < GLANCING)
        deflect_nose(body, normal, along, closing);
    if (hard && closing > SPOILING)
        drift_spoil(&body->drift);
    const double friction = (hard ? HARD_WALL_FRICTION : WALL_FRICTION) * closing;
    /* The scrape fades at a crawl, so that a wall can never hold a vehicle. */
    const double scrape = WALL_SCRAPE * SPORT_DT * lesser(1, vec_length(along) / 15);
    body->velocity =
        vec_along(friction_linear(along, friction + scrape), normal, closing * WALL_BOUNCE);
    return closing;
}
