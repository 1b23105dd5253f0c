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

static Cockpit drifting(const KeyboardKind *keyboard)
{
    return (Cockpit){keyboard, .drifts = true, .route = ROUTE_FASTEST};
}

START_TEST(with_true_releases_it_laps_near_the_autopilot_and_drifting_and_braking_pay)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every track"))
        return;
    const Entry *const entry = entries_at(_i);
    const double autopilot = cockpit_autopilot_time(rules_for(entry, 0, DIFFICULTY_EASY));
    const Outcome drifted = alone(entry, drifting(keyboard_kind(0)));
    const Outcome gripped = alone(entry, (Cockpit){.keyboard = keyboard_kind(0)});
    ck_assert_double_lt(drifted.time, 1.12 * autopilot);
    ck_assert_double_gt(drifted.time, 0.99 * autopilot);
    ck_assert_double_gt(gripped.time, 1.04 * drifted.time);
    ck_assert_int_eq(gripped.drifts, 0);
    /* The other vehicles can take some tracks flat out. */
    if (entry->vehicle == &formula_vehicle)
        ck_assert_double_gt(alone(entry, (Cockpit){keyboard_kind(0), .never_brakes = true}).time,
                            1.04 * gripped.time);
}
END_TEST

/* Time and time off the road, summed over the seeds that bench-controls takes. */
static Outcome over_seeds(const Entry *entry, const KeyboardKind *keyboard)
{
    Outcome sum = {0};
    RaceSpec spec = rules_for(entry, 0, DIFFICULTY_EASY);
    for (spec.seed = 1; spec.seed <= 3; spec.seed++) {
        const Outcome one = cockpit_race(spec, (Cockpit){.keyboard = keyboard});
        sum.time += one.time;
        sum.off_road += one.off_road;
    }
    return sum;
}

START_TEST(hold_timers_cost_it_little)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every track"))
        return;
    const Entry *const entry = entries_at(_i);
    const Outcome reference = over_seeds(entry, keyboard_kind(0));
    const Outcome timed = over_seeds(entry, typist_plain_keyboard(_i % typist_plain_count()));
    ck_assert_double_lt(timed.time, 1.03 * reference.time);
    ck_assert_double_lt(timed.off_road / timed.time, reference.off_road / reference.time + 0.015);
}
END_TEST

START_TEST(through_hold_timers_it_keeps_a_line_of_its_own_on_most_tracks)
{
    int kept = 0;
    for (int i = 0; i < entries_sampled(); i++) {
        const KeyboardKind *const keyboard = typist_plain_keyboard(i % typist_plain_count());
        const Outcome reference =
            alone(entries_at(i), (Cockpit){keyboard_kind(0), .route = ROUTE_WEAVING});
        const Outcome timed = alone(entries_at(i), (Cockpit){keyboard, .route = ROUTE_WEAVING});
        kept += timed.off_line <= greater(4, 1.5 * reference.off_line);
    }
    ck_assert_double_ge(kept, 0.8 * entries_sampled());
}
END_TEST

START_TEST(through_hold_timers_it_takes_the_pads_of_a_slalom)
{
    Track track = route_slalom();
    const Entry entry = {"slalom", &track, &car_vehicle};
    const int reference = alone(&entry, (Cockpit){keyboard_kind(0), .route = ROUTE_PADS}).pads;
    const KeyboardKind *const keyboard = typist_plain_keyboard(_i);
    ck_assert_double_ge(alone(&entry, (Cockpit){keyboard, .route = ROUTE_PADS}).pads,
                        0.85 * reference);
    ck_assert_double_lt(alone(&entry, (Cockpit){.keyboard = keyboard}).pads, 0.5 * reference);
    track_free(&track);
}
END_TEST

START_TEST(drifting_it_beats_easy_rivals_and_without_it_loses_to_masters)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every track"))
        return;
    const Entry *const entry = entries_at(_i);
    const KeyboardKind *const keyboard = keyboard_named(_i % 2 == 0 ? "GNOME" : "kitty");
    const int rivals = RACE_RACERS_MAX - 1;
    ck_assert_int_eq(
        cockpit_race(rules_for(entry, rivals, DIFFICULTY_EASY), drifting(keyboard)).place, 1);
    ck_assert_int_gt(
        cockpit_race(rules_for(entry, rivals, DIFFICULTY_MASTER), (Cockpit){.keyboard = keyboard})
            .place,
        1);
}
END_TEST

/* One trial may go wrong, so this counts them. bench-controls has every pair and keyboard. */
START_TEST(drifting_through_hold_timers_it_wins_gold_on_most_tracks_and_no_more)
{
    int golds = 0;
    for (int i = 0; i < entries_sampled(); i++) {
        const Entry *const entry = entries_at(i);
        const Medals medals = medals_for(entry->track, entry->vehicle, RACE_RULES);
        const Outcome outcome =
            cockpit_race(race_spec_trial(entry->track, entry->vehicle, 3),
                         drifting(typist_plain_keyboard(i % typist_plain_count())));
        const Medal medal = trial_medal(&medals, outcome.best_lap);
        ck_assert_msg(medal != MEDAL_AUTHOR, "the author medal on %s", entry->name);
        golds += medal == MEDAL_GOLD;
    }
    ck_assert_double_ge(golds, 0.9 * entries_sampled());
}
END_TEST

START_TEST(the_racing_line_is_faster_than_the_middle_of_the_road)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every track"))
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
    const int all = entries_sampled();
    const RunnerTest tests[] = {
        {with_true_releases_it_laps_near_the_autopilot_and_drifting_and_braking_pay, all},
        {hold_timers_cost_it_little, all},
        {through_hold_timers_it_keeps_a_line_of_its_own_on_most_tracks, 0},
        {through_hold_timers_it_takes_the_pads_of_a_slalom, typist_plain_count()},
        {drifting_it_beats_easy_rivals_and_without_it_loses_to_masters, all},
        {drifting_through_hold_timers_it_wins_gold_on_most_tracks_and_no_more, 0},
        {the_racing_line_is_faster_than_the_middle_of_the_road, all},
        {NULL, 0},
    };
    return runner_suite("driving", tests);
}
