/* formula: far the fastest on a straight, and no better than the rest in a corner. */
#include "physics/chassis.h"

static void step_sport(Body *body, Controls controls, const Conditions *conditions)
{
    static const Chassis chassis = {&formula_vehicle, .drag = 0.33, .brake_drag = 1.1,
                                    .max_slip = 0.3};
    chassis_step(&chassis, body, controls, conditions);
}

const Vehicle formula_vehicle = {
    .name = "formula",
    .character = "Far faster, and must brake; hates dirt",
    .shape = SHAPE_FORMULA,
    .step = {[TUNING_SPORT] = step_sport, [TUNING_CLASSIC] = chassis_step_classic},
    .races_with = &car_vehicle,
    .handling = {.top_speed = 45,
                 .cornering = 16,
                 .braking = 36,
                 .turn_at_rest = 120,
                 .turn_half_speed = 28,
                 .loose_grip = -0.5},
    .drifting = {.grip = 22.5, .yaw = 22, .stage_time = 0.75, .push = 11, .boosted_speed = 55},
};
