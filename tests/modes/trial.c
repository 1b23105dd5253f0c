/* Time trials, the viewer and resumed cups, played through their screens. */
#include <stdlib.h>

#include "cli/race_setup.h"
#include "modes/library/library_screen.h"
#include "modes/race/cup_screen.h"
#include "modes/viewer/race_viewer.h"
#include "store/cups.h"
#include "store/records.h"
#include "store/replays.h"
#include "support/app_harness.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/scratch.h"

#define HOLD_UP "\033[?15u\033[1;1:1A"

static Store store;
static AppHarness harness;

static void open_with_store(void)
{
    store = recordings_store();
    app_harness_open(&harness);
    harness.app.store = &store;
    harness.app.entered = true;
}

/* The wall of the ring takes a car round that only accelerates. */
static void open_trial(void)
{
    app_harness_trial_on(&harness, "name Ring\nverge asphalt 1\n" RING);
}

static int count_records(void)
{
    Records records = records_list(&store);
    const int count = (int)records.count;
    records_free(&records);
    return count;
}

START_TEST(the_clock_waits_for_the_line_and_the_sectors_add_up)
{
    Replay replay = recordings_make(OVAL, RECORDINGS_TRIAL, 2, 1);
    const Recording *const recording = &replay.recording;
    ck_assert_int_gt(recording->clock_start, 1000);
    ck_assert_int_eq(recording->runs[0].gate_times[0], 0);
    for (int lap = 0; lap < 2; lap++) {
        int total = 0;
        for (int sector = 0, time = 0; sector < RECORDING_SECTORS; sector++) {
            ck_assert(recording_sector(recording, 0, lap, sector, &time) && time > 3000);
            total += time;
        }
        ck_assert_int_eq(total, recording_lap_time(recording, 0, lap));
    }
    replayfile_free(&replay);
}
END_TEST

/* Against its own lap the gap is nothing all the way; against a slower one it grows to the
 * difference between the two. */
START_TEST(the_live_gap_is_the_time_to_the_ghost)
{
    Replay ghosted = recordings_make(WRAPPED, RECORDINGS_TRIAL, 1, _i == 0 ? 1 : 0.7);
    Replay driven = recordings_make(WRAPPED, RECORDINGS_TRIAL, 1, 1);
    Trial trial = {0};
    Race race;
    RaceEvents events;
    ck_assert(ghost_take(&trial.rival, &ghosted.recording, &ghosted.track));
    recording_grid(&driven.recording, &driven.track, &race);
    int gap = INT32_MAX;
    while (!race_over(&race)) {
        race_step(&race, &driven.recording.runs[0].controls[race.tick], &events);
        if (!trial_gap(&trial, &race, &gap) || _i > 0)
            continue;
        const Body ghost = ghost_body(&trial.rival, race.track->info.world, trial_lap_time(&race));
        REQUIRE(abs(gap) <= 8, "a gap of %d ms at step %d", gap, race.tick);
        REQUIRE(torus_distance(race.track->info.world, ghost.position,
                               race.racers[0].body.position) < 0.3,
                "the ghost is elsewhere at step %d", race.tick);
    }
    ck_assert_int_le(abs(gap - (race.racers[0].best_lap - trial.rival.time)), 15);
    ck_assert(_i == 0 || gap < -500);
    trial_free(&trial);
    replayfile_free(&ghosted);
    replayfile_free(&driven);
}
END_TEST

START_TEST(a_medal_goes_to_a_lap_of_its_time_or_less)
{
    const Medals medals = {{0, 3000, 2000, 1000}};
    const int times[] = {0, 3001, 3000, 2001, 2000, 1001, 1000, 1};
    const Medal won[] = {MEDAL_NONE,   MEDAL_NONE,   MEDAL_BRONZE, MEDAL_BRONZE,
                         MEDAL_SILVER, MEDAL_SILVER, MEDAL_GOLD,   MEDAL_GOLD};
    for (int i = 0; i < COUNT_OF(times); i++)
        ck_assert_int_eq(trial_medal(&medals, times[i]), won[i]);
    ck_assert_int_eq(trial_medal(&(Medals){{0}}, 1), MEDAL_NONE);
}
END_TEST

START_TEST(a_lap_is_saved_as_it_ends_and_is_the_next_trials_ghost)
{
    open_with_store();
    harness.arguments.race.laps = 9;
    open_trial();
    ASSERT_HIDES(&harness, "best");
    app_harness_send(&harness, HOLD_UP);
    for (int step = 0; strstr(app_harness_screen(&harness), "Lap 2") == NULL; step++) {
        REQUIRE(step < 600, "no lap:\n%s", app_harness_screen(&harness));
        app_harness_run(&harness, 10);
    }
    worker_wait(&harness.app.saver.worker);
    ck_assert_int_eq(count_records(), 1);
    app_harness_walk(&harness, "quit yes");
    open_trial();
    ASSERT_SHOWS(&harness, "best");
    ASSERT_SHOWS(&harness, "B=");
    app_harness_walk(&harness, "ghost");
    ASSERT_HIDES(&harness, "B=");
    app_harness_close(&harness);
    ck_assert_str_eq(recordings_reports(&store), "");
}
END_TEST

