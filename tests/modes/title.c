/* The title's games, and the questions that are asked before something is lost. */
#include <sys/stat.h>

#include "os/file.h"
#include "store/cups.h"
#include "store/guests.h"
#include "store/laps.h"
#include "store/replays.h"
#include "support/app_harness.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/scratch.h"
#include "track/builtin.h"

static AppHarness harness;

/* The results of the second quick race, after the first has been won so many times. */
static const char *second_quick_race(int wins)
{
    app_harness_open(&harness);
    harness.arguments.run.autopilot = true;
    app_harness_choose(&harness, "Quick race");
    for (int i = 0; i < wins; i++) {
        app_harness_walk(&harness, i == 0 ? "finish" : "restart finish");
        ASSERT_SHOWS(&harness, "You win!");
        ASSERT_SHOWS(&harness, "Meadow");
    }
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "Doughnut");
    ck_assert_int_eq(harness.app.depth, 2);
    app_harness_walk(&harness, "finish wait");
    const char *const results = scratch_format("%s", app_harness_screen(&harness));
    app_harness_close(&harness);
    return results;
}

/* Better rivals would set other times. */
START_TEST(one_quick_race_leads_to_the_next_track_and_is_one_win_however_often_it_is_won)
{
    const char *const after_one = second_quick_race(1);
    const char *const after_two = second_quick_race(2);
    ck_assert_msg(strcmp(after_one, after_two) == 0, "the rivals differ");
}
END_TEST

START_TEST(a_round_of_golf_is_restarted_only_after_a_yes)
{
    app_harness_open(&harness);
    app_harness_choose(&harness, "Puck golf");
    app_harness_walk(&harness, "down select coast coast");
    app_harness_run(&harness, 200);
    ASSERT_SHOWS(&harness, "Player 2");
    app_harness_walk(&harness, "yes restart no");
    ASSERT_SHOWS(&harness, "Player 2");
    app_harness_walk(&harness, "restart yes");
    ASSERT_HIDES(&harness, "Player 2");
    ASSERT_SHOWS(&harness, "Stroke 1");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_replay_is_deleted_only_after_a_yes_and_only_that_one)
{
    Store store = recordings_store();
    const Buffer bytes = {(char[]){"x"}, 1, 1};
    const Path kept = replays_keep_bytes(&store, &bytes, "a-kept");
    const Path doomed = replays_keep_bytes(&store, &bytes, "b-doomed");
    app_harness_open(&harness);
    harness.app.store = &store;
    app_harness_choose(&harness, "Replays");
    app_harness_walk(&harness, "yes clear no");
    ck_assert(file_exists(doomed.text));
    app_harness_walk(&harness, "clear");
    ASSERT_SHOWS(&harness, "Delete this replay?");
    const Path newer = replays_keep_bytes(&store, &bytes, "c-saved-meanwhile");
    app_harness_walk(&harness, "yes");
    ck_assert(!file_exists(doomed.text) && file_exists(kept.text) && file_exists(newer.text));
    ASSERT_SHOWS(&harness, "Replays  1/2");
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_help_lists_the_keys_of_its_own_screen)
{
    static const struct {
        const char *entry, *route, *listed, *left_out;
    } screens[] = {
        {"Quick race", "help", "rescue", "ghosts"},
        {"Air race", "select select help", "ghosts on or off", "throttle"},
        {"Free drive", "vehicle vehicle vehicle vehicle help", "next vehicle", "ghosts"},
        {"Puck golf", "select help", "aim left", "steer"},
    };
    for (int i = 0; i < COUNT_OF(screens); i++) {
        app_harness_open(&harness);
        app_harness_resize(&harness, 80, 40);
        app_harness_choose(&harness, screens[i].entry);
        app_harness_walk(&harness, screens[i].route);
        ASSERT_SHOWS(&harness, screens[i].listed);
        ASSERT_HIDES(&harness, screens[i].left_out);
        app_harness_close(&harness);
    }
}
END_TEST

START_TEST(choices_made_for_one_mode_reach_no_other)
{
    app_harness_open(&harness);
    app_harness_choose(&harness, "Air race");
    app_harness_walk(&harness, "select down right down left left select");
    ASSERT_SHOWS(&harness, "Lap 1/10");
    app_harness_walk(&harness, "quit yes quit");
    app_harness_choose(&harness, "Quick race");
    ASSERT_SHOWS(&harness, "Lap 1/1 ");
    app_harness_choose(&harness, "Free drive");
    ASSERT_SHOWS(&harness, "v car");
    app_harness_close(&harness);
}
END_TEST

