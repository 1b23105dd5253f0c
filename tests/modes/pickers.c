/* The grid of tracks, and the choices that follow it. */
#include "base/names.h"
#include "cli/race_setup.h"
#include "modes/race/session.h"
#include "os/folder.h"
#include "store/laps.h"
#include "support/app_harness.h"
#include "support/picture.h"
#include "support/runner.h"
#include "support/scratch.h"
#include "track/reverse.h"
#include "view/scenes/gallery.h"

#define TO_DIRECTION "up up up"

static const int SIZES[][2] = {{40, 12}, {59, 19}, {80, 24}, {120, 36}, {200, 55}, {40, 60}};

static AppHarness harness;
static Store store;

static void open_game(void)
{
    ck_assert(folder_make(scratch_path("store/tracks"), &(Error){0}));
    store = (Store){.data = path_format("%s", scratch_path("store"))};
    app_harness_open(&harness);
    harness.app.store = &store;
    harness.arguments.race.rivals = CHOICE_UNSET;
}

static void open_entry(const char *entry)
{
    open_game();
    app_harness_choose(&harness, entry);
}

static void let_load(void)
{
    (void)app_harness_screen(&harness);
    for (int steps = 0; app_is_moving(&harness.app); steps++) {
        REQUIRE(steps < 100, "the grid never comes to rest");
        app_harness_run(&harness, 1);
        (void)app_harness_screen(&harness);
    }
}

START_TEST(every_track_is_reached_by_keys_and_picked_by_a_click)
{
    open_entry("Choose a track");
    app_harness_resize(&harness, SIZES[_i][0], SIZES[_i][1]);
    for (int i = 0; builtin_track_name(i) != NULL; i++) {
        Track track = race_setup_builtin(i);
        ASSERT_SHOWS(&harness, scratch_format("%s", track.info.name));
        app_harness_click(&harness, track.info.name);
        ASSERT_SHOWS(&harness, scratch_format("Race  %d/", i + 1));
        app_harness_walk(&harness, "escape right");
        track_free(&track);
    }
    ASSERT_SHOWS(&harness, "Today's");
    app_harness_close(&harness);
}
END_TEST

START_TEST(cards_keep_inside_any_window_and_clear_of_each_other)
{
    for (int width = CANVAS_COLUMNS_MIN; width <= 260; width += 3) {
        for (int height = CANVAS_ROWS_MIN - 2; height <= 70; height++) {
            const Gallery grid = gallery_lay_out((Rect){0, 1, width, height}, 2, 1 + 20 * _i);
            const Rect card = grid.first;
            REQUIRE(card.width >= 12 && card.height >= 5 && card.width < grid.across &&
                        card.height <= grid.down && card.x >= 1 && card.y >= 1 &&
                        card.x + (grid.columns - 1) * grid.across + card.width < width &&
                        card.y + (grid.rows - 1) * grid.down + card.height <= 1 + height,
                    "%dx%d", width, height);
        }
    }
}
END_TEST

START_TEST(up_and_down_keep_the_column_and_go_round)
{
    open_entry("Time trial");
    app_harness_walk(&harness, "right down select");
    ASSERT_SHOWS(&harness, "Time trial  7/21");
    app_harness_walk(&harness, "escape up up select");
    ASSERT_SHOWS(&harness, "Time trial  21/21");
    app_harness_walk(&harness, "left escape escape select select");
    ASSERT_SHOWS(&harness, "Time trial  20/21");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_medal_in_any_vehicle_shows_when_the_grid_is_come_back_to)
{
    open_entry("Time trial");
    let_load();
    ASSERT_HIDES(&harness, "gold");
    app_harness_walk(&harness, "select");
    Track track = race_setup_builtin(0);
    const Vehicle *const second = track.info.vehicles[1];
    Session session = {0};
    session_open(&session, &track, race_spec_trial(&track, second, 2), "You");
    (void)session_conclude(&session);
    RecordClaim claim = laps_claim(&session.track, NULL, &session.recording);
    bests_save(&store, &claim);
    app_harness_walk(&harness, "escape");
    let_load();
    ASSERT_SHOWS(&harness, "gold");
    ASSERT_SHOWS(&harness,
                 scratch_format("Best %s, %s", label_time(laps_time(&session.recording), 3).text,
                                second->name));
    session_close(&session);
    app_harness_close(&harness);
}
END_TEST

START_TEST(own_tracks_are_read_after_the_grid_has_opened_and_only_those_that_show)
{
    open_game();
    for (int i = 0; i < 40; i++)
        (void)scratch_write(scratch_format("store/tracks/t%02d.track", i),
                            i == 39 ? "nonsense" : scratch_format(HEADER "name Mine %d\n" RING, i));
    app_harness_choose(&harness, "Choose a track");
    app_harness_walk(&harness, "left left");
    ASSERT_SHOWS(&harness, "t38");
    ASSERT_HIDES(&harness, "Mine");
    let_load();
    ASSERT_SHOWS(&harness, "Mine 38");
    app_harness_walk(&harness, "right");
    let_load();
    ASSERT_SHOWS(&harness, "unreadable");
    app_harness_close(&harness);
}
END_TEST

