#include "physics/jump.h"

#include "base/trig.h"

/* Degrees a second at full steer. The nose turns further than the path, and so lands crooked. */
static const double AIR_NOSE_TURN = 42, AIR_PATH_TURN = 22;

static const double SLOPE_PULL = 14; /* m/s^2 for a slope of 1 */
static const double STEEPEST = 0.6;  /* ground that rises faster is a step, and not a slope */

/* The most that the ground adds to a body's climb in a step, in m/s. With no limit, the side of a
 * ramp or a shove on a hill would throw it high. */
static const double KICK_MAX = 2.5;

static const double STRAIGHT_LANDING = 14; /* degrees between nose and path that cost nothing */
/* Shares of the speed: for each m/s too hard, for each degree too crooked, and at most. */
static const double HARD_COST = 0.025, CROOKED_COST = 0.008, COST_MAX = 0.4;

void jump_fly(Body *body, Controls controls, Torus world)
{
    const double steer = controls_level(controls.steer) * SPORT_DT;
    body->heading = trig_wrap(body->heading + steer * AIR_NOSE_TURN);
    body->velocity = trig_rotate(body->velocity, steer * AIR_PATH_TURN);
    body->slide = 0;
    body_move(body, world, SPORT_DT);
}

static void land(Body *body, double impact)
{
    const double crooked = fabs(trig_turn(trig_direction(body->heading), body->velocity));
    /* A skip over a crest is too light to upset a vehicle, however it points. */
    const double weight = lesser(1, 2 * impact / JUMP_SOFT_LANDING);
    const double cost = HARD_COST * greater(0, impact - JUMP_SOFT_LANDING) +
                        CROOKED_COST * weight * greater(0, crooked - STRAIGHT_LANDING);
    body->velocity = vec_scale(body->velocity, 1 - lesser(cost, COST_MAX));
}

/* It acts along the path, so a vehicle that is at rest on a hill stays there. */
static void feel_slope(Body *body, double climb)
{
    const double speed = body_speed(body);
    if (climb != 0 && speed > 0)
        body->velocity = vec_scale(body->velocity,
                                   greater(0, 1 - SLOPE_PULL * climb / speed * SPORT_DT / speed));
}

double jump_follow_ground(Body *body, double ground)
{
    const Elevation was = body->elevation;
    const double most = STEEPEST * body_speed(body);
    const double ground_climb = clamp((ground - was.ground) / SPORT_DT, -most, most);
    const double climb = was.climb - JUMP_GRAVITY * SPORT_DT;
    const double height = was.height + climb * SPORT_DT;
    if (height > ground) {
        body->elevation =
            (Elevation){height, ground, climb, was.airborne || height > ground + JUMP_SUSPENSION};
        return 0;
    }
    const double before = was.airborne ? 0 : was.climb;
    body->elevation = (Elevation){ground, ground, lesser(ground_climb, before + KICK_MAX), false};
    if (!was.airborne) {
        feel_slope(body, body->elevation.climb);
        return 0;
    }
    const double impact = greater(0, ground_climb - climb);
    land(body, impact);
    return impact;
}
