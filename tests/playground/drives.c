/* Whole drives in the playground: what each part of it does, and which driving scores. */
#include "base/rng.h"
#include "base/trig.h"
#include "physics/drift.h"
#include "physics/motion.h"
#include "playground/playground.h"
#include "support/fixture.h"
#include "support/runner.h"

#define SITE (&site_playground)

static const Vehicle *const DRIVEN[] = {&car_vehicle,  &power_vehicle, &ship_vehicle,
                                        &kart_vehicle, &rally_vehicle, &formula_vehicle};

typedef struct {
    const Vehicle *vehicle;
    Playground playground;
    Body body;
    Rng rng;
    int tick;
    int counts[FEAT_COUNT], largest[FEAT_COUNT];
    double highest;
} Outing;

typedef Controls Style(Outing *outing);

static Outing outing_from(const Vehicle *vehicle, Vec at, double heading, double speed)
{
    return (Outing){.vehicle = vehicle,
                    .playground = playground_start(SITE, (PlaygroundRecord){0}),
                    .body = {at, vec_scale(trig_direction(heading), speed), .heading = heading}};
}

static void drive(Outing *outing, Style *style, double seconds)
{
    for (int i = 0; i < seconds * SPORT_STEPS_PER_SECOND; i++, outing->tick++) {
        const PlaygroundEvents events = playground_step(
            &outing->playground, outing->vehicle, outing->vehicle->default_friction[TUNING_SPORT],
            &outing->body, style(outing));
        for (int kind = 0; kind < FEAT_COUNT; kind++) {
            outing->counts[kind] += events.feats[kind].done;
            outing->largest[kind] = greater_int(outing->largest[kind], events.feats[kind].size);
        }
        outing->highest = greater(outing->highest, outing->body.elevation.height);
    }
}

static Controls flat_out(Outing *outing)
{
    (void)outing;
    return controls_make(1, 0, 0);
}

static Controls hold_ring_speed(Outing *outing)
{
    const double middle = (SITE->ring.inner + SITE->ring.outer) / 2;
    const double most = drift_speed_most(outing->vehicle, SURFACE_ASPHALT, middle);
    return controls_make(body_speed(&outing->body) < 0.93 * most, 0, 0);
}

static Controls stop(Outing *outing)
{
    (void)outing;
    return controls_make(0, 1, 0);
}

/* It latches a drift whenever it has none, and does nothing else. */
static Controls circle(Outing *outing)
{
    const bool begins = outing->body.drift.side == 0 && outing->tick % 2 == 0;
    Controls controls = controls_make(1, 0, begins);
    controls.drift = begins;
    return controls;
}

static Controls weave(Outing *outing)
{
    Controls controls = controls_make(1, 0, outing->tick / 45 % 2 == 0 ? 1 : -1);
    controls.drift = outing->tick % 45 == 1;
    return controls;
}

/* Long drifts each way in turn, with a boost between, and no eye for what is there. */
static Controls swing(Outing *outing)
{
    const int phase = outing->tick % 300;
    const int side = outing->tick / 300 % 2 == 0 ? 1 : -1;
    Controls controls = controls_make(1, 0, phase % 60 < 20 ? side : 0);
    controls.drift = phase == 2;
    controls.boost = phase == 299;
    return controls;
}

static Controls mash(Outing *outing)
{
    Rng held = {(uint64_t)(outing->tick / 12)};
    Controls controls = controls_make(1, 0, rng_below(&held, 3) - 1);
    controls.drift = rng_below(&outing->rng, 15) == 0;
    controls.boost = rng_below(&outing->rng, 15) == 0;
    return controls;
}

static double turn_toward(const Outing *outing, Vec goal)
{
    return trig_turn(outing->body.velocity, torus_delta(SITE->world, outing->body.position, goal));
}

/* It drifts round to face each star, and boosts out. It lines up for no ramp. */
static Controls chase_stars(Outing *outing)
{
    while (SITE->stars[outing->playground.watch.star].aloft)
        outing->playground.watch.star++;
    const Vec star = SITE->stars[outing->playground.watch.star].at;
    const Drift *const drift = &outing->body.drift;
    const double turn = turn_toward(outing, star);
    const double near = torus_distance(SITE->world, outing->body.position, star);
    const double speed = body_speed(&outing->body);
    const bool wide = 2 * trig_direction(lesser(fabs(turn), 90)).y * speed * speed > 20 * near;
    Controls controls = controls_make(1, wide && speed > 16, turn / 15);
    if (drift->strain > DRIFT_STRAIN_WARNING / 2)
        controls.steer /= 2;
    controls.drift = drift->side == 0 && fabs(turn) > 45 && outing->tick % 2 == 0;
    controls.boost = drift->side != 0 && drift->side * turn < 3;
    return controls;
}

