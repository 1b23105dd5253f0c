/* rally: slides on asphalt, and keeps its grip on loose ground. */
#include "physics/chassis.h"

static void step_sport(Body *body, Controls controls, const Conditions *conditions)
{
    static const Chassis chassis = {&rally_vehicle, .drag = 0.55, .brake_drag = 0.8,
                                    .max_slip = 0.5};
    chassis_step(&chassis, body, controls, conditions);
}

const Vehicle rally_vehicle = {
    .name = "rally",
    .character = "Loose on asphalt, and quick on dirt",
    .shape = SHAPE_HATCHBACK,
    .step = {[TUNING_SPORT] = step_sport, [TUNING_CLASSIC] = chassis_step_classic},
    .races_with = &car_vehicle,
    .handling = {.top_speed = 33,
                 .cornering = 15,
                 .braking = 30,
                 .turn_at_rest = 155,
                 .turn_half_speed = 24,
                 .loose_grip = 0.8},
    .drifting = {.grip = 23, .yaw = 42, .stage_time = 0.6, .push = 13, .boosted_speed = 49},
};
