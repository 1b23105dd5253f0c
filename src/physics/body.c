#include "physics/body.h"

#include <stddef.h>

static const struct {
    const char *name;
    int steps_per_second;
    Torus world;
} TUNINGS[TUNING_COUNT] = {
    [TUNING_SPORT] = {"sport", SPORT_STEPS_PER_SECOND, {160, 88}},
    [TUNING_CLASSIC] = {"classic", CLASSIC_STEPS_PER_SECOND, {800, 600}},
};

/* The share of its speed that a vehicle gains in a second of full slipstream. */
static const double DRAFT_GAIN = 0.05;

const char *body_tuning_name(int tuning)
{
    return tuning < TUNING_COUNT ? TUNINGS[tuning].name : NULL;
}

int body_steps_per_second(Tuning tuning)
{
    return TUNINGS[tuning].steps_per_second;
}

Conditions body_open_world(Tuning tuning, Friction friction)
{
    return (Conditions){.tuning = tuning, .friction = friction, .world = TUNINGS[tuning].world};
}

Body body_at_centre(Torus world)
{
    return (Body){.position = {world.width / 2, world.height / 2}};
}

void body_move(Body *body, Torus world, double time)
{
    body->position = torus_wrap(world, vec_along(body->position, body->velocity, time));
}

void body_finish_step(Body *body, Vec nose, const SurfaceTraits *surface,
                      const Conditions *conditions)
{
    const double pull = DRAFT_GAIN * conditions->draft * body_speed(body);
    body->velocity = friction_scaled(body->velocity, surface->drag * SPORT_DT);
    body->velocity = vec_along(body->velocity, nose, (surface->push + pull) * SPORT_DT);
    body_move(body, conditions->world, SPORT_DT);
}
