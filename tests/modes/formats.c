/* What the player is told in each format, and a reversed track's records. */
#include "cli/grid.h"
#include "modes/race/race_screen.h"
#include "store/laps.h"
#include "support/app_harness.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "track/reverse.h"

static void start(AppHarness *harness, RaceFormat format, bool autopilot)
{
    app_harness_open(harness);
    Track track = fixture_track(OVAL);
    const RaceChoices choices = {.seed = 1, .laps = 2, .rivals = 2, .format = format};
    app_push(&harness->app, race_screen(&harness->app, &track, grid_spec(choices, &track, NULL),
                                        &(RacePlay){.run.autopilot = autopilot}, NULL));
}

/* Fails the test if the text has not come up after two minutes. */
static void await_text(AppHarness *harness, const char *text)
{
    for (int i = 0; i < 480 && strstr(app_harness_screen(harness), text) == NULL; i++)
        app_harness_run(harness, 15);
    ASSERT_SHOWS(harness, text);
}

static const struct {
    RaceFormat format;
    bool autopilot; /* or else nobody touches a key */
    const char *texts[7];
} STORIES[] = {
    {FORMAT_KNOCKOUT, false, {"OUT IN", "KNOCKED OUT   3rd", "Knockout: ", "out lap 1", "winner"}},
    {FORMAT_KNOCKOUT, true, {"Safe: ", "is OUT: 2 left", "Hold off", "LAST ONE LEFT", "winner"}},
    {FORMAT_CHECKPOINT,
     false,
     {"TIME", "HURRY", "OUT OF TIME", "Checkpoint: ", "m short of gate 1", "Score: 1 a metre"}},
    {FORMAT_CHECKPOINT, true, {" gate ", " flag ", "s in hand", "Score"}},
    {FORMAT_DRIFT, false, {"Drift a bend", "s left to finish", "OUT OF TIME   0 points", "out 0"}},
    {FORMAT_DRIFT, true, {"CHAIN", " x2 = ", "BANKED", "FINISH", "Drift: "}},
};

START_TEST(each_format_tells_its_story_in_the_smallest_window_too)
{
    const int story = _i / 2;
    AppHarness harness;
    start(&harness, STORIES[story].format, STORIES[story].autopilot);
    if (_i % 2 == 1)
        app_harness_resize(&harness, 40, 12);
    ASSERT_SHOWS(&harness, race_spec_format(STORIES[story].format)->about);
    for (const char *const *text = STORIES[story].texts; *text != NULL; text++)
        await_text(&harness, *text);
    app_harness_close(&harness);
}
END_TEST

START_TEST(gates_and_vans_show_in_both_views_without_colour)
{
    AppHarness harness;
    start(&harness, FORMAT_CHECKPOINT, true);
    harness.app.settings.viewing.viewpoint = _i == 0 ? VIEWPOINT_OVERHEAD : VIEWPOINT_CHASE;
    await_text(&harness, _i == 0 ? "V===" : "VVVV");
    await_text(&harness, _i == 0 ? "++\x20" : "+++++");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_reversed_lap_is_a_record_of_its_own)
{
    Store store = recordings_store();
    Error error;
    for (int reversed = 0; reversed < 2; reversed++) {
        Track track = race_setup_builtin(0);
        ck_assert(!reversed || reverse_track(&track, &error));
        Replay replay = recordings_make_on(track, RECORDINGS_TRIAL, 1, 1);
        RecordSaver saver = {0};
        record_saver_save(&saver, &store, laps_claim(&replay.track, NULL, &replay.recording));
        record_saver_wait(&saver, &store);
        replayfile_free(&replay);
    }
    Records records = records_list(&store);
    ck_assert_uint_eq(records.count, 2);
    ck_assert_str_eq(records.items[1].track.info.name, "Meadow reversed");
    ck_assert_str_eq(bests_status_name(records.items[1].status), "current");
    records_free(&records);
    ck_assert_str_eq(recordings_reports(&store), "");
}
END_TEST

RUNNER_SUITE(format_screens_suite)
{
    const RunnerTest tests[] = {
        {each_format_tells_its_story_in_the_smallest_window_too, 2 * COUNT_OF(STORIES)},
        {gates_and_vans_show_in_both_views_without_colour, 2},
        {a_reversed_lap_is_a_record_of_its_own, 0},
        {NULL, 0},
    };
    return runner_suite("format-screens", tests);
}
