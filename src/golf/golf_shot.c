#include "golf/golf_shot.h"

#include "base/trig.h"
#include "physics/motion.h"
#include "physics/vehicle.h"

static const double SPEED_MAX = 50;   /* m/s */
static const double BOUNCE = 0.85;    /* the share of its speed into a wall that a puck keeps */
static const double DROPS_BELOW = 20; /* m/s; a faster puck skips over the cup */

static GolfSpot spot_of(Vec at)
{
    return (GolfSpot){round_int(at.x * GOLF_SPOTS_PER_METRE),
                      round_int(at.y * GOLF_SPOTS_PER_METRE)};
}

static Vec place_of(GolfSpot spot)
{
    return (Vec){spot.x / (double)GOLF_SPOTS_PER_METRE, spot.y / (double)GOLF_SPOTS_PER_METRE};
}

static void bank(Body *body, const GolfHole *hole)
{
    for (int i = 0; i < hole->wall_count; i++) {
        const Vec away = golf_course_from_wall(&hole->walls[i], body->position);
        const double reach = hole->walls[i].radius + GOLF_PUCK_RADIUS;
        if (vec_dot(away, away) >= reach * reach)
            continue;
        const Vec normal = vec_unit(away);
        const double closing = lesser(0, vec_dot(body->velocity, normal));
        body->position =
            torus_wrap(GOLF_WORLD, vec_along(body->position, normal, reach - vec_length(away)));
        body->velocity = vec_along(body->velocity, normal, -(1 + BOUNCE) * closing);
    }
}

/* Moves the puck by one step. False once the shot has ended. */
static bool roll_on(GolfShot *shot, Body *body, const GolfHole *hole)
{
    const GolfGround ground = golf_course_ground(hole, body->position);
    const Conditions conditions = {
        .friction = ground == GOLF_SAND ? FRICTION_SCALED : FRICTION_LINEAR, .world = GOLF_WORLD};
    motion_step(&puck_vehicle, body, (Controls){0}, &conditions);
    bank(body, hole);
    if (golf_course_ground(hole, body->position) == GOLF_WATER) {
        shot->end = GOLF_SUNK;
    } else if (body_speed(body) < DROPS_BELOW &&
               torus_distance(GOLF_WORLD, body->position, hole->cup) < GOLF_CUP_RADIUS) {
        shot->end = GOLF_HOLED;
        body->position = hole->cup;
    }
    return shot->end == GOLF_RESTS && body_speed(body) > 0;
}

void golf_shot_roll(GolfShot *shot, const GolfHole *hole, Vec from)
{
    Body body = {.position = from};
    const double speed = SPEED_MAX * sqrt(shot->aim.power / (double)GOLF_POWER_MAX);
    vehicle_launch(&body, vec_scale(trig_direction(shot->aim.angle), speed));
    shot->end = GOLF_RESTS;
    shot->spots[0] = spot_of(from);
    shot->spot_count = 1;
    for (bool rolling = true; rolling && shot->spot_count < GOLF_SPOTS_MAX;) {
        for (int step = 0; step < GOLF_SPOT_STEPS && rolling; step++)
            rolling = roll_on(shot, &body, hole);
        shot->spots[shot->spot_count++] = spot_of(body.position);
    }
}

Vec golf_shot_place(const GolfShot *shot, double steps)
{
    const double place = clamp(steps, 0, golf_shot_steps(shot)) / GOLF_SPOT_STEPS;
    const int index = floor_int(place);
    const Vec from = place_of(shot->spots[index]);
    const Vec to = place_of(shot->spots[lesser_int(index + 1, shot->spot_count - 1)]);
    return torus_wrap(GOLF_WORLD,
                      vec_along(from, torus_delta(GOLF_WORLD, from, to), place - index));
}
