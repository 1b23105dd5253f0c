/* kart: slow on a straight, and hardly slower in a corner. */
#include "physics/chassis.h"

static void step_sport(Body *body, Controls controls, const Conditions *conditions)
{
    static const Chassis chassis = {&kart_vehicle, .drag = 0.7, .brake_drag = 0.7,
                                    .max_slip = 0.25};
    chassis_step(&chassis, body, controls, conditions);
}

const Vehicle kart_vehicle = {
    .name = "kart",
    .character = "Nimble: slow on the straights, flat out in the bends",
    .shape = SHAPE_KART,
    .step = {[TUNING_SPORT] = step_sport, [TUNING_CLASSIC] = chassis_step_classic},
    .races_with = &car_vehicle,
    .handling = {.top_speed = 30,
                 .cornering = 20,
                 .braking = 32,
                 .turn_at_rest = 175,
                 .turn_half_speed = 22},
    .drifting = {.grip = 26.5, .yaw = 28, .stage_time = 0.55, .push = 17.5, .boosted_speed = 47},
};
