/* What the modelled human makes of the game. These are simulated times, not measured ones. */
#include "bot/field.h"
#include "support/model/cockpit.h"
#include "support/model/entries.h"
#include "support/model/typist.h"
#include "support/runner.h"
#include "workshop/medals.h"

static RaceSpec rules_for(const Entry *entry, int rivals, Difficulty difficulty)
{
    return race_spec_with_bots(
        race_spec_circuit(entry->track, entry->vehicle, rivals + 1, entry->track->info.laps),
        difficulty, 1);
}

static Outcome alone(const Entry *entry, Cockpit cockpit)
{
    return cockpit_race(rules_for(entry, 0, DIFFICULTY_EASY), cockpit);
}

START_TEST(with_true_releases_it_laps_near_the_autopilot_and_braking_pays)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every track and vehicle"))
        return;
    const Entry *const entry = entries_at(_i);
    const double autopilot = cockpit_autopilot_time(rules_for(entry, 0, DIFFICULTY_EASY));
    const Outcome human = alone(entry, (Cockpit){.keyboard = keyboard_kind(0)});
    ck_assert_double_lt(human.time, 1.1 * autopilot);
    ck_assert_double_gt(human.time, 0.99 * autopilot);
    /* A ship also slows by pointing its thrust across its path. */
    if (entry->vehicle->handling.thrust > 0)
        return;
    ck_assert_int_ge(human.fewest_brakings, 1);
    ck_assert_double_gt(human.held_steering, human.steering / 2);
    ck_assert_double_gt(alone(entry, (Cockpit){keyboard_kind(0), .never_brakes = true}).time,
                        1.04 * human.time);
}
END_TEST

START_TEST(hold_timers_cost_it_little)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every track and vehicle"))
        return;
    const Entry *const entry = entries_at(_i);
    const Outcome reference = alone(entry, (Cockpit){.keyboard = keyboard_kind(0)});
    const Outcome timed =
        alone(entry, (Cockpit){.keyboard = typist_plain_keyboard(_i % typist_plain_count()),
                               .jitter = 0.03});
    ck_assert_double_lt(timed.time, 1.03 * reference.time);
    ck_assert_double_lt(timed.off_road / timed.time, reference.off_road / reference.time + 0.015);
}
END_TEST

START_TEST(it_beats_easy_rivals_and_loses_to_hard)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every track and vehicle"))
        return;
    const Entry *const entry = entries_at(_i);
    const Cockpit cockpit = {.keyboard = keyboard_named(_i % 2 == 0 ? "GNOME" : "kitty")};
    const int rivals = RACE_RACERS_MAX - 1;
    ck_assert_int_eq(cockpit_race(rules_for(entry, rivals, DIFFICULTY_EASY), cockpit).place, 1);
    ck_assert_int_gt(cockpit_race(rules_for(entry, rivals, DIFFICULTY_HARD), cockpit).place, 1);
}
END_TEST

START_TEST(it_can_just_win_gold_through_hold_timers)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every track and vehicle"))
        return;
    const Entry *const entry = entries_at(_i);
    const RaceSpec rules = race_spec_trial(entry->track, entry->vehicle, 3);
    const Medals medals = medals_for(entry->track, entry->vehicle, RACE_RULES);
    const int lap = cockpit_race(rules, (Cockpit){.keyboard = keyboard_named("X11")}).best_lap;
    ck_assert_int_eq(trial_medal(&medals, lap), MEDAL_GOLD);
    ck_assert_int_ne(trial_medal(&medals, lap + lap / 12), MEDAL_GOLD);
}
END_TEST

START_TEST(the_racing_line_is_faster_than_the_middle_of_the_road)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every track and vehicle"))
        return;
    const Entry *const entry = entries_at(_i);
    const RaceSpec rules = rules_for(entry, 0, DIFFICULTY_EASY);
    Field field;
    field_start(&field, rules);
    field.drivers[0].skill.commitment = 0;
    field_finish(&field);
    field_free(&field);
    ck_assert_double_gt(field.race.racers[0].finish_time / 1000.0,
                        1.005 * cockpit_autopilot_time(rules));
}
END_TEST

RUNNER_SUITE(driving_suite)
{
    const int all = entries_count();
    const RunnerTest tests[] = {
        {with_true_releases_it_laps_near_the_autopilot_and_braking_pays, all},
        {hold_timers_cost_it_little, all},
        {it_beats_easy_rivals_and_loses_to_hard, all},
        {it_can_just_win_gold_through_hold_timers, all},
        {the_racing_line_is_faster_than_the_middle_of_the_road, all},
        {NULL, 0},
    };
    return runner_suite("driving", tests);
}
