/* Saving, changes made outside, unsaved work, and what a guest may do. */
#include <stdio.h>
#include <unistd.h>

#include "editor/edit_harness.h"
#include "modes/commands.h"
#include "os/folder.h"
#include "store/guests.h"
#include "store/own_tracks.h"

#define MINE "# by me\r\n" HEADER "name Mine\n" OVAL "# no ending"
#define MORE_LAPS "w" DOWN RIGHT ENTER
#define CLEAR "\025"

static AppHarness harness;

static size_t count_files(const char *folder, const char *pattern)
{
    FolderList files;
    ck_assert(folder_list(&files, scratch_path(folder), pattern, &(Error){0}));
    const size_t count = files.count;
    folder_list_free(&files);
    return count;
}

START_TEST(a_file_is_saved_in_place_and_unchanged_it_keeps_every_byte)
{
    const char *const path = scratch_write("mine.track", MINE);
    (void)edit_harness_open(&harness, edit_harness_store(false), path);
    app_harness_type(&harness, "s");
    ASSERT_SHOWS(&harness, "Saved ");
    ck_assert_str_eq(scratch_read(path), MINE);
    app_harness_type(&harness, MORE_LAPS);
    ASSERT_SHOWS(&harness, "Mine*");
    edit_harness_wait(&harness, 2);
    ck_assert_uint_eq(count_files("store/drafts", "*"), 2);
    app_harness_type(&harness, "s");
    ASSERT_HIDES(&harness, "Mine*");
    ck_assert_str_eq(scratch_read(path),
                     "# by me\r\n" HEADER "name Mine\nlaps 4\r\n" OVAL "# no ending");
    ck_assert_uint_eq(count_files("store/drafts", "*"), 0);
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_track_that_is_saved_by_name_is_offered_for_races_and_trials)
{
    Store *const store = edit_harness_store(_i / 2 == 1);
    (void)edit_harness_open(&harness, store, "meadow");
    app_harness_type(&harness, "s" CLEAR "Zoë's #1 " ENTER);
    ASSERT_SHOWS(&harness, "which the menus now list");
    ASSERT_CONTAINS(scratch_read(scratch_path("store/tracks/Zoë's #1.track")),
                    "\nname Zoë's \\#1\n");
    app_harness_type(&harness, "q");
    (_i % 2 == 0 ? race_command : trial_command).open(&harness.app, &harness.arguments);
    app_harness_walk(&harness, "left select");
    ASSERT_SHOWS(&harness, "'s #1");
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "km/h");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_test_drive_sets_a_record_only_on_what_is_saved)
{
    (void)edit_harness_open(
        &harness, edit_harness_store(false),
        scratch_write("straight.track",
                      HEADER "world 150 100\npoint 0 50\npoint 50 50\npoint 100 50\n"));
    ck_assert(app_steps_per_second(&harness.app) > 0 && !app_is_moving(&harness.app));
    app_turn_setting(&harness.app, SETTING_AUTO_THROTTLE, 1);
    app_harness_type(&harness, _i == 0 ? "t" : MORE_LAPS "t");
    app_harness_finish(&harness);
    ASSERT_SHOWS(&harness, "Time trial: ");
    app_harness_type(&harness, "q");
    ASSERT_SHOWS(&harness, "t drive");
    ck_assert_uint_eq(count_files("store/records", "*.replay"), _i == 0);
    app_harness_close(&harness);
}
END_TEST

