/* The title's menu, and the questions that are asked before something is lost. */
#include <sys/stat.h>

#include "modes/commands.h"
#include "os/file.h"
#include "store/cups.h"
#include "store/guests.h"
#include "store/laps.h"
#include "store/replays.h"
#include "support/app_harness.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/scratch.h"

static Desk desk;

START_TEST(every_entry_says_what_it_is_and_leads_back_to_the_title)
{
    for (int row = 0; commands_in_menu(row) != NULL; row++) {
        const Command *const command = commands_in_menu(row);
        desk_open(&desk);
        desk_choose(&desk, command->label);
        ck_assert(desk.app.depth == 2 || command == &join_command);
        if (desk.app.depth == 2)
            desk_type(&desk, "qy");
        ck_assert_int_eq(desk.app.depth, 1);
        ASSERT_SHOWS(&desk, command->about);
        desk_close(&desk);
    }
}
END_TEST

START_TEST(one_quick_race_leads_to_the_next_track)
{
    desk_open(&desk);
    desk.app.options.autopilot = true;
    desk_choose(&desk, "Quick race");
    desk_finish(&desk);
    ASSERT_SHOWS(&desk, "You win!");
    ck_assert_int_eq(desk.app.quick_wins, 1);
    desk_type(&desk, "\b");
    ASSERT_SHOWS(&desk, "Meadow");
    desk_finish(&desk);
    ASSERT_SHOWS(&desk, "You win!");
    ck_assert_int_eq(desk.app.quick_wins, 1);
    desk_type(&desk, "\r");
    ASSERT_SHOWS(&desk, "Doughnut");
    ck_assert_int_eq(desk.app.depth, 2);
    desk_close(&desk);
}
END_TEST

START_TEST(a_round_of_golf_is_restarted_only_after_a_yes)
{
    desk_open(&desk);
    desk_choose(&desk, "Puck golf");
    desk_type(&desk, DOWN "\r  ");
    desk_run(&desk, 200);
    ASSERT_SHOWS(&desk, "Player 2");
    desk_type(&desk, "y\bn");
    ASSERT_SHOWS(&desk, "Player 2");
    desk_type(&desk, "\by");
    ASSERT_HIDES(&desk, "Player 2");
    ASSERT_SHOWS(&desk, "Stroke 1");
    /* Or the next lobby would wait for two. */
    ck_assert_int_eq(desk.app.options.players, 0);
    desk_close(&desk);
}
END_TEST

START_TEST(a_replay_is_deleted_only_after_a_yes_and_only_that_one)
{
    Store store = taping_store();
    const Buffer bytes = {(char[]){"x"}, 1, 1};
    const Path kept = replays_keep_bytes(&store, &bytes, "a-kept");
    const Path doomed = replays_keep_bytes(&store, &bytes, "b-doomed");
    desk_open(&desk);
    desk.app.options.store = &store;
    desk_choose(&desk, "Replays");
    desk_type(&desk, "ycn");
    ck_assert(file_exists(doomed.text));
    desk_type(&desk, "c");
    ASSERT_SHOWS(&desk, "Delete this replay?");
    const Path newer = replays_keep_bytes(&store, &bytes, "c-saved-meanwhile");
    desk_type(&desk, "y");
    ck_assert(!file_exists(doomed.text) && file_exists(kept.text) && file_exists(newer.text));
    ASSERT_SHOWS(&desk, "Replays  1/2");
    desk_close(&desk);
}
END_TEST

START_TEST(the_help_lists_the_keys_of_its_own_screen)
{
    static const struct {
        const char *entry, *route, *listed, *left_out;
    } screens[] = {
        {"Quick race", "?", "rescue", "ghosts"},
        {"Air race", "\r?", "ghosts on or off", "throttle"},
        {"Free drive", "vvvv?", "next vehicle", "ghosts"},
        {"Puck golf", "\r?", "aim left", "steer"},
    };
    for (int i = 0; i < COUNT_OF(screens); i++) {
        desk_open(&desk);
        desk_resize(&desk, 80, 40);
        desk_choose(&desk, screens[i].entry);
        desk_type(&desk, screens[i].route);
        ASSERT_SHOWS(&desk, screens[i].listed);
        ASSERT_HIDES(&desk, screens[i].left_out);
        desk_close(&desk);
    }
}
END_TEST

