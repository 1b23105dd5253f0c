#include "view/overhead/effects.h"

#include "base/trig.h"
#include "view/palette.h"

enum {
    SKID_STEPS = 6 * SPORT_STEPS_PER_SECOND,
    WAKE_STEPS = 30,
    BOOST_STEPS = 45,
    CHEER_STEPS = 3 * SPORT_STEPS_PER_SECOND,
    CHEER_BURST_STEPS = 24,
    DUST_STEPS = 5, /* from one puff to the next */
    EMBER_STEPS = 3,
    SPARKS_MAX = 9,
    CONFETTI_BURST = 26,
};
static const double AXLE = -0.4 * BODY_LENGTH, HALF_TRACK = 0.3 * BODY_WIDTH;
static const double HARD_HIT = 4, DUSTY_SPEED = 10; /* m/s */

void effects_start(Effects *effects)
{
    trail_start(&effects->skids, SKID_STEPS);
    trail_start(&effects->wake, WAKE_STEPS);
    effects->low.count = effects->high.count = effects->cheering_steps = 0;
    memset(effects->boosts, 0, sizeof effects->boosts);
    effects->rng = (Rng){1};
}

static Vec rear_wheel(const Body *body, double side)
{
    const Vec nose = trig_direction(body->heading);
    return vec_along(vec_along(body->position, nose, AXLE), vec_right(nose), side * HALF_TRACK);
}

static void skid(Effects *effects, const Body *body)
{
    const Vec travel = vec_scale(body->velocity, -SPORT_DT);
    trail_stroke(&effects->skids, rear_wheel(body, 1), travel);
    trail_stroke(&effects->skids, rear_wheel(body, -1), travel);
}

static Vec any_way(Effects *effects, double least, double most)
{
    const Vec way = trig_direction(rng_between(&effects->rng, 0, 360));
    return vec_scale(way, rng_between(&effects->rng, least, most));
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
        particles_add(
            &effects->low,
            (Particle){PARTICLE_SPARK, at, vec_add(carried, any_way(effects, 30, 75)), .age = 0});
    if (strength >= HARD_HIT)
        particles_add(&effects->high, (Particle){PARTICLE_FLASH, at, carried,
                                                 .radius = lesser(2.5 + strength / 6, 5)});
}

static void raise_dust(Effects *effects, const Racer *racer, bool skidding)
{
    static const Ink dusts[SURFACE_COUNT] = {[SURFACE_DIRT] = {137, BLACK},
                                             [SURFACE_GRASS] = {101, GREEN},
                                             [SURFACE_GRAVEL] = {144, BLACK},
                                             [SURFACE_SNOW] = {251, WHITE},
                                             [SURFACE_ICE] = {195, CYAN}};
    const Ink ink = dusts[racer->surface];
    const bool loose = surface_traits(racer->surface)->drag >= 1;
    if (ink.rich == 0 || !(loose || skidding) || body_speed(&racer->body) < DUSTY_SPEED)
        return;
    const Vec at = rear_wheel(&racer->body, rng_between(&effects->rng, -1, 1));
    particles_add(&effects->low,
                  (Particle){PARTICLE_DUST, at, any_way(effects, 0, 5), ink, .radius = 1.7});
}

static void spray_embers(Effects *effects, const Body *body)
{
    const Vec at = vec_along(body->position, trig_direction(body->heading), -BODY_LENGTH);
    particles_add(&effects->low, (Particle){PARTICLE_SPARK, at, any_way(effects, 4, 16), .age = 0});
}

static void cheer(Effects *effects, const Body *body)
{
    const Vec at = vec_add(vec_along(body->position, body->velocity, 0.5), any_way(effects, 6, 22));
    for (int i = 0; i < CONFETTI_BURST; i++)
        particles_add(&effects->high,
                      (Particle){PARTICLE_CONFETTI, at,
                                 vec_along(any_way(effects, 8, 36), body->velocity, 0.7),
                                 .ink = palette_livery(i)->bright});
}

static void take_event(Effects *effects, const Race *race, const RaceEvent *event, int player)
{
    const Racer *const racer = &race->racers[event->racer];
    if (event->kind == EVENT_SKID)
        skid(effects, &racer->body);
    else if (event->kind == EVENT_HIT)
        hit(effects, race, racer, event->strength);
    else if (event->kind == EVENT_FINISH && event->racer == player)
        effects->cheering_steps = CHEER_STEPS;
}

void effects_step(Effects *effects, const Race *race, const RaceEvents *events, int player)
{
    bool skidding[RACE_RACERS_MAX] = {false};
    trail_age(&effects->skids);
    trail_age(&effects->wake);
    particles_step(&effects->low);
    particles_step(&effects->high);
    for (int i = 0; i < events->count; i++) {
        take_event(effects, race, &events->items[i], player);
        if (events->items[i].kind == EVENT_SKID)
            skidding[events->items[i].racer] = true;
    }
    for (int i = 0; i < race->racer_count; i++) {
        const Racer *const racer = &race->racers[i];
        effects->boosts[i] = racer->surface == SURFACE_BOOST
                                 ? 1
                                 : greater(0, effects->boosts[i] - 1.0 / BOOST_STEPS);
        if (effects->boosts[i] > 0.4 && modulo(race->tick + i, EMBER_STEPS) == 0)
            spray_embers(effects, &racer->body);
        if (modulo(race->tick + i, DUST_STEPS) == 0)
            raise_dust(effects, racer, skidding[i]);
    }
    const Body *const body = &race->racers[player].body;
    if (effects->cheering_steps > 0 &&
        --effects->cheering_steps % CHEER_BURST_STEPS == (CHEER_STEPS - 1) % CHEER_BURST_STEPS)
        cheer(effects, body);
    if (body_speed(body) > 1)
        trail_stroke(&effects->wake, rear_wheel(body, 0), vec_scale(body->velocity, -SPORT_DT));
}

void effects_draw_under(const Effects *effects, Canvas *canvas, const Camera *camera)
{
    static const Fade skids = {1, {{244, WHITE}}, "."};
    static const Fade wake = {2, {{220, YELLOW}, {136, YELLOW}}, ".."};
    if (!look_is_coarse(canvas->look))
        trail_draw(&effects->skids, canvas, camera, &skids);
    if (canvas->look.unicode && !look_is_terse(canvas->look))
        trail_draw(&effects->wake, canvas, camera, &wake);
    particles_draw(&effects->low, canvas, camera);
}

void effects_draw_over(const Effects *effects, Canvas *canvas, const Camera *camera)
{
    particles_draw(&effects->high, canvas, camera);
}
