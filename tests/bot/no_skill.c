/* Ways of driving that take no skill must not pay. */
#include <limits.h>

#include "bot/field.h"
#include "support/fixture.h"
#include "support/model/aimer.h"
#include "support/model/entries.h"
#include "support/runner.h"
#include "workshop/medals.h"

typedef Controls Style(const Race *race, Rng *rng);

static const double LOOK = 0.5;

/* The best of two laps, or INT_MAX. */
static int lap_in_style(const Entry *entry, Style *style)
{
    Race race;
    Rng rng = {1};
    race_start(&race, race_spec_trial(entry->track, entry->vehicle, 2));
    while (!race_over(&race)) {
        const Controls controls = style(&race, &rng);
        race_step(&race, &controls, &(RaceEvents){0});
    }
    return race.racers[0].best_lap > 0 ? race.racers[0].best_lap : INT_MAX;
}

static Controls aiming(const Race *race, Rng *rng)
{
    (void)rng;
    return aimer_controls(race, 0, LOOK);
}

/* Each key is struck about six times a second. */
static Controls mashing(const Race *race, Rng *rng)
{
    Controls controls = aiming(race, rng);
    controls.drift = rng_below(rng, 10) == 0;
    controls.boost = rng_below(rng, 10) == 0;
    return controls;
}

static Controls not_steering(const Race *race, Rng *rng)
{
    (void)race;
    (void)rng;
    return controls_make(1, 0, 0);
}

/* Leans on the wall that is on the outside of the next bend. */
static Controls riding_the_wall(const Race *race, Rng *rng)
{
    Controls controls = aiming(race, rng);
    const Racer *const racer = &race->racers[0];
    const double bend = track_station_at(race->track, racer->progress.distance + 10)->curvature;
    if (fabs(bend) > 0.01)
        controls.steer /= 4;
    return controls;
}

START_TEST(mashing_gains_nothing)
{
    double share = 0;
    for (int i = 0; i < entries_sampled(); i++) {
        const Entry *const entry = entries_at(i);
        const int mashed = lap_in_style(entry, mashing);
        ck_assert_int_gt(mashed,
                         medals_for(entry->track, entry->vehicle, RACE_RULES).times[MEDAL_SILVER]);
        share += lesser(1.5, (double)mashed / lap_in_style(entry, aiming));
    }
    ck_assert_double_gt(share / entries_sampled(), 1);
}
END_TEST

START_TEST(a_wall_never_beats_the_road)
{
    const Entry *const entry = entries_at(_i);
    const Medals medals = medals_for(entry->track, entry->vehicle, RACE_RULES);
    ck_assert_int_gt(lap_in_style(entry, riding_the_wall), medals.times[MEDAL_BRONZE]);
}
END_TEST

START_TEST(the_walls_do_not_carry_a_car_round_meadow)
{
    ck_assert_str_eq(entries_at(0)->name, "meadow");
    ck_assert_int_eq(lap_in_style(entries_at(0), not_steering), INT_MAX);
}
END_TEST

START_TEST(aiming_earns_bronze_at_best)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every track"))
        return;
    const Entry *const entry = entries_at(_i);
    const int lap = aimer_best_lap(entry->track, entry->vehicle);
    const Medals medals = medals_for(entry->track, entry->vehicle, RACE_RULES);
    ck_assert_msg(lap == 0 || lap > medals.times[MEDAL_SILVER], "%s, %s: %d", entry->name,
                  entry->vehicle->name, lap);
}
END_TEST

RUNNER_SUITE(no_skill_suite)
{
    const RunnerTest tests[] = {
        {mashing_gains_nothing, 0},
        {a_wall_never_beats_the_road, entries_sampled()},
        {the_walls_do_not_carry_a_car_round_meadow, 0},
        {aiming_earns_bronze_at_best, entries_sampled()},
        {NULL, 0},
    };
    return runner_suite("no-skill", tests);
}
