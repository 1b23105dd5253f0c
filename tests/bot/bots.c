#include <stdlib.h>

#include "base/number.h"
#include "base/trig.h"
#include "bot/field.h"
#include "support/model/entries.h"
#include "support/runner.h"

/* `make soak` asks for more. */
static int seed_count(void)
{
    const char *const text = getenv("HAIRPIN_SEEDS");
    int count = 1;
    Error error;
    return text == NULL || number_int(text, "HAIRPIN_SEEDS", 1, 1000, &count, &error) ? count : 1;
}

static Field finished(const Entry *entry, int rivals, Difficulty difficulty, int seed)
{
    Field field;
    field_start(&field, race_spec_with_bots(race_spec_circuit(entry->track, entry->vehicle,
                                                              rivals + 1, entry->track->info.laps),
                                            difficulty, (uint64_t)seed));
    field_finish(&field);
    field_free(&field);
    return field;
}

/* `make soak` takes every pair of track and vehicle, and `make check` each track once. */
static int pair_count(void)
{
    return seed_count() > 1 ? entries_count() : entries_sampled();
}

START_TEST(every_bot_finishes_every_track_and_harder_ones_sooner)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every track and vehicle"))
        return;
    const Entry *const entry = entries_at(_i % pair_count());
    const int seed = 1 + _i / pair_count();
    int easier_total = INT32_MAX;
    for (int level = 0; level < DIFFICULTY_COUNT; level++) {
        const Field field = finished(entry, RACE_RACERS_MAX - 1, (Difficulty)level, seed);
        int total = 0;
        for (int i = 0; i < RACE_RACERS_MAX; i++) {
            const Racer *const racer = &field.race.racers[i];
            ck_assert_msg(racer->finish_time > 0 && racer->rescues <= 3,
                          "%s, %s, %s, seed %d: racer %d has time %d and %d rescues", entry->name,
                          entry->vehicle->name, driver_difficulty_name(level), seed, i,
                          racer->finish_time, racer->rescues);
            total += i != field.player ? racer->finish_time : 0;
        }
        ck_assert_int_lt(total, easier_total);
        easier_total = total;
    }
}
END_TEST

START_TEST(the_autopilot_alone_needs_no_rescue)
{
    const Field field = finished(entries_at(_i), 0, DIFFICULTY_EASY, 1);
    ck_assert_int_gt(field.race.racers[0].finish_time, 0);
    ck_assert_int_eq(field.race.racers[0].rescues, 0);
}
END_TEST

START_TEST(the_autopilot_overtakes_a_whole_easy_field)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every track and vehicle"))
        return;
    const Field field = finished(entries_at(_i), RACE_RACERS_MAX - 1, DIFFICULTY_EASY, 1);
    ck_assert_int_eq(field.race.racers[field.player].place, 1);
}
END_TEST

static Field on_the_grid(const Entry *entry, int rivals)
{
    Field field;
    field_start(&field,
                race_spec_with_bots(race_spec_circuit(entry->track, entry->vehicle, rivals + 1, 3),
                                    DIFFICULTY_NORMAL, 1));
    return field;
}

START_TEST(a_bot_goes_round_a_parked_car)
{
    Field field = on_the_grid(entries_at(_i), 1);
    const Racer *const rival = &field.race.racers[0];
    const Racer *const parked = &field.race.racers[field.player];
    const Vec place = parked->body.position;
    while (rival->finish_time == 0 && !race_over(&field.race))
        field_step(&field, &(Controls){.brake = CONTROLS_FULL});
    field_free(&field);
    ck_assert_int_gt(rival->finish_time, 0);
    ck_assert_int_eq(rival->rescues, 0);
    ck_assert_double_lt(torus_distance(field.race.track->info.world, place, parked->body.position),
                        3);
}
END_TEST

START_TEST(a_bot_that_is_spun_round_recovers)
{
    Field field = on_the_grid(entries_at(_i), 0);
    Racer *const racer = &field.race.racers[0];
    while (field.race.tick < 8 * SPORT_STEPS_PER_SECOND)
        field_step(&field, NULL);
    racer->body.heading = trig_wrap(racer->body.heading + 170);
    racer->body.velocity = vec_right(racer->body.velocity);
    const double distance = racer->progress.distance;
    for (int i = 0; i < 12 * SPORT_STEPS_PER_SECOND; i++)
        field_step(&field, NULL);
    field_free(&field);
    ck_assert_double_gt(racer->progress.distance, distance + 80);
}
END_TEST

START_TEST(a_rival_does_not_wait_for_the_player)
{
    /* The player is out of the way, a long way back in one race and a long way on in the other. */
    int times[2];
    for (int i = 0; i < 2; i++) {
        Field field = on_the_grid(entries_at(0), 1);
        Racer *const player = &field.race.racers[field.player];
        while (field.race.racers[0].finish_time == 0) {
            player->body.position = (Vec){0, 0};
            player->progress.astray = true;
            player->progress.distance = i == 0 ? -5000 : 5000;
            player->intangible_steps = 2;
            field_step(&field, &(Controls){0});
        }
        ck_assert_int_eq(field.race.racers[0].place, 1);
        times[i] = field.race.racers[0].finish_time;
        field_free(&field);
    }
    ck_assert_int_eq(times[0], times[1]);
}
END_TEST

START_TEST(a_seed_gives_one_race_and_another_seed_another)
{
    const Field races[] = {finished(entries_at(0), 5, DIFFICULTY_NORMAL, 7),
                           finished(entries_at(0), 5, DIFFICULTY_NORMAL, 7),
                           finished(entries_at(0), 5, DIFFICULTY_NORMAL, 8)};
    for (int i = 0; i < races[0].race.racer_count; i++)
        ck_assert_int_eq(races[0].race.racers[i].finish_time, races[1].race.racers[i].finish_time);
    ck_assert_int_ne(races[0].race.racers[0].finish_time, races[2].race.racers[0].finish_time);
}
END_TEST

RUNNER_SUITE(bots_suite)
{
    const int all = pair_count();
    const RunnerTest tests[] = {
        {every_bot_finishes_every_track_and_harder_ones_sooner, all * seed_count()},
        {the_autopilot_alone_needs_no_rescue, entries_count()},
        {the_autopilot_overtakes_a_whole_easy_field, all},
        {a_bot_goes_round_a_parked_car, all},
        {a_bot_that_is_spun_round_recovers, all},
        {a_rival_does_not_wait_for_the_player, 0},
        {a_seed_gives_one_race_and_another_seed_another, 0},
        {NULL, 0},
    };
    return runner_suite("bots", tests);
}
