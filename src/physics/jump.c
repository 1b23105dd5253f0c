#include "physics/jump.h"

#include "base/trig.h"

static const double AIR_TURN = 22;     /* degrees a second at full steer */
static const double SUSPENSION = 0.01; /* metres by which the ground may drop away in a step */

void jump_fly(Body *body, Controls controls, Torus world)
{
    const double turn = controls_level(controls.steer) * AIR_TURN * SPORT_DT;
    body->heading = trig_wrap(body->heading + turn);
    body->velocity = trig_rotate(body->velocity, turn);
    body->slide = 0;
    body_move(body, world, SPORT_DT);
}

double jump_follow_ground(Body *body, double ground)
{
    Elevation *const elevation = &body->elevation;
    const double climb = elevation->climb - JUMP_GRAVITY * SPORT_DT;
    const double free_height = elevation->height + climb * SPORT_DT;
    const double ground_climb = (ground - elevation->ground) / SPORT_DT;
    const bool was_airborne = elevation->airborne;
    if (free_height > ground + (was_airborne ? 0 : SUSPENSION)) {
        *elevation = (Elevation){free_height, ground, climb, true};
        return 0;
    }
    *elevation = (Elevation){ground, ground, ground_climb, false};
    return was_airborne ? greater(0, ground_climb - climb) : 0;
}
