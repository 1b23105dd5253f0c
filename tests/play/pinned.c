/* A hash of every bit of whole simulations. It must be the same under every compiler, at every
 * level of optimisation, with and without FMA. Change it only with the physics, the rules or the
 * bots, and on purpose. */
#include <inttypes.h>
#include <string.h>

#include "bot/field.h"
#include "format/trackfile.h"
#include "play/suites.h"

static const uint64_t PINNED_RACES = UINT64_C(0x0304d904f3f6a934);
static const uint64_t PINNED_OPEN_WORLD = UINT64_C(0x0874668a62b9979a);

static const char TRACK[] = "hairpin-track 1\n"
                            "world 260 170\n"
                            "vehicles car power ship\n"
                            "verge gravel 3\n"
                            "point 70 30 16\n"
                            "point 170 30 16 16\n"
                            "road ice\n"
                            "point 150 85 15 14\n"
                            "road asphalt\n"
                            "point 60 95 18\n"
                            "point 80 140 18\n"
                            "point 200 135\n"
                            "point 240 200 16 30\n"
                            "patch boost 110 28 4\n"
                            "patch oil 140 139 3\n";

static uint64_t mix(uint64_t hash, const Body *body)
{
    const double values[] = {body->position.x, body->position.y, body->velocity.x, body->velocity.y,
                             body->heading};
    for (int i = 0; i < COUNT_OF(values); i++) {
        uint64_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        hash = rng_next(&(Rng){hash ^ bits});
    }
    return hash;
}

START_TEST(races_give_the_same_bits)
{
    Track track;
    Error error;
    ck_assert_msg(trackfile_read(&track, (Source){"pinned", TRACK, strlen(TRACK)}, &error), "%s",
                  error.text);
    uint64_t hash = 0;
    for (int i = 0; i < track.info.vehicle_count; i++) {
        Field field;
        field_start(&field, &track,
                    (FieldRules){track.info.vehicles[i], 2, 7, DIFFICULTY_HARD, 5, false});
        while (!race_over(&field.race)) {
            field_step(&field, NULL);
            for (int racer = 0; racer < RACE_RACERS_MAX; racer++)
                hash = mix(hash + (uint64_t)field.race.racers[racer].last_lap,
                           &field.race.racers[racer].body);
        }
        field_free(&field);
    }
    track_free(&track);
    ck_assert_msg(hash == PINNED_RACES, "the hash is 0x%016" PRIx64, hash);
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
            vehicle_step(vehicle, &body, controls, &conditions);
            hash = mix(hash, &body);
        }
    }
    return hash;
}

START_TEST(every_vehicle_gives_the_same_bits)
{
    uint64_t hash = 0;
    for (int i = 0; vehicle_at(i) != NULL && !vehicle_at(i)->flies; i++)
        for (int tuning = 0; tuning < TUNING_COUNT; tuning++)
            for (int law = 0; law < FRICTION_COUNT; law++)
                if (vehicle_at(i)->has_friction[law] ||
                    law == (int)vehicle_at(i)->default_friction[tuning])
                    hash = wander(hash, vehicle_at(i), (Tuning)tuning, (Friction)law);
    ck_assert_msg(hash == PINNED_OPEN_WORLD, "the hash is 0x%016" PRIx64, hash);
}
END_TEST

Suite *pinned_suite(void)
{
    const RunnerTest tests[] = {
        {races_give_the_same_bits, 0}, {every_vehicle_gives_the_same_bits, 0}, {NULL, 0}};
    return runner_suite("pinned", tests);
}
