/* ship: thrust along the nose, and inertia. */
#include "base/trig.h"
#include "physics/vehicle.h"

/* The classic ship goes wholly out of the world before it wraps to the opposite edge. */
static double wrap_with_margin(double at, double size)
{
    static const double HALF_SIZE = 10;
    if (at > size + HALF_SIZE)
        return -HALF_SIZE;
    return at < -HALF_SIZE ? size + HALF_SIZE : at;
}

static void step_classic(Body *body, Controls controls, const Conditions *conditions)
{
    static const double TURN = 5, THRUST = 0.2, LINEAR_LOSS = 0.05, SCALED_SHARE = 0.03;

    body->heading = trig_wrap(body->heading + TURN * controls_level(controls.steer));
    body->flame = controls.throttle > 0;
    body->velocity = vec_along(body->velocity, trig_direction(body->heading),
                               THRUST * controls_level(controls.throttle));
    body->velocity =
        friction_apply(conditions->friction, body->velocity, LINEAR_LOSS, SCALED_SHARE);
    const Vec moved = vec_add(body->position, body->velocity);
    body->position = (Vec){wrap_with_margin(moved.x, conditions->world.width),
                           wrap_with_margin(moved.y, conditions->world.height)};
}

static void step_sport(Body *body, Controls controls, const Conditions *conditions)
{
    static const double LINEAR_LOSS = 9;  /* m/s^2 */
    static const double BRAKE_DRAG = 1.1; /* the share of the speed lost in a second */
    static const double SPEED_LIMIT = 60; /* m/s; only scaled friction has a top speed */
    static const double STOPPED = 0.6;    /* m/s */

    const Handling *const handling = &ship_vehicle.handling;
    const double drive = controls_drive(controls);
    const double turn = controls_level(controls.steer) * handling->turn_at_rest * SPORT_DT;
    body->heading = trig_wrap(body->heading + turn);
    body->flame = drive > 0;

    const Vec nose = trig_direction(body->heading);
    const double drag = handling->thrust / handling->top_speed;
    Vec velocity = friction_apply(conditions->friction, body->velocity, LINEAR_LOSS * SPORT_DT,
                                  drag * SPORT_DT);
    velocity = friction_scaled(velocity, BRAKE_DRAG * controls_level(controls.brake) * SPORT_DT);
    velocity = vec_along(velocity, nose, handling->thrust * drive * SPORT_DT);

    const double speed = vec_length(velocity);
    const bool slowing = conditions->friction != FRICTION_NONE || controls.brake > 0;
    const bool stops = !body->flame && slowing && speed < STOPPED;
    body->velocity = friction_linear(velocity, stops ? STOPPED : greater(0, speed - SPEED_LIMIT));
    body_finish_step(body, nose, surface_traits(conditions->surface), conditions);
}

const Vehicle ship_vehicle = {
    .name = "ship",
    .character = "No tyres: point it early and let the thrust turn you",
    .shape = SHAPE_DART,
    .step = {[TUNING_SPORT] = step_sport, [TUNING_CLASSIC] = step_classic},
    .has_friction = {[FRICTION_NONE] = true, [FRICTION_LINEAR] = true, [FRICTION_SCALED] = true},
    .default_friction = {[TUNING_SPORT] = FRICTION_SCALED, [TUNING_CLASSIC] = FRICTION_NONE},
    .handling =
        {.top_speed = 36, .cornering = 18, .braking = 32, .turn_at_rest = 115, .thrust = 21},
    /* Its drift is a slingshot: it swings round the bend with its nose to the centre. */
    .drifting = {.grip = 23.5, .yaw = 65, .stage_time = 0.65, .push = 12.5, .boosted_speed = 46},
};
