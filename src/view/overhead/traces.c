#include "view/overhead/traces.h"

#include "base/trig.h"
#include "physics/drift.h"
#include "view/palette.h"

enum { SKID_STEPS = 3 * SPORT_STEPS_PER_SECOND, GLOW_STEPS = 36 };
/* From one to the next. */
enum {
    DUST_STEPS = 5,
    OWN_SMOKE_STEPS = 5,
    RIVAL_SMOKE_STEPS = 15,
    SPIN_SMOKE_STEPS = 3,
    STREAK_STEPS = 4
};
static const double AXLE = -0.4 * BODY_LENGTH, HALF_TRACK = 0.36 * BODY_WIDTH;
static const double DUSTY_SPEED = 10;    /* m/s */
static const double STREAK_SPEED = 0.75; /* a share of the top speed */
static const Ink SMOKE = {250, WHITE}, STRAINED = {196, RED}, BURNT = {208, RED};

void traces_start(Traces *traces)
{
    trail_start(&traces->skids, SKID_STEPS);
    trail_start(&traces->glow, GLOW_STEPS);
    traces->particles.count = traces->tick = 0;
    traces->rng = (Rng){1};
}

void traces_step(Traces *traces)
{
    trail_age(&traces->skids);
    trail_age(&traces->glow);
    particles_step(&traces->particles);
    traces->tick++;
}

/* `side` is 1 for the right wheel and -1 for the left. */
static Vec rear_wheel(const Body *body, double side)
{
    const Vec nose = trig_direction(body_facing(body));
    return vec_along(vec_along(body->position, nose, AXLE), vec_right(nose), side * HALF_TRACK);
}

static void mark_wheels(Trail *trail, const Body *body, Ink ink)
{
    for (int side = -1; side <= 1; side += 2)
        trail_stroke_in(trail, rear_wheel(body, side), vec_scale(body->velocity, -SPORT_DT), ink);
}

/* Zeroed where the surface raises none. */
static Ink dust_of(Surface surface)
{
    static const Ink dusts[SURFACE_COUNT] = {[SURFACE_DIRT] = {137, BLACK},
                                             [SURFACE_GRASS] = {101, GREEN},
                                             [SURFACE_GRAVEL] = {144, BLACK},
                                             [SURFACE_SNOW] = {251, WHITE},
                                             [SURFACE_ICE] = {195, CYAN}};
    return dusts[surface];
}

static void raise_dust(Traces *traces, const Mover *mover, bool skidding)
{
    const Ink ink = dust_of(mover->surface);
    const bool loose = surface_is_slow(mover->surface);
    if (traces->tick % DUST_STEPS != 0 || ink.rich == 0 || !(loose || skidding) ||
        body_speed(mover->body) < DUSTY_SPEED)
        return;
    const Vec at = rear_wheel(mover->body, rng_between(&traces->rng, -1, 1));
    particles_add(
        &traces->particles,
        (Particle){PARTICLE_DUST, at, particles_any_way(&traces->rng, 0, 5), ink, .radius = 1.7});
}

static Ink drift_ink(const Mover *mover)
{
    const Drift *const drift = &mover->body->drift;
    return drift->strain >= DRIFT_STRAIN_WARNING
               ? STRAINED
               : palette_livery_on(palette_stage(drift_stage(drift)), mover->ground);
}

/* It comes from the outer wheel, and rolls to the outside of the bend. */
static void raise_smoke(Traces *traces, const Mover *mover)
{
    const Body *const body = mover->body;
    const int gap = body->drift.spin_steps > 0 ? SPIN_SMOKE_STEPS
                                               : (mover->own ? OWN_SMOKE_STEPS : RIVAL_SMOKE_STEPS);
    if (traces->tick % gap != 0 || dust_of(mover->surface).rich != 0)
        return;
    const Ink ink = mover->own && body->drift.side != 0 ? drift_ink(mover) : SMOKE;
    const Vec outward = vec_scale(vec_right(vec_unit(body->velocity)), -body->drift.side);
    particles_add(&traces->particles,
                  (Particle){PARTICLE_SMOKE, rear_wheel(body, -body->drift.side),
                             vec_along(particles_any_way(&traces->rng, 2, 8), outward, 14), ink,
                             .radius = 2.2});
}

static void puff_on_landing(Traces *traces, const Mover *mover)
{
    enum { PUFFS = 8 };
    for (int i = 0; i < PUFFS; i++) {
        const Vec way = trig_direction(360.0 * i / PUFFS);
        particles_add(&traces->particles,
                      (Particle){PARTICLE_SMOKE,
                                 vec_along(mover->body->position, way, BODY_WIDTH / 2),
                                 vec_along(vec_scale(way, 26), mover->body->velocity, 0.6), SMOKE,
                                 .radius = 2, .age = 8});
    }
}

/* Lines that stand still beside the way ahead, and so rush past. */
static void add_streak(Traces *traces, const Body *body)
{
    const Vec way = vec_unit(body->velocity);
    const double side = traces->tick / STREAK_STEPS % 2 == 0 ? 1 : -1;
    const Vec at = vec_along(vec_along(body->position, way, rng_between(&traces->rng, 0, 14)),
                             vec_right(way), side * rng_between(&traces->rng, 4, 13));
    trail_stroke_in(&traces->glow, at, vec_scale(way, -BODY_LENGTH), palette_stage(0)->bright);
}

static void add_glow(Traces *traces, const Mover *mover)
{
    const Body *const body = mover->body;
    const Drift *const drift = &body->drift;
    if (drift->side != 0)
        mark_wheels(&traces->glow, body, drift_ink(mover));
    else if (drift->boost_steps > 0)
        mark_wheels(&traces->glow, body, BURNT);
    const bool fast = body_speed(body) > STREAK_SPEED * mover->vehicle->handling.top_speed;
    if (drift->boost_steps > 0 && fast && traces->tick % STREAK_STEPS == 0)
        add_streak(traces, body);
}

void traces_add(Traces *traces, const Mover *mover)
{
    const Body *const body = mover->body;
    const bool tyres = mover->vehicle->handling.thrust <= 0;
    const bool sideways = body->drift.side != 0 || body->drift.spin_steps > 0;
    if (body->elevation.airborne)
        return;
    if (mover->landed)
        puff_on_landing(traces, mover);
    if (mover->own)
        add_glow(traces, mover);
    if (tyres && (sideways || mover->skidding))
        mark_wheels(&traces->skids, body, (Ink){0});
    if (mover->jostled)
        return;
    if (tyres && sideways)
        raise_smoke(traces, mover);
    raise_dust(traces, mover, tyres && (sideways || mover->skidding));
}

void traces_draw(const Traces *traces, Canvas *canvas, const Camera *camera)
{
    static const Fade marks = {1, {{242, WHITE}}, "."};
    if (!look_is_coarse(canvas->look))
        trail_draw(&traces->skids, canvas, camera, &marks);
    particles_draw(&traces->particles, canvas, camera);
    if (!look_is_terse(canvas->look))
        trail_draw(&traces->glow, canvas, camera, &marks);
}
