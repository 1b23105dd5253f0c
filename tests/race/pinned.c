/* Hashes of every bit of simulations under each version of the rules. They never change: not with
 * the compiler, its optimisation or FMA, nor with the bots or the list of vehicles, which have no
 * part in them. */
#include <inttypes.h>

#include "base/rng.h"
#include "base/trig.h"
#include "physics/motion.h"
#include "support/fixture.h"
#include "support/pinning.h"
#include "support/runner.h"

static const uint64_t PINNED_RACES = UINT64_C(0x5a865853f2fc019b);
static const uint64_t PINNED_DRIFTS = UINT64_C(0x8ae88f450c6dccf7);
static const uint64_t PINNED_OPEN_WORLD = UINT64_C(0x0874668a62b9979a);

/* Clumsy on purpose, so that racers collide, leave the road and are rescued. */
static Controls chase_the_road(const Race *race, int index, Rng *rng)
{
    const Racer *const racer = &race->racers[index];
    const Body *const body = &racer->body;
    const Station *const ahead = track_station_at(race->track, racer->progress.distance + 14);
    const Vec way = torus_delta(race->track->info.world, body->position, ahead->at);
    const Vec push = vec_sub(vec_scale(way, 1 + 0.1 * index), vec_scale(body->velocity, 0.6));
    const double turn = remainder(trig_heading(push) - body->heading, 360);
    const double wobble = rng_between(rng, -0.5, 0.5);
    const bool fast = vec_length(body->velocity) > 16 + 2 * index;
    Controls controls = controls_make(fast ? 0 : 1, fast ? 0.5 : 0, turn / 20 + wobble);
    controls.rescue = rng_below(rng, racer->progress.astray ? 60 : 2000) == 0;
    return controls;
}

START_TEST(races_give_the_same_bits)
{
    static const Vehicle *const vehicles[] = {&car_vehicle, &power_vehicle, &ship_vehicle};
    Track track = pinning_track();
    uint64_t hash = 0;
    int seen[EVENT_RESCUE + 1] = {0};
    for (int i = 0; i < COUNT_OF(vehicles); i++) {
        Race race;
        Rng rng = {5};
        RaceSpec spec = race_spec_circuit(&track, vehicles[i], 8, 2);
        spec.rules = RACE_RULES_GRIP;
        race_start(&race, spec);
        while (!race_over(&race)) {
            Controls controls[RACE_RACERS_MAX];
            RaceEvents events;
            for (int racer = 0; racer < race.racer_count; racer++)
                controls[racer] = chase_the_road(&race, racer, &rng);
            race_step(&race, controls, &events);
            hash = pinning_mix_race(hash, &race);
            for (int j = 0; j < events.count; j++)
                if (events.items[j].kind <= EVENT_RESCUE)
                    seen[events.items[j].kind]++;
        }
        for (int racer = 0; racer < race.racer_count; racer++)
            hash =
                hash * 31 + (uint64_t)(race.racers[racer].finish_time + race.racers[racer].place);
    }
    track_free(&track);
    ck_assert(seen[EVENT_FINISH] > 0 && seen[EVENT_HIT] > 0 && seen[EVENT_RESCUE] > 0);
    ck_assert_msg(hash == PINNED_RACES, "the hash is 0x%016" PRIx64, hash);
}
END_TEST

START_TEST(so_do_races_with_drifts_boosts_hills_a_bridge_and_a_jump)
{
    static const Vehicle *const vehicles[] = {&car_vehicle,  &power_vehicle, &ship_vehicle,
                                              &kart_vehicle, &rally_vehicle, &formula_vehicle};
    Track track = fixture_track(RELIEF FLYOVER("7") "ramp 40 0 12 2\n");
    uint64_t hash = 0;
    Drift most = {0};
    int flights = 0;
    for (int i = 0; i < COUNT_OF(vehicles); i++) {
        Race race;
        Rng rng = {7};
        RaceSpec spec = race_spec_circuit(&track, vehicles[i], 8, 1);
        spec.rules = RACE_RULES_DRIFT;
        race_start(&race, spec);
        while (!race_over(&race)) {
            Controls controls[RACE_RACERS_MAX];
            RaceEvents events;
            for (int racer = 0; racer < race.racer_count; racer++) {
                const Body *const body = &race.racers[racer].body;
                controls[racer] = chase_the_road(&race, racer, &rng);
                controls[racer].drift = rng_below(&rng, 40) == 0;
                controls[racer].boost = rng_below(&rng, 90) == 0;
                most.charge = greater(most.charge, body->drift.charge);
                most.boost_steps = greater_int(most.boost_steps, body->drift.boost_steps);
                flights += body->elevation.airborne;
            }
            race_step(&race, controls, &events);
            hash = pinning_mix_race(hash, &race);
        }
    }
    track_free(&track);
    ck_assert(most.charge > 1 && most.boost_steps > 0 && flights > 0);
    ck_assert_msg(hash == PINNED_DRIFTS, "the hash is 0x%016" PRIx64, hash);
}
END_TEST

static uint64_t wander(uint64_t hash, const Vehicle *vehicle, Tuning tuning, Friction law)
{
    const Conditions conditions = body_open_world(tuning, law);
    Body body = body_at_centre(conditions.world);
    vehicle_launch(&body, (Vec){7.3, -4.1});
    Rng rng = {3};
    for (int spell = 0; spell < 100; spell++) {
        const double throttle = rng_between(&rng, 0, 2);
        const double brake = rng_between(&rng, -3, 1);
        const Controls controls = controls_make(throttle, brake, rng_between(&rng, -1.5, 1.5));
        for (int step = 0; step < 20; step++) {
            motion_step(vehicle, &body, controls, &conditions);
            hash = pinning_mix_body(hash, &body);
        }
    }
    return hash;
}

START_TEST(the_released_vehicles_give_the_same_bits)
{
    static const Vehicle *const vehicles[] = {&car_vehicle, &power_vehicle, &ship_vehicle,
                                              &puck_vehicle};
    static const Tuning tunings[] = {TUNING_SPORT, TUNING_CLASSIC};
    static const Friction laws[] = {FRICTION_NONE, FRICTION_LINEAR, FRICTION_SCALED};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(vehicles); i++)
        for (int j = 0; j < COUNT_OF(tunings); j++)
            for (int k = 0; k < COUNT_OF(laws); k++)
                if (vehicles[i]->has_friction[laws[k]] ||
                    laws[k] == vehicles[i]->default_friction[tunings[j]])
                    hash = wander(hash, vehicles[i], tunings[j], laws[k]);
    ck_assert_msg(hash == PINNED_OPEN_WORLD, "the hash is 0x%016" PRIx64, hash);
}
END_TEST

RUNNER_SUITE(pinned_suite)
{
    const RunnerTest tests[] = {{races_give_the_same_bits, 0},
                                {so_do_races_with_drifts_boosts_hills_a_bridge_and_a_jump, 0},
                                {the_released_vehicles_give_the_same_bits, 0},
                                {NULL, 0}};
    return runner_suite("pinned", tests);
}
