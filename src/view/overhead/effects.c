#include "view/overhead/effects.h"

#include "base/trig.h"
#include "track/ground.h"
#include "view/overhead/pointers.h"
#include "view/palette.h"

enum {
    WAKE_STEPS = 30,
    BOOST_STEPS = 45,
    CHEER_STEPS = 3 * SPORT_STEPS_PER_SECOND,
    CHEER_BURST_STEPS = 24,
    JUMP_STEPS_LEAST = 8, /* in the air, for a landing to raise a puff */
    EMBER_STEPS = 3,      /* from one to the next */
    SPARKS_MAX = 9,
    CONFETTI_BURST = 26,
};
static const double HARD_HIT = 4; /* m/s */

void effects_start(Effects *effects)
{
    traces_start(&effects->traces);
    trail_start(&effects->wake, WAKE_STEPS);
    effects->low.count = effects->flashes.count = effects->high.count = effects->cheering_steps = 0;
    memset(effects->boosts, 0, sizeof effects->boosts);
    memset(effects->air_steps, 0, sizeof effects->air_steps);
    effects->rng = (Rng){1};
}

/* Toward a vehicle that is touching, or else toward the nearer wall. */
static Vec point_of_hit(const Race *race, const Racer *racer)
{
    const Vec at = racer->body.position;
    for (const Racer *other = race->racers; other < race->racers + race->racer_count; other++) {
        const Vec between = torus_delta(race->track->info.world, at, other->body.position);
        if (other != racer && vec_length(between) < BODY_LENGTH)
            return vec_along(at, between, 0.5);
    }
    const TrackPos pos = racer->progress.pos;
    return vec_along(at, vec_right(track_station_at(race->track, pos.distance)->tangent),
                     copysign(0.6 * BODY_WIDTH, pos.lateral));
}

static void hit(Effects *effects, const Race *race, const Racer *racer, double strength)
{
    const Vec at = point_of_hit(race, racer);
    const Vec carried = vec_scale(racer->body.velocity, 0.9);
    for (int i = 0; i < lesser_int((int)strength + 1, SPARKS_MAX); i++)
        particles_add(&effects->low,
                      (Particle){PARTICLE_SPARK, at,
                                 vec_add(carried, particles_any_way(&effects->rng, 30, 75)),
                                 .age = 0});
    if (strength >= HARD_HIT)
        particles_add(&effects->flashes, (Particle){PARTICLE_FLASH, at, carried,
                                                    .radius = lesser(2.5 + strength / 6, 5)});
}

static void spray_embers(Effects *effects, const Body *body)
{
    const Vec at = vec_along(body->position, trig_direction(body->heading), -BODY_LENGTH);
    particles_add(&effects->low, (Particle){PARTICLE_SPARK, at,
                                            particles_any_way(&effects->rng, 4, 16), .age = 0});
}

static void cheer(Effects *effects, const Body *body)
{
    const Vec at = vec_add(vec_along(body->position, body->velocity, 0.5),
                           particles_any_way(&effects->rng, 6, 22));
    for (int i = 0; i < CONFETTI_BURST; i++)
        particles_add(&effects->high, (Particle){PARTICLE_CONFETTI, at,
                                                 vec_along(particles_any_way(&effects->rng, 8, 36),
                                                           body->velocity, 0.7),
                                                 .ink = palette_livery(i)->bright});
}

/* A bridge hides all that a vehicle leaves under it. */
static bool is_sheltered(const Race *race, const Racer *racer)
{
    return ground_under_deck(race->track, racer->body.position, racer->body.elevation.height);
}

static bool skids(const RaceEvents *events, int racer)
{
    for (int i = 0; i < events->count; i++)
        if (events->items[i].kind == EVENT_SKID && events->items[i].racer == racer)
            return true;
    return false;
}

/* The player's own line, for when no drift or boost draws a brighter one. */
static void leave_wake(Effects *effects, const Body *body)
{
    if (body_speed(body) > 1 && body->drift.side == 0 && body->drift.boost_steps == 0 &&
        !body->elevation.airborne)
        trail_stroke(
            &effects->wake,
            vec_along(body->position, trig_direction(body_facing(body)), -0.4 * BODY_LENGTH),
            vec_scale(body->velocity, -SPORT_DT));
}

static void follow_racer(Effects *effects, const Race *race, int index, bool own, bool skidding)
{
    const Racer *const racer = &race->racers[index];
    const bool airborne = racer->body.elevation.airborne;
    const bool landed = effects->air_steps[index] >= JUMP_STEPS_LEAST && !airborne;
    effects->air_steps[index] = airborne ? effects->air_steps[index] + 1 : 0;
    effects->boosts[index] = racer->surface == SURFACE_BOOST && !airborne
                                 ? 1
                                 : greater(0, effects->boosts[index] - 1.0 / BOOST_STEPS);
    if (is_sheltered(race, racer))
        return;
    if (effects->boosts[index] > 0.4 && modulo(race->tick + index, EMBER_STEPS) == 0)
        spray_embers(effects, &racer->body);
    traces_add(&effects->traces, &(Mover){.vehicle = racer->vehicle,
                                          .body = &racer->body,
                                          .surface = racer->surface,
                                          .ground = palette_ground(
                                              palette_of(race->track->info.theme), racer->surface),
                                          .own = own,
                                          .skidding = skidding,
                                          .jostled = !own && pointers_jostled(race, index),
                                          .landed = landed});
    if (own)
        leave_wake(effects, &racer->body);
}

void effects_step(Effects *effects, const Race *race, const RaceEvents *events, int player)
{
    traces_step(&effects->traces);
    trail_age(&effects->wake);
    particles_step(&effects->low);
    particles_step(&effects->flashes);
    particles_step(&effects->high);
    for (const RaceEvent *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_HIT && !is_sheltered(race, &race->racers[event->racer]))
            hit(effects, race, &race->racers[event->racer], event->strength);
        else if (event->kind == EVENT_FINISH && event->racer == player)
            effects->cheering_steps = CHEER_STEPS;
    }
    for (int i = 0; i < race->racer_count; i++)
        follow_racer(effects, race, i, i == player, skids(events, i));
    if (effects->cheering_steps > 0 &&
        --effects->cheering_steps % CHEER_BURST_STEPS == (CHEER_STEPS - 1) % CHEER_BURST_STEPS)
        cheer(effects, &race->racers[player].body);
}

void effects_draw_under(const Effects *effects, Canvas *canvas, const Camera *camera, bool calm,
                        bool with_wake)
{
    static const Fade wake = {2, {{220, YELLOW}, {136, YELLOW}}, ".."};
    traces_draw(&effects->traces, canvas, camera);
    if (with_wake && canvas->look.unicode && !look_is_terse(canvas->look))
        trail_draw(&effects->wake, canvas, camera, &wake);
    particles_draw(&effects->low, canvas, camera);
    if (!calm)
        particles_draw(&effects->flashes, canvas, camera);
}

void effects_draw_over(const Effects *effects, Canvas *canvas, const Camera *camera)
{
    particles_draw(&effects->high, canvas, camera);
}