START_TEST(another_track_is_replaced_only_after_a_question)
{
    ck_assert(folder_make(scratch_path("store/tracks"), &(Error){0}));
    const char *const path = scratch_write("store/tracks/Mine.track", MINE);
    (void)edit_harness_open(&harness, edit_harness_store(false), "meadow");
    app_harness_type(&harness, "s" CLEAR "mine" ENTER);
    ASSERT_SHOWS(&harness, "There is a Mine.track already.");
    app_harness_type(&harness,
                     scratch_format(ENTER CLEAR "%s" ENTER, scratch_write("notes.txt", "notes")));
    ASSERT_SHOWS(&harness, "must end in .track");
    ck_assert_str_eq(scratch_read(path), MINE);
    app_harness_type(&harness, CLEAR "mine" ENTER DOWN ENTER);
    ASSERT_CONTAINS(scratch_read(path), "theme meadow");
    app_harness_type(&harness, ESCAPE);
    edit_harness_use_row(&harness, "Delete this track", ENTER DOWN ENTER);
    ck_assert(!file_exists(path));
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_change_outside_is_read_at_once_or_asked_about)
{
    const char *const path = scratch_write("mine.track", MINE);
    const Workbench *const bench = edit_harness_open(&harness, edit_harness_store(false), path);
    (void)scratch_write("mine.track", HEADER "name Theirs\n" RING);
    edit_harness_wait(&harness, 1);
    ASSERT_SHOWS(&harness, "has been read again");
    ASSERT_SHOWS(&harness, "Theirs  ");
    app_harness_type(&harness, "u");
    ASSERT_SHOWS(&harness, "Mine*");
    (void)scratch_write("mine.track", HEADER "name Again\n" RING);
    if (_i == 0) {
        edit_harness_wait(&harness, 1);
        ASSERT_SHOWS(&harness, "s asks which to keep");
    }
    app_harness_type(&harness, "s");
    ASSERT_CONTAINS(scratch_read(path), "Again");
    edit_harness_use_row(&harness, _i == 0 ? "Read theirs" : "Save mine over", ENTER);
    ck_assert_str_eq(scratch_read(path), _i == 0 ? HEADER "name Again\n" RING : MINE);
    ck_assert_str_eq(edit_harness_text(&bench->document), scratch_read(path));

    edit_harness_wait(&harness, 1);
    ck_assert_int_eq(unlink(path), 0);
    edit_harness_wait(&harness, 1);
    ASSERT_SHOWS(&harness, "has been deleted outside");
    app_harness_type(&harness, "q" ENTER);
    ck_assert(file_exists(path) && harness.app.depth == 0);
    app_harness_close(&harness);
}
END_TEST

/* The first editor is never closed, as after kill -9 or behind a connection that has dropped. */
START_TEST(unsaved_work_is_offered_and_goes_back_to_its_file)
{
    static AppHarness lost;
    const char *const path = scratch_write("mine.track", MINE);
    (void)edit_harness_open(&lost, edit_harness_store(false), path);
    app_harness_type(&lost, "w" DOWN RIGHT);
    edit_harness_wait(&lost, 1.5);
    (void)edit_harness_open(&harness, edit_harness_store(false),
                            scratch_write("other.track", MINE));
    ASSERT_HIDES(&harness, "Unsaved work");
    app_harness_close(&harness);

    (void)edit_harness_open(&harness, edit_harness_store(false), _i == 0 ? path : NULL);
    ASSERT_SHOWS(&harness, "You left Mine unsaved");
    app_harness_type(&harness, ENTER);
    ASSERT_SHOWS(&harness, "Mine*");
    ck_assert_str_eq(scratch_read(path), MINE);
    ck_assert_uint_eq(count_files("store/drafts", "*.track"), 1);
    app_harness_type(&harness, "s");
    ASSERT_CONTAINS(scratch_read(path), "laps 4");
    app_harness_close(&lost);
    ck_assert_uint_eq(count_files("store/drafts", "*"), 0);
    app_harness_close(&harness);
}
END_TEST

START_TEST(leaving_asks_and_only_throwing_away_loses_work)
{
    static const char *const answers[] = {"y", DOWN ENTER, DOWN DOWN ENTER};
    (void)edit_harness_open(&harness, edit_harness_store(false), "meadow");
    app_harness_type(&harness, MORE_LAPS "q");
    edit_harness_wait(&harness, 2);
    ASSERT_SHOWS(&harness, "has changes that are not saved");
    app_harness_type(&harness, answers[_i]);
    ck_assert_int_eq(harness.app.depth, 0);
    ck_assert_uint_eq(count_files("store/drafts", "*"), _i < 2);
    edit_command.open(&harness.app, &harness.arguments);
    ck_assert_int_eq(harness.app.depth, _i < 2 ? 2 : 1);
    if (_i < 2)
        edit_harness_use_row(&harness, _i == 0 ? "Leave it for later" : "Throw it away", ENTER);
    app_harness_close(&harness);
    ck_assert_uint_eq(count_files("store/drafts", "*"), _i == 0);
}
END_TEST