START_TEST(a_restart_has_no_wait)
{
    open_with_store();
    open_trial();
    app_harness_send(&harness, HOLD_UP);
    app_harness_run(&harness, 600);
    ASSERT_HIDES(&harness, "0:00.00");
    app_harness_walk(&harness, "restart");
    ASSERT_SHOWS(&harness, "0:00.00");
    ASSERT_SHOWS(&harness, "  0 km/h");
    app_harness_run(&harness, 3);
    ASSERT_HIDES(&harness, "  0 km/h");
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_autopilot_sets_no_record_but_its_run_can_be_saved_and_raced)
{
    open_with_store();
    harness.arguments.run.autopilot = true;
    app_push(&harness.app, library_screen(LIBRARY_REPLAYS, &harness.arguments));
    open_trial();
    app_harness_finish(&harness);
    ASSERT_SHOWS(&harness, "The autopilot sets no records");
    app_harness_walk(&harness, "save save quit");
    ck_assert_int_eq(count_records(), 0);
    ASSERT_SHOWS(&harness, "Replays  1/1");
    ASSERT_SHOWS(&harness, "  ring car trial");
    app_harness_walk(&harness, "ghost");
    ASSERT_SHOWS(&harness, " ghost");
    app_harness_close(&harness);
    buffer_free(&store.reports);
}
END_TEST

START_TEST(record_keeps_a_finished_race_over_one_that_was_given_up)
{
    Replay replay;
    Error error;
    Race race;
    open_with_store();
    harness.arguments.run.autopilot = true;
    harness.arguments.run.record = scratch_path("kept.replay");
    app_harness_race(&harness);
    if (_i == 0) {
        app_harness_finish(&harness);
        app_harness_walk(&harness, "select");
    }
    app_harness_run(&harness, RACE_COUNTDOWN_STEPS + 50);
    app_harness_close(&harness);
    ck_assert(replays_read(&replay, harness.arguments.run.record, &error));
    ck_assert_int_eq(recording_verify(&replay.recording, &replay.track, &race), 0);
    ck_assert(_i == 0 ? race_over(&race) : race.tick == 50);
    replayfile_free(&replay);
}
END_TEST

START_TEST(the_viewer_pauses_seeks_changes_speed_and_follows_any_car)
{
    Replay replay = recordings_make(OVAL, 1, 1, 1);
    app_harness_open(&harness);
    Buffer bytes = recordings_bytes(&replay);
    app_push(&harness.app, race_viewer(recordings_source(bytes), false, &(Error){0}));
    buffer_free(&bytes);
    replayfile_free(&replay);
    app_harness_run(&harness, 60);
    ASSERT_SHOWS(&harness, "0:01.00");
    app_harness_walk(&harness, "right right left up");
    app_harness_run(&harness, 30);
    ASSERT_SHOWS(&harness, "0:07.00");
    app_harness_walk(&harness, "down down down");
    app_harness_run(&harness, 120);
    app_harness_walk(&harness, "coast left");
    ck_assert_int_eq(app_steps_per_second(&harness.app), 0);
    ASSERT_SHOWS(&harness, "0:07.40");
    ASSERT_SHOWS(&harness, "You     ");
    app_harness_walk(&harness, "follow");
    ASSERT_SHOWS(&harness, "Viper   ");
    app_harness_walk(&harness, "coast right right right right right");
    ASSERT_SHOWS(&harness, " End ");
    app_harness_walk(&harness, "restart");
    ASSERT_SHOWS(&harness, "0:00.00");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_cup_resumes_after_the_last_race_that_was_finished)
{
    const BuiltinCup plan = {
        "rookie", "Test Cup", "", {"doughnut", "doughnut", "doughnut", "doughnut"}};
    open_with_store();
    harness.arguments.race.difficulty = DIFFICULTY_HARD;
    harness.app.settings.pad.auto_throttle = true;
    app_configure(&harness.app);
    app_push(&harness.app,
             cup_screen(&harness.app, &plan, harness.arguments.race, harness.arguments.run));
    app_harness_walk(&harness, "select");
    /* Steering each way in turn lets the hold assist find the road. */
    for (int turn = 0; harness.app.depth == 2; turn++) {
        REQUIRE(turn < 3000, "it never ended:\n%s", app_harness_screen(&harness));
        app_harness_send(&harness, turn % 2 == 0 ? LEFT : RIGHT);
        app_harness_run(&harness, 20);
    }
    app_harness_close(&harness);

    open_with_store();
    app_push(&harness.app,
             cup_screen(&harness.app, &plan, harness.arguments.race, harness.arguments.run));
    ASSERT_SHOWS(&harness, "race 2/4");
    ASSERT_SHOWS(&harness, "Resumed, on hard");
    ASSERT_SHOWS(&harness, "+10");
    app_harness_walk(&harness, "restart yes");
    ASSERT_SHOWS(&harness, "race 1/4");
    ck_assert_int_eq(cups_in_progress(&store, 1), 0);
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(trial_suite)
{
    const RunnerTest tests[] = {
        {the_clock_waits_for_the_line_and_the_sectors_add_up, 1},
        {the_live_gap_is_the_time_to_the_ghost, 2},
        {a_medal_goes_to_a_lap_of_its_time_or_less, 1},
        {a_lap_is_saved_as_it_ends_and_is_the_next_trials_ghost, 1},
        {a_restart_has_no_wait, 1},
        {the_autopilot_sets_no_record_but_its_run_can_be_saved_and_raced, 1},
        {record_keeps_a_finished_race_over_one_that_was_given_up, 2},
        {the_viewer_pauses_seeks_changes_speed_and_follows_any_car, 1},
        {a_cup_resumes_after_the_last_race_that_was_finished, 1},
        {NULL, 0},
    };
    return runner_suite("trial", tests);
}
