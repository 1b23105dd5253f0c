#include "physics/chassis.h"

#include "base/trig.h"
#include "physics/tyres.h"

void chassis_step_classic(Body *body, Controls controls, const Conditions *conditions)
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

void chassis_step(const Chassis *chassis, Body *body, Controls controls,
                  const Conditions *conditions)
{
    static const double STOPPED = 0.6; /* m/s */

    const Handling *const handling = &chassis->vehicle->handling;
    const SurfaceTraits surface = vehicle_surface(chassis->vehicle, conditions->surface);
    const double speed = body_speed(body);
    const Tyres tyres = {
        .turn_rate = controls_level(controls.steer) * vehicle_turn_rate(chassis->vehicle, speed),
        .grip = handling->cornering * surface.grip,
        .max_slip = chassis->max_slip,
    };
    const Vec nose = tyres_steer(body, tyres);

    const double traction = tyres_traction(surface.grip);
    const double full_engine = handling->top_speed * chassis->drag;
    const double engine = lesser(full_engine, full_engine * traction + chassis->drag * speed) *
                          controls_drive(controls);
    const double drag =
        chassis->drag + chassis->brake_drag * traction * controls_level(controls.brake);
    body->velocity = friction_scaled(body->velocity, drag * SPORT_DT);
    body->velocity = vec_along(body->velocity, nose, engine * SPORT_DT);
    if (engine <= 0 && speed < STOPPED)
        body->velocity = (Vec){0, 0};
    body_finish_step(body, nose, &surface, conditions);
}