START_TEST(lesser_choices_show_only_when_they_are_come_to_or_changed)
{
    open_entry("Choose a track");
    app_harness_walk(&harness, "select");
    ASSERT_HIDES(&harness, "Direction");
    ASSERT_HIDES(&harness, "Field");
    app_harness_walk(&harness, TO_DIRECTION " right");
    ASSERT_SHOWS(&harness, "Field");
    app_harness_walk(&harness, "up up");
    ASSERT_SHOWS(&harness, "Direction    reverse");
    ASSERT_HIDES(&harness, "Field");
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "Meadow reversed");
    ASSERT_SHOWS(&harness, "km/h");
    app_harness_close(&harness);
}
END_TEST

static void show_one_way_track(void)
{
    for (int i = 0;; i++) {
        Track track = race_setup_builtin(i);
        const bool one_way = reverse_obstacle(&track) != NULL;
        track_free(&track);
        if (one_way)
            return;
        app_harness_walk(&harness, "right");
    }
}

START_TEST(a_track_that_cannot_be_reversed_says_why_and_is_raced_forwards)
{
    open_entry("Choose a track");
    app_harness_walk(&harness, _i == 0 ? "select" : "select " TO_DIRECTION " right down down down");
    show_one_way_track();
    if (_i == 0) {
        app_harness_resize(&harness, CANVAS_COLUMNS_MIN, CANVAS_ROWS_MIN);
        app_harness_walk(&harness, TO_DIRECTION " right");
    }
    ASSERT_SHOWS(&harness, "forward only");
    ASSERT_SHOWS(&harness, "ramp");
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "km/h");
    ASSERT_HIDES(&harness, "reversed");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_knockout_is_never_offered_without_a_rival)
{
    open_entry("Choose a track");
    app_harness_walk(&harness, "select down down right");
    ASSERT_SHOWS(&harness, "The last car is out");
    app_harness_walk(&harness, "up up up up left left left left");
    ASSERT_SHOWS(&harness, "Rivals     < 1 ");
    app_harness_walk(&harness, "left");
    ASSERT_SHOWS(&harness, "Rivals     < 7 ");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_second_player_is_offered_only_with_something_to_drive_with)
{
    open_entry("Choose a track");
    harness.app.status.protocol = _i == 0 ? PROTOCOL_KITTY : PROTOCOL_PLAIN;
    harness.app.settings.terminal.mouse = _i == 1;
    app_harness_walk(&harness, "select down down down down down right");
    ASSERT_SHOWS(&harness, ((const char *[]){"share the keyboard", "takes", "Settings"})[_i]);
    app_harness_walk(&harness, "select");
    ck_assert_int_eq(strstr(app_harness_screen(&harness), "P2") != NULL, _i < 2);
    app_harness_close(&harness);
}
END_TEST

START_TEST(no_preview_is_a_bare_line)
{
    open_entry("Choose a track");
    harness.look = LOOK_BEST;
    app_harness_walk(&harness, "select");
    for (int i = 0; builtin_track_name(i) != NULL; i++) {
        (void)app_harness_screen(&harness);
        int coloured = 0;
        for (int cell = 0; cell < harness.width * harness.height; cell++)
            coloured +=
                cell % harness.width > 30 && harness.canvas.cells[cell].bg != INK_PANEL.rich;
        REQUIRE(coloured > 200, "%s has %d cells of picture", builtin_track_name(i), coloured);
        app_harness_walk(&harness, "right");
    }
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(pickers_suite)
{
    const RunnerTest tests[] = {
        {every_track_is_reached_by_keys_and_picked_by_a_click, COUNT_OF(SIZES)},
        {cards_keep_inside_any_window_and_clear_of_each_other, 3},
        {up_and_down_keep_the_column_and_go_round, 1},
        {a_medal_in_any_vehicle_shows_when_the_grid_is_come_back_to, 1},
        {own_tracks_are_read_after_the_grid_has_opened_and_only_those_that_show, 1},
        {lesser_choices_show_only_when_they_are_come_to_or_changed, 1},
        {a_track_that_cannot_be_reversed_says_why_and_is_raced_forwards, 2},
        {a_knockout_is_never_offered_without_a_rival, 1},
        {a_second_player_is_offered_only_with_something_to_drive_with, 3},
        {no_preview_is_a_bare_line, 1},
        {NULL, 0},
    };
    return runner_suite("pickers", tests);
}
