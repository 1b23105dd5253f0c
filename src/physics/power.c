/* power: an engine of constant power, limited by traction, against dry friction. */
#include "base/trig.h"
#include "physics/tyres.h"
#include "physics/vehicle.h"

/* The engine's acceleration. Power and traction are both given per kilogram. */
static double pull(double power, double traction, double speed)
{
    return speed * traction > power ? power / speed : traction;
}

static void step_classic(Body *body, Controls controls, const Conditions *conditions)
{
    static const double MASS = 1000, POWER = 60000, TRACTION = 6000, GRAVITY = 9.81;
    static const double ROLLING = 0.15, BRAKING = 0.9;
    static const double CRAWL_SPEED = 2, CRAWL_TURN = 3;
    static const double DT = 1.0 / CLASSIC_STEPS_PER_SECOND;

    double steer = controls_level(controls.steer);
    const double speed = body_speed(body);
    /* At a crawl a sideways force would make the heading jitter, so the car turns on the spot. */
    if (speed < CRAWL_SPEED) {
        body->heading = trig_wrap(body->heading + steer * CRAWL_TURN);
        body->velocity = trig_rotate(body->velocity, steer * CRAWL_TURN);
        steer = 0;
    }
    const double effort = greater(controls_level(controls.throttle), fabs(steer));
    const Vec force = trig_direction(body->heading + steer * (controls.throttle > 0 ? 45 : 90));
    body->velocity =
        vec_along(body->velocity, force, effort * pull(POWER / MASS, TRACTION / MASS, speed) * DT);
    const double coefficient = lerp(ROLLING, BRAKING, controls_level(controls.brake));
    body->velocity = friction_linear(body->velocity, coefficient * GRAVITY * DT);
    if (body_speed(body) > 0)
        body->heading = trig_heading(body->velocity);
    body_move(body, conditions->world, DT);
}

static void step_sport(Body *body, Controls controls, const Conditions *conditions)
{
    static const double ROLLING = 9, TRACTION = 24; /* m/s^2 */
    static const double WHEELSPIN = 0.14; /* the share of sideways grip that full throttle takes */
    static const double MAX_SLIP = 0.6;

    const Handling *const handling = &power_vehicle.handling;
    const double speed = body_speed(body);
    const double drive = controls_drive(controls);
    const SurfaceTraits surface = vehicle_surface(&power_vehicle, conditions->surface);
    const Tyres tyres = {
        .turn_rate = controls_level(controls.steer) * vehicle_turn_rate(&power_vehicle, speed),
        .grip = handling->cornering * surface.grip * (1 + WHEELSPIN * (1 - drive)),
        .max_slip = MAX_SLIP,
    };
    const Vec nose = tyres_steer(body, tyres);

    const double traction = tyres_traction(surface.grip);
    const double engine = pull(handling->top_speed * ROLLING, TRACTION * traction, speed) * drive;
    const double friction =
        lerp(ROLLING, handling->braking * traction, controls_level(controls.brake));
    body->velocity = vec_along(body->velocity, nose, engine * SPORT_DT);
    body->velocity = friction_linear(body->velocity, friction * SPORT_DT);
    body_finish_step(body, nose, &surface, conditions);
}

const Vehicle power_vehicle = {
    .name = "power",
    .character = "Fast in a straight line, sideways in a corner",
    .shape = SHAPE_SINGLE_SEATER,
    .step = {[TUNING_SPORT] = step_sport, [TUNING_CLASSIC] = step_classic},
    .handling = {.top_speed = 36,
                 .cornering = 16,
                 .braking = 29,
                 .turn_at_rest = 140,
                 .turn_half_speed = 26},
    .drifting = {.grip = 22.5, .yaw = 38, .stage_time = 0.65, .push = 12.5, .boosted_speed = 51},
};