START_TEST(choices_made_for_one_mode_reach_no_other)
{
    desk_open(&desk);
    desk_choose(&desk, "Air race");
    desk_type(&desk, DOWN RIGHT DOWN LEFT LEFT "\r");
    ASSERT_SHOWS(&desk, "Lap 1/10");
    desk_type(&desk, "qyq");
    desk_choose(&desk, "Quick race");
    ASSERT_SHOWS(&desk, "Lap 1/1 ");
    desk_choose(&desk, "Free drive");
    ASSERT_SHOWS(&desk, "v car");
    desk_close(&desk);
}
END_TEST

START_TEST(backspace_asks_in_a_race_and_not_in_a_trial)
{
    static const char *const modes[][2] = {
        {"Quick race", ""}, {"Cup", "\r\r"}, {"Time trial", "\r"}};
    const bool asks = _i < 2;
    desk_open(&desk);
    desk.app.options.autopilot = true;
    desk_choose(&desk, modes[_i][0]);
    desk_type(&desk, modes[_i][1]);
    desk_run(&desk, RACE_COUNTDOWN_STEPS + 120);
    desk_type(&desk, "\b");
    if (asks) {
        ASSERT_SHOWS(&desk, "Go back to the grid?");
        desk_type(&desk, "n");
        ASSERT_SHOWS(&desk, "0:02.0");
        desk_type(&desk, "\by");
    }
    ASSERT_SHOWS(&desk, "0:00.0");
    desk_close(&desk);
}
END_TEST

START_TEST(a_saved_cup_is_given_up_only_after_a_yes)
{
    Store store = taping_store();
    const SavedCup saved = {.cup = {1, 2, {20}, {1}, {10}}};
    ck_assert(cups_save(&store, builtin_cup_name(0), &saved, &saved));
    desk_open(&desk);
    desk.app.options.store = &store;
    desk_choose(&desk, "Cup");
    desk_type(&desk, "\r\bn");
    ASSERT_SHOWS(&desk, "race 3/4");
    desk_type(&desk, "\by");
    ASSERT_SHOWS(&desk, "race 1/4");
    desk_close(&desk);
}
END_TEST

START_TEST(a_failed_record_is_still_a_failure_after_one_that_is_saved)
{
    desk_open(&desk);
    desk.app.options.autopilot = true;
    ck_assert(mkdir(scratch_path("gone"), 0700) == 0);
    desk.app.options.record = scratch_path("gone/race.replay");
    desk_race(&desk);
    ck_assert(remove(scratch_path("gone")) == 0);
    desk_finish(&desk);
    ck_assert(mkdir(scratch_path("gone"), 0700) == 0);
    desk_type(&desk, "\r");
    desk_finish(&desk);
    ck_assert(file_exists(desk.app.options.record) && desk.app.failed);
    ASSERT_CONTAINS(desk.app.failure.text, "gone/race.replay: No such file");
    desk_close(&desk);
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
    Replay replay = taping_make(lines.bytes, TAPING_TRIAL, 1, 1);
    RecordClaim claim = laps_claim(&replay.track, NULL, &replay.recording);
    bests_save(store, &claim);
    replayfile_free(&replay);
    buffer_free(&lines);
}

START_TEST(a_guest_whose_records_are_full_is_warned_and_can_delete_one)
{
    Store store = taping_store();
    store.guest = true;
    for (int i = 0; i < 8; i++)
        save_large_record(&store, i);
    bests_prepare(&store, &laps_kind);
    const char *const reports = taping_reports(&store);
    ASSERT_CONTAINS(reports, "delete some");
    ASSERT_CONTAINS(reports, "little room for new records");

    desk_open(&desk);
    desk.app.options.store = &store;
    desk_choose(&desk, "Records");
    desk_type(&desk, "cn");
    ASSERT_SHOWS(&desk, "Records  1/7");
    desk_type(&desk, "c");
    ASSERT_SHOWS(&desk, "Lap 0, car");
    desk_type(&desk, "y");
    ASSERT_HIDES(&desk, "Lap 0");
    save_large_record(&store, 7);
    desk_choose(&desk, "Records");
    ASSERT_SHOWS(&desk, "Lap 7");
    desk_close(&desk);
}
END_TEST

RUNNER_SUITE(title_suite)
{
    const RunnerTest tests[] = {
        {every_entry_says_what_it_is_and_leads_back_to_the_title, 1},
        {one_quick_race_leads_to_the_next_track, 1},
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