START_TEST(a_guest_gives_and_sees_no_path_and_keeps_to_the_quota)
{
    static const char *const refused[] = {"../escape.track", "a/b", ".hidden", "  "};
    Store *const store = edit_harness_store(true);
    ck_assert(folder_make(scratch_path("store/tracks"), &(Error){0}));
    (void)scratch_write("store/tracks/zz.track", "nonsense");
    ck_assert_int_eq(truncate(scratch_write("store/tracks/full", ""), GUESTS_FOLDER_BYTES_MAX), 0);
    (void)edit_harness_open(&harness, store, "meadow");
    app_harness_type(&harness, "n");
    ASSERT_HIDES(&harness, "file...");
    app_harness_type(&harness, ESCAPE);
    app_harness_type(&harness, "o" LEFT ENTER);
    ASSERT_SHOWS(&harness, " zz.track:1: this is not a track file");
    app_harness_type(&harness, "qs");
    for (int i = 0; i < COUNT_OF(refused); i++) {
        app_harness_type(&harness, scratch_format(CLEAR "%s" ENTER, refused[i]));
        ASSERT_SHOWS(&harness, i < 3 ? "a name may not" : "a track needs a name");
    }
    app_harness_type(&harness, CLEAR "fine" ENTER);
    ASSERT_SHOWS(&harness, "a guest has room for 4 MiB");
    ck_assert_uint_eq(count_files("store/tracks", "*"), 2);
    ck_assert_uint_eq(count_files("store", "*.track"), 0);
    Error error;
    ck_assert(!own_tracks_save(store, scratch_path("out.track"), &(Buffer){0}, &error));
    ck_assert(!own_tracks_place(&(Store){.guest = true}, "a", &(Path){""}, &error));
    ck_assert_str_eq(error.text, "this host has no room for more guests");
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_command_starts_a_new_file_and_refuses_what_it_cannot_edit)
{
    Store *const store = edit_harness_store(false);
    const char *const refused[][2] = {
        {"canyon", "this is an air course"},
        {scratch_path("none/a.track"), "No such file"},
        {scratch_path("gone.csv"), "no such file to import"},
        {scratch_path("."), "not a plain file"},
        {scratch_write("junk.track", "junk\n"), "junk.track:1: this is not a track file"}};
    app_harness_open(&harness);
    for (int i = 0; i < COUNT_OF(refused); i++) {
        Error error = {0};
        ck_assert(!edit_command.run(&harness.app, &harness.arguments, refused[i][0], &error));
        ASSERT_CONTAINS(error.text, refused[i][1]);
    }
    app_harness_close(&harness);
    (void)edit_harness_open(&harness, store,
                            _i == 0   ? "fresh"
                            : _i == 1 ? scratch_path("fresh.track")
                                      : scratch_write("fresh.track", ""));
    app_harness_type(&harness, " lllllllllllllllllll jjjjjjjjj " ENTER "s");
    ASSERT_CONTAINS(
        scratch_read(scratch_path(_i == 0 ? "store/tracks/fresh.track" : "fresh.track")),
        "name fresh\ntheme meadow\n\npoint ");
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(files_suite)
{
    const RunnerTest tests[] = {{a_file_is_saved_in_place_and_unchanged_it_keeps_every_byte, 0},
                                {a_track_that_is_saved_by_name_is_offered_for_races_and_trials, 4},
                                {a_test_drive_sets_a_record_only_on_what_is_saved, 2},
                                {another_track_is_replaced_only_after_a_question, 0},
                                {a_change_outside_is_read_at_once_or_asked_about, 2},
                                {unsaved_work_is_offered_and_goes_back_to_its_file, 2},
                                {leaving_asks_and_only_throwing_away_loses_work, 3},
                                {a_guest_gives_and_sees_no_path_and_keeps_to_the_quota, 0},
                                {the_command_starts_a_new_file_and_refuses_what_it_cannot_edit, 3},
                                {NULL, 0}};
    return runner_suite("files", tests);
}
