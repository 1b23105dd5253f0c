/* car: the all-rounder. */
#include "physics/chassis.h"

static void step_sport(Body *body, Controls controls, const Conditions *conditions)
{
    static const Chassis chassis = {&car_vehicle, .drag = 0.55, .brake_drag = 0.8,
                                    .max_slip = 0.42};
    chassis_step(&chassis, body, controls, conditions);
}

const Vehicle car_vehicle = {
    .name = "car",
    .character = "Grippy and forgiving",
    .shape = SHAPE_COUPE,
    .step = {[TUNING_SPORT] = step_sport, [TUNING_CLASSIC] = chassis_step_classic},
    .handling = {.top_speed = 33,
                 .cornering = 18,
                 .braking = 30,
                 .turn_at_rest = 150,
                 .turn_half_speed = 22},
    .drifting = {.grip = 26, .yaw = 32, .stage_time = 0.68, .push = 15, .boosted_speed = 50},
};