static Controls follow_slalom(Outing *outing)
{
    const Vec ahead = {outing->body.position.x + 0.6 * body_speed(&outing->body), 0};
    const double wave = trig_direction(180 * site_in_slalom(SITE, ahead).x).x;
    const Vec goal = {ahead.x, SITE->slalom.first.y + 9 * wave};
    return controls_make(body_speed(&outing->body) < 26, 0, turn_toward(outing, goal) / 10);
}

START_TEST(the_first_seconds_are_driven_as_in_the_bare_world)
{
    const Vehicle *const vehicle = DRIVEN[_i];
    const Conditions bare = body_open_world(TUNING_SPORT, vehicle->default_friction[TUNING_SPORT]);
    Body body = body_at_centre(bare.world);
    Outing outing = outing_from(vehicle, SITE->start, 0, 0);
    for (int step = 0; step < 1200; step++) {
        motion_step(vehicle, &body, flat_out(&outing), &bare);
        drive(&outing, flat_out, SPORT_DT / 2);
        REQUIRE(body_speed(&body) == body_speed(&outing.body) &&
                    body.position.y == outing.body.position.y &&
                    (step > 150 || body.position.x == outing.body.position.x),
                "step %d", step);
    }
    ck_assert_int_ge(outing.largest[FEAT_PINS], 4);
    ck_assert(outing.playground.record.dared[DARE_PINS]);
}
END_TEST

START_TEST(a_strike_takes_aim)
{
    int strikes = 0;
    int tries = 0;
    for (int offset = -12; offset <= 12; offset++, tries++) {
        Outing outing = outing_from(&car_vehicle, (Vec){125, 45 + offset / 2.0}, 0, 33);
        drive(&outing, flat_out, 2.5);
        strikes += outing.playground.record.dared[DARE_STRIKE];
    }
    ck_assert(strikes > 0 && strikes < tries / 2);
}
END_TEST

START_TEST(pins_stand_up_again_and_loose_cones_stay_where_they_slid)
{
    Outing outing = outing_from(&car_vehicle, (Vec){151, _i == 0 ? 30 : 70}, 90, 20);
    const ConeGroup group = _i == 0 ? CONES_PINS : CONES_LOOSE;
    drive(&outing, flat_out, 0.9);
    ck_assert_int_gt(cones_count_down(&outing.playground.cones, SITE, group), 0);
    outing.body = (Body){.position = SITE->start};
    drive(&outing, stop, 12);
    ck_assert((cones_count_down(&outing.playground.cones, SITE, group) == 0) == (_i == 0));
    for (int i = 0; i < SITE->cone_count; i++)
        ck_assert_double_eq(vec_length(outing.playground.cones.items[i].velocity), 0);
}
END_TEST

START_TEST(a_cone_slides_through_the_seam_and_a_jump_clears_it)
{
    Outing outing = outing_from(&car_vehicle, (Vec){222, 44}, 0, 30);
    Cone *const cone = &outing.playground.cones.items[0];
    cone->at = (Vec){234, 44};
    if (_i == 1)
        outing.body.elevation = (Elevation){.height = 5, .climb = 12, .airborne = true};
    drive(&outing, flat_out, 0.8);
    ck_assert(_i == 0 ? cone->down && cone->at.x < 60 : !cone->down && cone->at.x == 234);
}
END_TEST

START_TEST(each_run_of_ramps_goes_on_for_ever_and_clears_the_oil)
{
    const Vehicle *const vehicle = DRIVEN[_i / 2];
    Outing outing = _i % 2 == 0 ? outing_from(vehicle, (Vec){5, 15}, 0, 25)
                                : outing_from(vehicle, (Vec){108, 125}, 270, 25);
    for (int step = 0; step < 1200; step++) {
        drive(&outing, flat_out, SPORT_DT / 2);
        REQUIRE(_i % 2 == 1 || outing.body.elevation.airborne ||
                    site_surface(SITE, outing.body.position) != SURFACE_OIL,
                "on the oil at step %d", step);
    }
    ck_assert_int_ge(outing.counts[FEAT_JUMP], 3);
    ck_assert_int_ge(outing.largest[FEAT_JUMP], 30);
}
END_TEST

START_TEST(no_way_onto_a_ramp_throws_a_vehicle_sky_high)
{
    for (int i = 0; i < SITE->ramp_count; i++) {
        for (int heading = 0; heading < 360; heading += 15) {
            const Vec from = vec_along(SITE->ramps[i].lip, trig_direction(heading), -22);
            Outing outing = outing_from(&car_vehicle, torus_wrap(SITE->world, from), heading, 33);
            drive(&outing, flat_out, 2);
            REQUIRE(outing.highest > 2 && outing.highest < 12, "%.1f m from ramp %d at %d degrees",
                    outing.highest, i, heading);
        }
    }
}
END_TEST

