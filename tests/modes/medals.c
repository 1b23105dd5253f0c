/* Medals under each version of the rules, and what becomes of a record from older rules. */
#include "workshop/medals.h"

#include "base/names.h"
#include "cli/race_setup.h"
#include "modes/library/library_screen.h"
#include "modes/race/personal_best.h"
#include "store/laps.h"
#include "store/replays.h"
#include "support/app_harness.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/scratch.h"
#include "track/builtin.h"

/* From the autopilot's laps in hairpin 0.1.0. */
static const struct {
    const char *track;
    const Vehicle *vehicle;
    Medals medals;
} RELEASED[] = {
    {"meadow", &car_vehicle, {{0, 34400, 30800, 28900, 0}}},
    {"doughnut", &car_vehicle, {{0, 18000, 16100, 15100, 0}}},
    {"doughnut", &ship_vehicle, {{0, 18100, 16200, 15200, 0}}},
    {"valley", &plane_vehicle, {{0, 47700, 42700, 40100, 0}}},
};

START_TEST(the_medals_of_rules_1_are_as_released)
{
    Track track = race_setup_builtin(names_index(builtin_name, RELEASED[_i].track));
    const Medals medals = medals_for(&track, RELEASED[_i].vehicle, RACE_RULES_GRIP);
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        ck_assert_int_eq(medals.times[medal], RELEASED[_i].medals.times[medal]);
    ck_assert_int_eq(trial_medal(&medals, 1), MEDAL_GOLD);
    ck_assert_int_eq(trial_next_medal(&medals, MEDAL_GOLD), MEDAL_GOLD);
    track_free(&track);
}
END_TEST

START_TEST(the_author_medal_is_above_gold_and_unknown_rules_have_no_medals)
{
    Track track = fixture_track(OVAL);
    const Medals medals = medals_for(&track, &car_vehicle, RACE_RULES);
    for (int medal = MEDAL_BRONZE; medal <= MEDAL_AUTHOR; medal++) {
        ck_assert_int_eq(trial_medal(&medals, medals.times[medal]), medal);
        ck_assert_int_eq(trial_medal(&medals, medals.times[medal] + 1), medal - 1);
        ck_assert_int_eq(trial_next_medal(&medals, (Medal)(medal - 1)), medal);
    }
    ck_assert_int_eq(medals_for(&track, &car_vehicle, RACE_RULES + 1).times[MEDAL_BRONZE], 0);
    track_free(&track);
}
END_TEST

/* Saves the autopilot's trial round the oval as a record, and returns its lap. */
static int set_record(Store *store, int rules, double throttle)
{
    Track track = fixture_track(OVAL);
    RaceSpec spec = race_spec_trial(&track, &car_vehicle, 2);
    spec.rules = rules;
    Field field;
    Recording recording;
    field_start(&field, spec);
    field.drivers[0].skill.throttle *= throttle;
    race_setup_record(&recording, &field, spec, "You");
    while (!race_over(&field.race)) {
        field_step(&field, NULL);
        recording_step(&recording, &field.race, field.controls, &field.events);
    }
    RecordClaim claim = laps_claim(&track, scratch_write("oval.track", HEADER OVAL), &recording);
    bests_save(store, &claim);
    recording_free(&recording);
    field_free(&field);
    track_free(&track);
    return claim.merit.score;
}

static void expect_old_record_whole(Store *store, int time)
{
    Records records = records_list(store);
    ck_assert_uint_eq(records.count, 2);
    const Record *const old = &records.items[1];
    ck_assert(old->rules == RACE_RULES_GRIP && old->status == RECORD_OLDER_RULES);
    ck_assert_int_eq(old->time, time);
    ck_assert_int_eq(personal_best_medal(old), MEDAL_GOLD);
    Replay replay;
    Race race;
    ck_assert(replays_read(&replay, old->path.text, &(Error){0}));
    ck_assert_int_eq(recording_verify(&replay.recording, &replay.track, &race), 0);
    replayfile_free(&replay);
    records_free(&records);
}

START_TEST(an_old_record_keeps_its_medal_beside_a_faster_or_a_slower_new_one)
{
    const bool slower = _i == 0;
    Store store = recordings_store();
    Track track = fixture_track(OVAL);
    const int old = set_record(&store, RACE_RULES_GRIP, slower ? 1 : 0.97);
    Trial trial = personal_best_trial(&store, &track, &car_vehicle);
    ck_assert(trial.outdated && trial_target(&trial)->time == old);
    ck_assert_int_eq(trial_medal_held(&trial), MEDAL_GOLD);
    trial_free(&trial);

    const int fresh = set_record(&store, RACE_RULES, slower ? 0.5 : 1);
    ck_assert(slower ? fresh > old : fresh < old);
    trial = personal_best_trial(&store, &track, &car_vehicle);
    ck_assert(!trial.outdated && trial_target(&trial)->time == fresh && trial.old_time == old);
    ck_assert_int_eq(trial_medal(&trial.medals, fresh), slower ? MEDAL_NONE : MEDAL_GOLD);
    ck_assert_int_eq(trial_medal_held(&trial), MEDAL_GOLD);
    trial.medals.times[MEDAL_AUTHOR] = trial.medals.times[MEDAL_GOLD];
    ck_assert_int_eq(trial_medal_held(&trial), slower ? MEDAL_GOLD : MEDAL_AUTHOR);
    expect_old_record_whole(&store, old);
    trial_free(&trial);
    track_free(&track);
    ck_assert_str_eq(recordings_reports(&store), "");
}
END_TEST

START_TEST(an_old_record_is_marked_and_can_be_watched_and_raced)
{
    static AppHarness harness;
    Store store = recordings_store();
    (void)set_record(&store, RACE_RULES_GRIP, 1);
    app_harness_open(&harness);
    harness.app.store = &store;
    app_push(&harness.app, library_screen(LIBRARY_RECORDS, &harness.arguments));
    ASSERT_SHOWS(&harness, "gold, older rules");
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "Replay");
    app_harness_walk(&harness, "escape ghost");
    ASSERT_SHOWS(&harness, " ghost");
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(medals_suite)
{
    const RunnerTest tests[] = {
        {the_medals_of_rules_1_are_as_released, COUNT_OF(RELEASED)},
        {the_author_medal_is_above_gold_and_unknown_rules_have_no_medals, 1},
        {an_old_record_keeps_its_medal_beside_a_faster_or_a_slower_new_one, 2},
        {an_old_record_is_marked_and_can_be_watched_and_raced, 1},
        {NULL, 0},
    };
    return runner_suite("medals", tests);
}
