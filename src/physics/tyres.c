#include "physics/tyres.h"

#include "base/trig.h"

/* The share of the speed that a slide would scrub off which it really does. Were it all, sliding
 * would brake for the driver. */
static const double SCRUB = 0.3;

/* Steering deeper into a slide fades out, so a held key drifts the car and never spins it. */
static double steering_authority(const Body *body, Tyres tyres)
{
    const double speed = body_speed(body);
    const bool into_slide = body->slide * tyres.turn_rate < 0;
    if (!into_slide || speed <= 0)
        return 1;
    const double depth = body->slide / (speed * tyres.max_slip);
    return greater(0, 1 - depth * depth);
}

Vec tyres_steer(Body *body, Tyres tyres)
{
    const double turn = tyres.turn_rate * steering_authority(body, tyres) * SPORT_DT;
    body->heading = trig_wrap(body->heading + turn);

    const Vec nose = trig_direction(body->heading);
    const double sideways = vec_cross(nose, body->velocity);
    const double held = clamp(sideways, -tyres.grip * SPORT_DT, tyres.grip * SPORT_DT);
    const double speed = body_speed(body);
    const Vec gripped = vec_along(body->velocity, vec_right(nose), -held);
    const double left = vec_length(gripped);
    /* A car that is shoved sideways has nothing to roll on with, and keeps none. */
    const bool rolling = vec_dot(nose, gripped) > fabs(sideways);
    const double kept = rolling ? lerp(speed, left, SCRUB) / left : 1;
    body->velocity = vec_scale(gripped, kept);
    body->slide = (sideways - held) * kept;
    return nose;
}

double tyres_traction(Surface surface)
{
    return lerp(0.5, 1, surface_traits(surface)->grip);
}
