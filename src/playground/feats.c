#include "playground/feats.h"

#include "base/trig.h"
#include "physics/drift.h"

enum { PINS_COUNTED_AT = 70 };                                    /* steps after the first falls */
static const double JUMP_LEAST = 12, STAR_REACH = 9, ALOFT = 1.5; /* metres */

static Feat done(int size)
{
    return (Feat){.done = true, .size = size};
}

/* Pins count only if the vehicle itself begins their fall. */
static Feat watch_pins(FeatWatch *watch, const FeatStep *step)
{
    const int down = cones_count_down(step->cones, step->site, CONES_PINS);
    if (down == 0 || (watch->pin_steps == 0 && step->hits.of[CONES_PINS] == 0)) {
        watch->pin_steps = 0;
        return (Feat){0};
    }
    if (watch->pin_steps == PINS_COUNTED_AT)
        return (Feat){0};
    const bool all = down == cones_count(step->site, CONES_PINS);
    watch->pin_steps = all ? PINS_COUNTED_AT : watch->pin_steps + 1;
    return watch->pin_steps == PINS_COUNTED_AT ? done(down) : (Feat){0};
}

static Feat watch_jump(FeatWatch *watch, const Body *body)
{
    if (body->elevation.airborne) {
        watch->flown += body_speed(body) * SPORT_DT;
        return (Feat){0};
    }
    const double flown = watch->flown;
    watch->flown = 0;
    return flown >= JUMP_LEAST ? done(round_int(flown)) : (Feat){0};
}

/* Each post must be passed on the other side from the one before it, in either direction. */
static void watch_slalom(FeatWatch *watch, const FeatStep *step, Feat feats[FEAT_COUNT])
{
    const SiteSlalom *const slalom = &step->site->slalom;
    const Vec here = site_in_slalom(step->site, step->after->position);
    if (fabs(here.y) > slalom->reach || step->hits.of[CONES_SLALOM] > 0) {
        watch->posts = 0;
        return;
    }
    if (floor_int(here.x) == floor_int(site_in_slalom(step->site, step->before->position).x))
        return;
    const int post = round_int(here.x) % slalom->posts;
    const int side = here.y < 0 ? -1 : 1;
    watch->posts = side != watch->side && post != watch->post ? watch->posts + 1 : 1;
    watch->post = post;
    watch->side = side;
    if (watch->posts % slalom->posts == 0)
        feats[FEAT_SLALOM] = done(0);
    else if (watch->posts > 1)
        feats[FEAT_POST] = done(watch->posts % slalom->posts);
}

/* A drift may be ended and begun again on the way round, and the paint may be overrun a little. */
static Feat watch_orbit(FeatWatch *watch, const FeatStep *step)
{
    static const double OVERRUN = 6;
    const Site *const site = step->site;
    const Vec from = torus_delta(site->world, site->ring.centre, step->before->position);
    const Vec to = torus_delta(site->world, site->ring.centre, step->after->position);
    if (vec_length(to) > site->ring.outer + OVERRUN || step->hits.of[CONES_RING] > 0)
        watch->orbit = 0;
    else if (step->after->drift.side != 0 && vec_length(to) > site->ring.inner - OVERRUN)
        watch->orbit += trig_turn(from, to);
    if (fabs(watch->orbit) < 360)
        return (Feat){0};
    watch->orbit = 0;
    return done(0);
}

static Feat watch_star(FeatWatch *watch, const FeatStep *step)
{
    const SiteStar *const star = &step->site->stars[watch->star];
    if (torus_distance(step->site->world, star->at, step->after->position) > STAR_REACH ||
        (star->aloft && step->after->elevation.height < ALOFT))
        return (Feat){0};
    watch->star = (watch->star + 1) % step->site->star_count;
    return done(0);
}

void feats_watch(FeatWatch *watch, const FeatStep *step, Feat feats[FEAT_COUNT])
{
    for (int kind = 0; kind < FEAT_COUNT; kind++)
        feats[kind] = (Feat){0};
    feats[FEAT_PINS] = watch_pins(watch, step);
    feats[FEAT_JUMP] = watch_jump(watch, step->after);
    watch_slalom(watch, step, feats);
    feats[FEAT_ORBIT] = watch_orbit(watch, step);
    feats[FEAT_STAR] = watch_star(watch, step);
    feats[FEAT_BOOST].done = drift_stage(&step->before->drift) == DRIFT_STAGES &&
                             step->after->drift.boost_steps > step->before->drift.boost_steps;
    feats[FEAT_CONE].done = step->hits.of[CONES_RING] + step->hits.of[CONES_SLALOM] > 0;
}
