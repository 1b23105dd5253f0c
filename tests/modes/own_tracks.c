/* The player's tracks in the menu, the records set on them, and a trial that watches its file. */
#include <stdio.h>
#include <unistd.h>

#include "cli/race_setup.h"
#include "cli/track_source.h"
#include "modes/commands.h"
#include "modes/race/session.h"
#include "os/folder.h"
#include "store/laps.h"
#include "store/records.h"
#include "support/app_harness.h"
#include "support/import_checks.h"
#include "support/runner.h"
#include "support/scratch.h"

#define FOCUS_OUT "\033[O"

enum { A_MOMENT = SPORT_STEPS_PER_SECOND / 2 };

static Store open_store(void)
{
    Error error;
    ck_assert(folder_make(scratch_path("store/tracks"), &error));
    return (Store){.data = path_format("%s", scratch_path("store"))};
}

START_TEST(the_menu_has_the_daily_and_the_players_tracks)
{
    Store store = open_store();
    (void)scratch_write("store/tracks/a.track", HEADER "name Mine\n" RING);
    (void)scratch_write("store/tracks/b.track", HEADER "theme moon\n" RING);
    AppHarness harness;
    app_harness_open(&harness);
    harness.app.store = &store;
    (_i == 0 ? race_command : trial_command).open(&harness.app, &harness.arguments);
    app_harness_walk(&harness, "left select");
    ASSERT_SHOWS(&harness, "b.track:2: unknown theme 'moon'");
    app_harness_walk(&harness, "down select");
    ck_assert_int_eq(harness.app.depth, 2);
    app_harness_resize(&harness, CANVAS_COLUMNS_MIN, CANVAS_ROWS_MIN);
    ASSERT_SHOWS(&harness, "b.track:2: unknown theme");
    app_harness_resize(&harness, 80, 24);

    (void)scratch_write("store/tracks/b.track", HEADER "name Mended\n" RING);
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "Mended");
    app_harness_walk(&harness, "left left");
    ASSERT_SHOWS(&harness, "Daily 2");
    app_harness_walk(&harness, "right");
    ASSERT_SHOWS(&harness, "Mine");
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "km/h");
    app_harness_close(&harness);
}
END_TEST

static void set_record(Store *store, const char *name, double scale)
{
    TrackSource source;
    Track track;
    Error error;
    ck_assert(track_source_find(&source, store, name, &error));
    source.import.scale = scale;
    ck_assert(track_source_load(&track, &source, &error));
    Session session = {0};
    session_open(&session, &track, race_spec_trial(&track, track.info.vehicles[0], 1), "You");
    (void)session_conclude(&session);
    RecordClaim claim = laps_claim(&session.track, track_source_path(&source), &session.recording);
    bests_save(store, &claim);
    session_close(&session);
}

static RecordStatus only_status(Store *store)
{
    Records records = records_list(store);
    ck_assert_uint_eq(records.count, 1);
    const RecordStatus status = records.items[0].status;
    records_free(&records);
    return status;
}

START_TEST(a_record_follows_its_file)
{
    static const char *const files[][4] = {
        {"store/tracks/own.csv", DENTED_CSV, "Saved again\n" DENTED_CSV, DENTED_CSV "-50,100\n"},
        {"store/tracks/own.track", HEADER RING, HEADER "name Renamed\n" RING, HEADER OVAL},
    };
    Store store = open_store();
    const char *const path = scratch_write(files[_i][0], files[_i][1]);
    set_record(&store, "own", _i == 0 ? 0.7 : 0);
    ck_assert_int_eq(only_status(&store), RECORD_CURRENT);
    (void)scratch_write(files[_i][0], files[_i][2]);
    ck_assert_int_eq(only_status(&store), RECORD_CURRENT);
    (void)scratch_write(files[_i][0], files[_i][3]);
    ck_assert_int_eq(only_status(&store), RECORD_EDITED_TRACK);
    ck_assert_int_eq(unlink(path), 0);
    ck_assert_int_eq(only_status(&store), RECORD_MISSING_TRACK);
}
END_TEST

START_TEST(a_past_daily_is_not_missing)
{
    Store store = open_store();
    set_record(&store, "daily-2020-02-29", 0);
    ck_assert_int_eq(only_status(&store), RECORD_CURRENT);
}
END_TEST

static void start_watching(AppHarness *harness)
{
    app_harness_open(harness);
    harness->arguments.hot_reload = true;
    const char *const path = scratch_write("live.track", HEADER "name First\n" RING);
    ck_assert(trial_command.run(&harness->app, &harness->arguments, path, &(Error){0}));
    app_harness_run(harness, A_MOMENT);
    ASSERT_HIDES(harness, "Loaded");
}

START_TEST(a_save_loads_the_track_again_even_in_a_pause)
{
    static const char *const keys[] = {"", "p", FOCUS_OUT};
    AppHarness harness;
    start_watching(&harness);
    app_harness_type(&harness, keys[_i]);
    ck_assert_int_eq(harness.app.depth, _i > 0 ? 2 : 1);
    (void)scratch_write("live.track", HEADER "name Second\n" OVAL);
    app_harness_run(&harness, A_MOMENT);
    ASSERT_SHOWS(&harness, "Loaded Second: 548 m, 4 corners");
    ck_assert_int_eq(harness.app.depth, 1);

    /* Some editors write another file, and rename it. */
    ck_assert_int_eq(
        rename(scratch_write("next", HEADER "name Third!\n" OVAL), scratch_path("live.track")), 0);
    app_harness_run(&harness, A_MOMENT);
    ASSERT_SHOWS(&harness, "Loaded Third!");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_bad_save_shows_its_error_until_it_is_mended)
{
    AppHarness harness;
    start_watching(&harness);
    (void)scratch_write("live.track", HEADER "point 1\n");
    app_harness_run(&harness, 20 * SPORT_STEPS_PER_SECOND);
    ASSERT_SHOWS(&harness, "live.track:2:");
    ASSERT_SHOWS(&harness, "km/h");
    ck_assert_int_eq(unlink(scratch_path("live.track")), 0);
    app_harness_run(&harness, A_MOMENT);
    ASSERT_SHOWS(&harness, "such");
    (void)scratch_write("live.track", HEADER "name First\n" RING);
    app_harness_run(&harness, A_MOMENT);
    ASSERT_SHOWS(&harness, "Loaded First");
    app_harness_walk(&harness, "pause");
    ASSERT_SHOWS(&harness, "Resume");
    app_harness_walk(&harness, "select");
    ck_assert_int_eq(harness.app.depth, 1);
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(menus_suite)
{
    const RunnerTest tests[] = {
        {the_menu_has_the_daily_and_the_players_tracks, 2},
        {a_record_follows_its_file, 2},
        {a_past_daily_is_not_missing, 0},
        {a_save_loads_the_track_again_even_in_a_pause, 3},
        {a_bad_save_shows_its_error_until_it_is_mended, 0},
        {NULL, 0},
    };
    return runner_suite("menus", tests);
}