START_TEST(every_star_aloft_can_be_reached_and_only_by_a_jump)
{
    for (int star = 0; star < SITE->star_count; star++) {
        if (!SITE->stars[star].aloft)
            continue;
        Outing runs[] = {outing_from(&car_vehicle, (Vec){5, 15}, 0, 25),
                         outing_from(&car_vehicle, (Vec){108, 125}, 270, 25),
                         outing_from(&car_vehicle, SITE->stars[star].at, 0, 0)};
        for (int i = 0; i < COUNT_OF(runs); i++) {
            runs[i].playground.watch.star = star;
            drive(&runs[i], i < 2 ? flat_out : stop, 8);
        }
        REQUIRE(runs[0].counts[FEAT_STAR] + runs[1].counts[FEAT_STAR] > 0, "star %d", star);
        ck_assert_int_eq(runs[2].counts[FEAT_STAR], 0);
    }
}
END_TEST

START_TEST(the_slalom_counts_only_for_weaving_through_it)
{
    Outing weaving = outing_from(&car_vehicle, (Vec){5, 120}, 0, 25);
    Outing beside = outing_from(&car_vehicle, (Vec){5, 126}, 0, 25);
    drive(&weaving, follow_slalom, 21);
    drive(&beside, flat_out, 21);
    ck_assert_int_eq(weaving.counts[FEAT_SLALOM], 2);
    ck_assert_int_eq(beside.counts[FEAT_SLALOM] + beside.counts[FEAT_POST], 0);
}
END_TEST

/* One tap latches the drift, and the ring's lean does all the steering. */
START_TEST(a_drift_leans_round_the_ring_either_way)
{
    const int side = _i % 2 == 0 ? 1 : -1;
    const Vec top = vec_add(SITE->ring.centre, (Vec){0, -30});
    Outing outing = outing_from(DRIVEN[_i / 2], top, side > 0 ? 0 : 180, 24);
    outing.body.drift.side = side;
    drive(&outing, hold_ring_speed, 11);
    ck_assert_msg(outing.counts[FEAT_ORBIT] == 1, "%s", outing.vehicle->name);
}
END_TEST

static int best_of(Style *style, const Vehicle *vehicle, Vec at, double heading)
{
    Outing outing = outing_from(vehicle, at, heading, 24);
    drive(&outing, style, 120);
    return playground_leave(&outing.playground).best;
}

/* Each aimless style has the luckiest of five starts. Scores are summed over the vehicles. */
START_TEST(driving_with_no_aim_scores_far_less_than_chasing_stars)
{
    static Style *const aimless[] = {flat_out, circle, weave, swing, mash};
    static const struct {
        Vec at;
        double heading;
    } starts[] = {{{80, 44}, 0}, {{46, 39}, 0}, {{5, 15}, 0}, {{108, 125}, 270}, {{80, 44}, 33}};
    int aimed = 0;
    int lucky = 0;
    for (int vehicle = 0; vehicle < COUNT_OF(DRIVEN); vehicle++) {
        int best = 0;
        for (int i = 0; i < COUNT_OF(starts); i++)
            best = greater_int(
                best, best_of(aimless[_i], DRIVEN[vehicle], starts[i].at, starts[i].heading));
        lucky += best;
        aimed += best_of(chase_stars, DRIVEN[vehicle], SITE->start, 0);
    }
    const int least = (aimless[_i] == swing ? 2 : 6) * lucky;
    ck_assert_int_gt(aimed, least);
}
END_TEST

RUNNER_SUITE(drives_suite)
{
    const RunnerTest tests[] = {
        {the_first_seconds_are_driven_as_in_the_bare_world, COUNT_OF(DRIVEN)},
        {a_strike_takes_aim, 1},
        {pins_stand_up_again_and_loose_cones_stay_where_they_slid, 2},
        {a_cone_slides_through_the_seam_and_a_jump_clears_it, 2},
        {each_run_of_ramps_goes_on_for_ever_and_clears_the_oil, 2 * COUNT_OF(DRIVEN)},
        {no_way_onto_a_ramp_throws_a_vehicle_sky_high, 1},
        {every_star_aloft_can_be_reached_and_only_by_a_jump, 1},
        {the_slalom_counts_only_for_weaving_through_it, 1},
        {a_drift_leans_round_the_ring_either_way, 2 * COUNT_OF(DRIVEN)},
        {driving_with_no_aim_scores_far_less_than_chasing_stars, 5},
        {NULL, 0},
    };
    return runner_suite("playground", tests);
}
