/* car: speed along the heading against drag. The brake is more drag, so it can never reverse. */
#include "base/trig.h"
#include "physics/tyres.h"
#include "physics/vehicle.h"

static void step_classic(Body *body, Controls controls, const Conditions *conditions)
{
    static const double ENGINE = 3, DRAG = 0.1, BRAKE_DRAG = 1, STOPPED = 0.1;
    static const double TURN = 80, TURN_HALF_SPEED = 10;

    double speed = body_speed(body);
    const double turn = controls_level(controls.steer) * TURN / (TURN_HALF_SPEED + speed);
    body->heading = trig_wrap(body->heading + turn);
    const double drag = lerp(DRAG, BRAKE_DRAG, controls_level(controls.brake));
    speed += ENGINE * controls_level(controls.throttle) - drag * speed;
    body->velocity = vec_scale(trig_direction(body->heading), speed < STOPPED ? 0 : speed);
    body_move(body, conditions->world, 1);
}

static void step_sport(Body *body, Controls controls, const Conditions *conditions)
{
    static const double DRAG = 0.55, BRAKE_DRAG = 0.8; /* shares of the speed a second */
    static const double STOPPED = 0.6;                 /* m/s */
    static const double MAX_SLIP = 0.42;

    const Handling *const handling = &car_vehicle.handling;
    const double speed = body_speed(body);
    const Tyres tyres = {
        .turn_rate = controls_level(controls.steer) * vehicle_turn_rate(&car_vehicle, speed),
        .grip = handling->cornering * surface_traits(conditions->surface)->grip,
        .max_slip = MAX_SLIP,
    };
    const Vec nose = tyres_steer(body, tyres);

    const double traction = tyres_traction(conditions->surface);
    const double full_engine = handling->top_speed * DRAG;
    const double engine =
        lesser(full_engine, full_engine * traction + DRAG * speed) * controls_drive(controls);
    const double drag = DRAG + BRAKE_DRAG * traction * controls_level(controls.brake);
    body->velocity = friction_scaled(body->velocity, drag * SPORT_DT);
    body->velocity = vec_along(body->velocity, nose, engine * SPORT_DT);
    if (engine <= 0 && speed < STOPPED)
        body->velocity = (Vec){0, 0};
    body_finish_step(body, nose, conditions);
}

const Vehicle car_vehicle = {
    .name = "car",
    .character = "Grippy and forgiving",
    .shape = SHAPE_COUPE,
    .step = {[TUNING_SPORT] = step_sport, [TUNING_CLASSIC] = step_classic},
    .handling = {.top_speed = 33,
                 .cornering = 18,
                 .braking = 30,
                 .turn_at_rest = 150,
                 .turn_half_speed = 22},
};