START_TEST(backspace_asks_in_a_race_and_not_in_a_trial)
{
    static const char *const modes[][2] = {
        {"Quick race", ""}, {"Cup", "select select"}, {"Time trial", "select select"}};
    const bool asks = _i < 2;
    app_harness_open(&harness);
    harness.arguments.run.autopilot = true;
    app_harness_choose(&harness, modes[_i][0]);
    app_harness_walk(&harness, modes[_i][1]);
    app_harness_run(&harness, RACE_COUNTDOWN_STEPS + 120);
    app_harness_walk(&harness, "restart");
    if (asks) {
        ASSERT_SHOWS(&harness, "Go back to the grid?");
        app_harness_walk(&harness, "no");
        ASSERT_SHOWS(&harness, "0:02.0");
        app_harness_walk(&harness, "restart yes");
    }
    ASSERT_SHOWS(&harness, "0:00.0");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_saved_cup_is_given_up_only_after_a_yes)
{
    Store store = recordings_store();
    const SavedCup saved = {.cup = {1, 2, {20}, {1}, {10}}};
    ck_assert(cups_save(&store, builtin_cup_name(0), &saved, &saved));
    app_harness_open(&harness);
    harness.app.store = &store;
    app_harness_choose(&harness, "Cup");
    app_harness_walk(&harness, "select restart no");
    ASSERT_SHOWS(&harness, "race 3/4");
    app_harness_walk(&harness, "restart yes");
    ASSERT_SHOWS(&harness, "race 1/4");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_failed_record_is_still_a_failure_after_one_that_is_saved)
{
    app_harness_open(&harness);
    harness.arguments.run.autopilot = true;
    ck_assert(mkdir(scratch_path("gone"), 0700) == 0);
    harness.arguments.run.record = scratch_path("gone/race.replay");
    app_harness_race(&harness);
    ck_assert(remove(scratch_path("gone")) == 0);
    app_harness_finish(&harness);
    ck_assert(mkdir(scratch_path("gone"), 0700) == 0);
    app_harness_walk(&harness, "select");
    app_harness_finish(&harness);
    ck_assert(file_exists(harness.arguments.run.record) && harness.app.failed);
    ASSERT_CONTAINS(harness.app.failure.text, "gone/race.replay: No such file");
    app_harness_close(&harness);
}
END_TEST

/* Saves a lap of a track of its own, padded out to a seventh of a guest's room. */
static void save_large_record(Store *store, int number)
{
    Buffer lines = {0};
    buffer_format(&lines, "name Lap %d\npatch oil 500 %d 1\n" RING, number, number);
    while (lines.size < GUESTS_FOLDER_BYTES_MAX / 7 - 20000)
        buffer_add_text(&lines, "# The track's text is a part of its record, comments and all.\n");
    buffer_add(&lines, "", 1);
    Replay replay = recordings_make(lines.bytes, RECORDINGS_TRIAL, 1, 1);
    RecordClaim claim = laps_claim(&replay.track, NULL, &replay.recording);
    bests_save(store, &claim);
    replayfile_free(&replay);
    buffer_free(&lines);
}

START_TEST(a_guest_whose_records_are_full_is_warned_and_can_delete_one)
{
    Store store = recordings_store();
    store.guest = true;
    for (int i = 0; i < 8; i++)
        save_large_record(&store, i);
    bests_prepare(&store, &laps_kind);
    const char *const reports = recordings_reports(&store);
    ASSERT_CONTAINS(reports, "delete some");
    ASSERT_CONTAINS(reports, "little room for new records");

    app_harness_open(&harness);
    harness.app.store = &store;
    app_harness_choose(&harness, "Records");
    app_harness_walk(&harness, "clear no");
    ASSERT_SHOWS(&harness, "Records  1/7");
    app_harness_walk(&harness, "clear");
    ASSERT_SHOWS(&harness, "Lap 0, car");
    app_harness_walk(&harness, "yes");
    ASSERT_HIDES(&harness, "Lap 0");
    save_large_record(&store, 7);
    app_harness_choose(&harness, "Records");
    ASSERT_SHOWS(&harness, "Lap 7");
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(title_suite)
{
    const RunnerTest tests[] = {
        {one_quick_race_leads_to_the_next_track_and_is_one_win_however_often_it_is_won, 1},
        {a_round_of_golf_is_restarted_only_after_a_yes, 1},
        {a_replay_is_deleted_only_after_a_yes_and_only_that_one, 1},
        {the_help_lists_the_keys_of_its_own_screen, 1},
        {choices_made_for_one_mode_reach_no_other, 1},
        {backspace_asks_in_a_race_and_not_in_a_trial, 3},
        {a_saved_cup_is_given_up_only_after_a_yes, 1},
        {a_failed_record_is_still_a_failure_after_one_that_is_saved, 1},
        {a_guest_whose_records_are_full_is_warned_and_can_delete_one, 1},
        {NULL, 0},
    };
    return runner_suite("title", tests);
}
