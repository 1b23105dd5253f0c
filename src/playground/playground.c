#include "playground/playground.h"

#include "base/trig.h"
#include "physics/jump.h"
#include "physics/motion.h"

enum { PIN_POINTS = 20, STRIKE_POINTS = 400, POINTS_A_METRE_FLOWN = 5 };
enum { SLALOM_POINTS = 700, ORBIT_POINTS = 500, BOOST_POINTS = 100, STAR_POINTS = 300 };

_Static_assert((int)FEAT_COUNT <= (int)DRIFT_SCORE_TRICKS_MAX, "too many kinds of trick");

Playground playground_start(const Site *site, PlaygroundRecord record)
{
    Playground playground = {.site = site, .record = record};
    cones_stand(&playground.cones, site);
    return playground;
}

/* The ring is a road for a drift that goes round it, which leans toward the middle of the band. */
static RoadAhead ring_road(const Site *site, const Body *body)
{
    static const double LOOK_AHEAD = 50; /* degrees round the ring */
    const Vec out = torus_delta(site->world, site->ring.centre, body->position);
    const int side = vec_cross(out, body->velocity) > 0 ? 1 : -1;
    if (!site_in_ring(site, body->position) || side != body->drift.side)
        return (RoadAhead){0};
    const double radius = (site->ring.inner + site->ring.outer) / 2;
    const Vec way = vec_sub(vec_scale(trig_rotate(vec_unit(out), side * LOOK_AHEAD), radius), out);
    return (RoadAhead){.known = true,
                       .follow = 2 * vec_cross(vec_unit(body->velocity), way) / vec_dot(way, way),
                       .bend_left = side < 0 ? 1 / radius : 0,
                       .bend_right = side > 0 ? 1 / radius : 0};
}

static double drift_worth(const Site *site, Vec at)
{
    const Surface surface = site_surface(site, at);
    return site_in_ring(site, at) || surface == SURFACE_ICE || surface == SURFACE_DIRT ? 2 : 1;
}

static bool is_strike(const Playground *playground, const Feat *pins)
{
    return pins->done && pins->size == cones_count(playground->site, CONES_PINS);
}

static void pay_feats(Playground *playground, Feat feats[FEAT_COUNT])
{
    DriftScore *const score = &playground->score;
    const int tricks[] = {[FEAT_PINS] = is_strike(playground, &feats[FEAT_PINS])
                                            ? STRIKE_POINTS
                                            : PIN_POINTS * feats[FEAT_PINS].size,
                          [FEAT_JUMP] = POINTS_A_METRE_FLOWN * feats[FEAT_JUMP].size,
                          [FEAT_SLALOM] = SLALOM_POINTS,
                          [FEAT_ORBIT] = ORBIT_POINTS,
                          [FEAT_BOOST] = BOOST_POINTS};
    for (int kind = 0; kind < COUNT_OF(tricks); kind++)
        if (feats[kind].done)
            feats[kind].points = drift_score_trick(score, kind, tricks[kind]);
    if (feats[FEAT_STAR].done) {
        feats[FEAT_STAR].points = STAR_POINTS;
        drift_score_goal(score, STAR_POINTS);
    }
    if (feats[FEAT_POST].done)
        drift_score_hold(score);
    if (feats[FEAT_CONE].done)
        feats[FEAT_CONE].done = drift_score_fault(score);
}

static Dare mark_dares(Playground *playground, const PlaygroundEvents *events)
{
    const Feat *const feats = events->feats;
    const bool done[DARE_COUNT] = {[DARE_PINS] = feats[FEAT_PINS].done,
                                   [DARE_DRIFT] = events->chain.linked,
                                   [DARE_BOOST] = feats[FEAT_BOOST].done,
                                   [DARE_STAR] = feats[FEAT_STAR].done,
                                   [DARE_JUMP] = feats[FEAT_JUMP].size >= DARE_JUMP_METRES,
                                   [DARE_ORBIT] = feats[FEAT_ORBIT].done,
                                   [DARE_SLALOM] = feats[FEAT_SLALOM].done,
                                   [DARE_STRIKE] = is_strike(playground, &feats[FEAT_PINS]),
                                   [DARE_MULTIPLIER] = drift_score_multiplier(&playground->score) >=
                                                       DARE_MULTIPLIER_LEAST,
                                   [DARE_CHAIN] = events->chain.banked >= DARE_CHAIN_POINTS};
    Dare fresh = DARE_COUNT;
    for (int dare = 0; dare < DARE_COUNT; dare++) {
        if (done[dare] && !playground->record.dared[dare]) {
            playground->record.dared[dare] = true;
            fresh = (Dare)dare;
        }
    }
    return fresh;
}

PlaygroundEvents playground_step(Playground *playground, const Vehicle *vehicle, Friction friction,
                                 Body *body, Controls controls)
{
    const Site *const site = playground->site;
    const Body before = *body;
    const Conditions conditions = {.tuning = TUNING_SPORT,
                                   .friction = friction,
                                   .world = site->world,
                                   .surface = site_surface(site, body->position),
                                   .road = ring_road(site, body)};
    motion_step(vehicle, body, controls, &conditions);
    PlaygroundEvents events = {.landing =
                                   jump_follow_ground(body, site_height(site, body->position))};
    const FeatStep step = {site, &before, body, &playground->cones,
                           cones_step(&playground->cones, site, body)};
    feats_watch(&playground->watch, &step, events.feats);
    pay_feats(playground, events.feats);
    events.chain =
        drift_score_step(&playground->score, body, controls, drift_worth(site, body->position));
    events.new_best = events.chain.banked > playground->record.best;
    playground->record.best = greater_int(playground->record.best, events.chain.banked);
    events.dared = mark_dares(playground, &events);
    return events;
}

PlaygroundRecord playground_leave(const Playground *playground)
{
    PlaygroundRecord record = playground->record;
    record.best = greater_int(record.best, drift_score_at_stake(&playground->score));
    return record;
}

Dare playground_next_dare(const PlaygroundRecord *record)
{
    int dare = 0;
    while (dare < DARE_COUNT && record->dared[dare])
        dare++;
    return (Dare)dare;
}
