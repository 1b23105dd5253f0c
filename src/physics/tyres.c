#include "physics/tyres.h"

#include "base/trig.h"

/* A slide loses only this share of the speed that it would physically lose. If it lost it all,
 * sliding would do the driver's braking. */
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
    /* A car that is shoved sideways is not rolling forward, so it gets none of the lost speed
     * back. */
    const bool rolling = vec_dot(nose, gripped) > fabs(sideways);
    const double kept = rolling ? lerp(speed, left, SCRUB) / left : 1;
    body->velocity = vec_scale(gripped, kept);
    body->slide = (sideways - held) * kept;
    return nose;
}

double tyres_traction(double grip)
{
    return lerp(0.5, 1, grip);
}
