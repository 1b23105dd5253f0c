/* Choosing a vehicle and a field, and where a cup puts the player on the grid. */
#include "physics/ratings.h"
#include "support/app_harness.h"
#include "support/runner.h"
#include "support/scratch.h"

static AppHarness harness;

START_TEST(the_ratings_tell_each_newer_vehicle_by_its_strength)
{
    ck_assert_double_eq(ratings_standing(&formula_vehicle, RATING_SPEED), 1);
    ck_assert_double_eq(ratings_standing(&formula_vehicle, RATING_LOOSE), 0);
    ck_assert_double_eq(ratings_standing(&kart_vehicle, RATING_GRIP), 1);
    ck_assert_double_gt(ratings_figure(&kart_vehicle, RATING_ACCELERATION),
                        ratings_figure(&car_vehicle, RATING_ACCELERATION));
    ck_assert_double_gt(ratings_figure(&rally_vehicle, RATING_LOOSE),
                        ratings_figure(&car_vehicle, RATING_LOOSE));
}
END_TEST

START_TEST(the_garage_shows_each_vehicle_whole_at_any_size)
{
    static const int sizes[][2] = {{40, 12}, {64, 16}, {70, 12}, {80, 24}, {200, 60}};
    app_harness_open(&harness);
    app_harness_resize(&harness, sizes[_i][0], sizes[_i][1]);
    app_harness_choose(&harness, "Choose a track");
    app_harness_walk(&harness, "select");
    ASSERT_HIDES(&harness, "Grip");
    app_harness_walk(&harness, "down");
    for (int i = 0; vehicle_at(i) != NULL; i++) {
        const Vehicle *const vehicle = vehicle_at(i);
        if (!vehicle_drives(vehicle))
            continue;
        ASSERT_SHOWS(&harness, scratch_format("< %s ", vehicle->name));
        ASSERT_SHOWS(&harness,
                     scratch_format("%s km/h", label_kmh(vehicle->handling.top_speed).text));
        ASSERT_SHOWS(&harness, strrchr(vehicle->character, ' ') + 1);
        ASSERT_SHOWS(&harness, "Lap ");
        app_harness_walk(&harness, "right");
    }
    app_harness_walk(&harness, "down");
    ASSERT_HIDES(&harness, "km/h");
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_mouse_picks_a_vehicle_and_a_mixed_field_whose_results_name_them)
{
    app_harness_open(&harness);
    harness.arguments.run.autopilot = true;
    app_harness_resize(&harness, 80, _i == 0 ? 24 : 40);
    app_harness_choose(&harness, "Choose a track");
    app_harness_click(&harness, "Meadow");
    app_harness_click(&harness, "Vehicle");
    app_harness_click(&harness, "formula");
    ASSERT_SHOWS(&harness, "< formula ");
    app_harness_send(&harness, "\033[<64;50;10M");
    ASSERT_SHOWS(&harness, "< rally ");
    app_harness_click(&harness, "< rally");
    ASSERT_SHOWS(&harness, "< kart ");
    app_harness_click(&harness, "Items, reverse");
    app_harness_click(&harness, "Field");
    app_harness_click(&harness, "< same");
    ASSERT_SHOWS(&harness, "< mixed ");
    app_harness_walk(&harness, "select finish");
    ASSERT_SHOWS(&harness, "You              kart ");
    ASSERT_HIDES(&harness, rivals_at(1)->habit);
    app_harness_resize(&harness, 40, 12);
    ASSERT_SHOWS(&harness, "You         kart ");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_cup_says_where_the_player_starts_and_starts_them_there)
{
    app_harness_open(&harness);
    harness.arguments.run.autopilot = true;
    harness.arguments.race.difficulty = DIFFICULTY_EASY;
    app_harness_choose(&harness, "Cup");
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, rivals_at(1)->habit);
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "3rd /3");
    app_harness_walk(&harness, "finish select");
    ASSERT_SHOWS(&harness, "You lead, and start on pole");
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "1st /3");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_cup_races_results_have_its_points_and_the_totals_once_however_often_it_is_retried)
{
    app_harness_open(&harness);
    harness.arguments.run.autopilot = true;
    harness.arguments.race.difficulty = DIFFICULTY_EASY;
    app_harness_resize(&harness, _i == 0 ? 40 : 80, _i == 0 ? 12 : 24);
    app_harness_choose(&harness, "Cup");
    app_harness_walk(&harness, "select select finish");
    ASSERT_HIDES(&harness, " +6 ");
    app_harness_walk(&harness, "wait wait wait");
    ASSERT_SHOWS(&harness, "Pts Total ");
    ASSERT_SHOWS(&harness, "+10    10 ");
    ASSERT_SHOWS(&harness, " +6     6 ");
    app_harness_walk(&harness, "select select finish restart finish");
    ASSERT_SHOWS(&harness, "+10    20 ");
    app_harness_close(&harness);
}
END_TEST

START_TEST(quick_races_climb_a_difficulty_with_each_win)
{
    app_harness_open(&harness);
    harness.arguments.run.autopilot = true;
    harness.arguments.race.rivals = 1;
    app_harness_choose(&harness, "Quick race");
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        app_harness_finish(&harness);
        ASSERT_SHOWS(
            &harness,
            scratch_format("%s rivals", label_capital(driver_difficulty_name(difficulty)).text));
        app_harness_walk(&harness, "select");
    }
    app_harness_close(&harness);
}
END_TEST

START_TEST(quick_races_drop_a_difficulty_after_a_place_in_the_back_half)
{
    app_harness_open(&harness);
    harness.arguments.run.autopilot = true;
    harness.arguments.race.rivals = 1;
    harness.app.settings.pad.auto_throttle = true;
    app_configure(&harness.app);
    app_harness_choose(&harness, "Quick race");
    app_harness_finish(&harness);
    harness.arguments.run.autopilot = false;
    app_harness_walk(&harness, "select");
    app_harness_run(&harness, 1);
    /* Steering each way in turn lets the hold assist find the road, but slowly. */
    for (int turn = 0, depth = harness.app.depth; harness.app.depth == depth; turn++) {
        REQUIRE(turn < 3000, "it never ended:\n%s", app_harness_screen(&harness));
        app_harness_send(&harness, turn % 2 == 0 ? LEFT : RIGHT);
        app_harness_run(&harness, 20);
    }
    ASSERT_SHOWS(&harness, "Normal rivals");
    ASSERT_SHOWS(&harness, "2nd You");
    harness.arguments.run.autopilot = true;
    app_harness_walk(&harness, "select finish");
    ASSERT_SHOWS(&harness, "Easy rivals");
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(garage_suite)
{
    const RunnerTest tests[] = {
        {the_ratings_tell_each_newer_vehicle_by_its_strength, 1},
        {the_garage_shows_each_vehicle_whole_at_any_size, 5},
        {the_mouse_picks_a_vehicle_and_a_mixed_field_whose_results_name_them, 2},
        {a_cup_says_where_the_player_starts_and_starts_them_there, 1},
        {a_cup_races_results_have_its_points_and_the_totals_once_however_often_it_is_retried, 2},
        {quick_races_climb_a_difficulty_with_each_win, 1},
        {quick_races_drop_a_difficulty_after_a_place_in_the_back_half, 1},
        {NULL, 0},
    };
    return runner_suite("garage", tests);
}
