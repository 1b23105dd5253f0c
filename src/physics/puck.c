/* puck: launched, then slowed by one of two laws. */
#include "physics/vehicle.h"

typedef struct {
    double time;         /* of one step, in the velocity's unit of time */
    double linear_loss;  /* speed lost in a step under the linear law */
    double scaled_share; /* share lost in a step under the scaled law */
    double stopped;      /* the scaled law's stopping speed, for each component */
} PuckTuning;

static const PuckTuning TUNINGS[TUNING_COUNT] = {
    [TUNING_SPORT] = {SPORT_DT, 8 * SPORT_DT, 0.7 * SPORT_DT, 0.3},
    [TUNING_CLASSIC] = {1, 0.4, 0.1, 0.0001},
};

static void step(Body *body, Controls controls, const Conditions *conditions)
{
    (void)controls;
    const PuckTuning *const tuning = &TUNINGS[conditions->tuning];
    body_move(body, conditions->world, tuning->time);
    const Vec slowed = friction_apply(conditions->friction, body->velocity, tuning->linear_loss,
                                      tuning->scaled_share);
    const bool stops = conditions->friction == FRICTION_LINEAR
                           ? vec_length(slowed) <= tuning->linear_loss
                           : fabs(slowed.x) <= tuning->stopped && fabs(slowed.y) <= tuning->stopped;
    body->velocity = stops ? (Vec){0, 0} : slowed;
}

const Vehicle puck_vehicle = {
    .name = "puck",
    .character = "Launched, then left to friction",
    .shape = SHAPE_DISC,
    .step = {[TUNING_SPORT] = step, [TUNING_CLASSIC] = step},
    .has_friction = {[FRICTION_LINEAR] = true, [FRICTION_SCALED] = true},
    .default_friction = {[TUNING_SPORT] = FRICTION_LINEAR, [TUNING_CLASSIC] = FRICTION_LINEAR},
    .launched = true,
};
