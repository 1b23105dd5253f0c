#include "view/overhead/effects.h"

#include "base/trig.h"

enum {
    SKID_STEPS = 6 * SPORT_STEPS_PER_SECOND,
    SPARK_STEPS = 14,
    WAKE_STEPS = 30,
    SPARKS_MAX = 14
};
static const double AXLE = -0.4 * BODY_LENGTH, HALF_TRACK = 0.3 * BODY_WIDTH;

void effects_start(Effects *effects)
{
    trail_start(&effects->skids, SKID_STEPS);
    trail_start(&effects->sparks, SPARK_STEPS);
    trail_start(&effects->wake, WAKE_STEPS);
    effects->rng = (Rng){1};
}

static void skid(Effects *effects, const Body *body)
{
    const Vec nose = trig_direction(body->heading);
    const Vec axle = vec_along(body->position, nose, AXLE);
    trail_mark(&effects->skids, vec_along(axle, vec_right(nose), HALF_TRACK));
    trail_mark(&effects->skids, vec_along(axle, vec_right(nose), -HALF_TRACK));
}

static void spark(Effects *effects, const Body *body, double strength)
{
    for (int i = 0; i < lesser_int((int)strength + 2, SPARKS_MAX); i++) {
        const Vec way = trig_direction(rng_between(&effects->rng, 0, 360));
        const double distance = rng_between(&effects->rng, 0.4, 0.8) * BODY_LENGTH;
        trail_mark(&effects->sparks, vec_along(body->position, way, distance));
    }
}

void effects_step(Effects *effects, const Race *race, const RaceEvents *events, int player)
{
    trail_age(&effects->skids);
    trail_age(&effects->sparks);
    trail_age(&effects->wake);
    for (int i = 0; i < events->count; i++) {
        const RaceEvent *const event = &events->items[i];
        if (event->kind == EVENT_SKID)
            skid(effects, &race->racers[event->racer].body);
        else if (event->kind == EVENT_HIT)
            spark(effects, &race->racers[event->racer].body, event->strength);
    }
    const Body *const body = &race->racers[player].body;
    if (body_speed(body) > 1)
        trail_mark(&effects->wake, vec_along(body->position, trig_direction(body->heading), AXLE));
}

void effects_draw(const Effects *effects, Canvas *canvas, const Camera *camera)
{
    static const Fade skids = {1, {{245, WHITE}}, "."};
    static const Fade sparks = {2, {{231, WHITE}, {208, YELLOW}}, "*+"};
    static const Fade wake = {2, {{220, YELLOW}, {136, YELLOW}}, ".."};
    trail_draw(&effects->skids, canvas, camera, &skids);
    if (canvas->look.unicode)
        trail_draw(&effects->wake, canvas, camera, &wake);
    trail_draw(&effects->sparks, canvas, camera, &sparks);
}
