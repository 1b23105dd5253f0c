/* What a race and its results say, and what they leave unsaid. */
#include "app/rebind_screen.h"
#include "modes/commands.h"
#include "support/app_harness.h"
#include "support/picture.h"
#include "support/runner.h"
#include "ui/label.h"

static AppHarness harness;

static void start_quick_race(RaceFormat format, bool autopilot)
{
    app_harness_open(&harness);
    harness.arguments.race.format = format;
    harness.arguments.run.autopilot = autopilot;
    app_harness_choose(&harness, "Quick race");
}

START_TEST(the_grid_says_one_thing_at_a_time_and_teaches_the_keys_once)
{
    start_quick_race(FORMAT_CIRCUIT, false);
    ASSERT_SHOWS(&harness, "turn the nose");
    ASSERT_HIDES(&harness, "on GO");
    app_harness_run(&harness, RACE_COUNTDOWN_STEPS - 30);
    ASSERT_SHOWS(&harness, "on GO");
    ASSERT_HIDES(&harness, "turn the nose");
    app_harness_walk(&harness, "quit yes select");
    ASSERT_SHOWS(&harness, "on GO");
    ASSERT_HIDES(&harness, "turn the nose");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_drift_races_results_are_the_only_scores_of_rivals_and_esc_leaves_them)
{
    start_quick_race(FORMAT_DRIFT, true);
    app_harness_run(&harness, RACE_COUNTDOWN_STEPS + 600);
    const char *const racing = app_harness_screen(&harness);
    ck_assert(strstr(racing, " ahead") != NULL || strstr(racing, " behind") != NULL);
    app_harness_finish(&harness);
    ASSERT_HIDES(&harness, " ahead");
    ASSERT_HIDES(&harness, " behind");
    ASSERT_SHOWS(&harness, "Esc back");
    app_harness_walk(&harness, "escape");
    ck_assert_int_eq(harness.app.depth, 1);
    app_harness_close(&harness);
}
END_TEST

START_TEST(one_who_races_alone_has_no_place_and_esc_does_not_end_the_game)
{
    app_harness_open(&harness);
    harness.arguments.race.rivals = 0;
    harness.arguments.run.autopilot = true;
    Error error;
    ck_assert(race_command.run(&harness.app, &harness.arguments, "doughnut", &error));
    for (int steps = 0; harness.app.depth == 1; steps += 30) {
        REQUIRE(steps < 6000, "it never ended");
        app_harness_run(&harness, 30);
        ASSERT_HIDES(&harness, "1st");
    }
    app_harness_walk(&harness, "escape");
    ASSERT_SHOWS(&harness, "q quit");
    ck_assert_int_eq(harness.app.depth, 2);
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_window_of_any_size_has_one_meter)
{
    start_quick_race(FORMAT_CIRCUIT, true);
    app_harness_resize(&harness, _i == 0 ? 80 : 190, _i == 0 ? 24 : 52);
    harness.app.settings.viewing.viewpoint = _i == 2 ? VIEWPOINT_CHASE : VIEWPOINT_OVERHEAD;
    harness.look = _i == 3 ? picture_look(PICTURE_LOOKS - 1) : LOOK_BARE;
    app_harness_walk(&harness, "wait");
    const char *const first = strstr(app_harness_screen(&harness), "BOOST");
    ck_assert_ptr_nonnull(first);
    ck_assert_ptr_null(strstr(first + 1, "BOOST"));
    app_harness_close(&harness);
}
END_TEST

START_TEST(one_who_races_alone_has_no_running_order)
{
    app_harness_open(&harness);
    harness.arguments.race.rivals = _i;
    Error error;
    ck_assert(race_command.run(&harness.app, &harness.arguments, "meadow", &error));
    app_harness_resize(&harness, 200, 55);
    const char *const order = _i == 0 ? " 1 You " : " 2 You ";
    ck_assert_int_eq(strstr(app_harness_screen(&harness), order) != NULL, _i);
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_lessons_prompt_is_near_the_eye_in_a_large_window)
{
    app_harness_open(&harness);
    harness.app.settings.viewing.viewpoint = _i == 0 ? VIEWPOINT_CHASE : VIEWPOINT_OVERHEAD;
    app_harness_choose(&harness, "Career");
    app_harness_resize(&harness, 200, 55);
    for (int i = 0; i < 3 && !app_top(&harness.app)->takes_pad; i++)
        app_harness_walk(&harness, "select");
    app_harness_run(&harness, RACE_COUNTDOWN_STEPS + 90);
    ASSERT_SHOWS(&harness, " to go ");
    const char *const screen = app_harness_screen(&harness);
    int row = 0;
    for (const char *at = strstr(screen, " to go "); at > screen; at--)
        row += *at == '\n';
    REQUIRE(row >= 10 && row <= 40, "it is on row %d", row);
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_menu_has_short_ways_to_items_and_to_two_players)
{
    app_harness_open(&harness);
    app_harness_choose(&harness, _i == 0 ? "Item race" : "Two players");
    app_harness_walk(&harness, "select select");
    app_harness_run(&harness, 1);
    ASSERT_SHOWS(&harness, _i == 0 ? "Hit a ? box, then c uses the item" : "when ready");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_kind_of_race_given_to_the_bare_menu_starts_and_is_named_there)
{
    app_harness_open(&harness);
    harness.arguments.race.format = FORMAT_DRIFT;
    Error error;
    ck_assert(title_command.run(&harness.app, &harness.arguments, NULL, &error));
    ASSERT_SHOWS(&harness, race_spec_format(FORMAT_DRIFT)->about);
    app_harness_walk(&harness, "quit yes");
    ASSERT_SHOWS(&harness, "Races: drift, 1 lap");
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_keys_of_the_car_and_of_the_plane_have_headings)
{
    app_harness_open(&harness);
    app_push(&harness.app, rebind_screen());
    const char *at = app_harness_screen(&harness);
    static const char *const in_order[] = {"On the ground", "boost", "In the air", "more thrust"};
    for (int i = 0; i < COUNT_OF(in_order); i++) {
        at = strstr(at, in_order[i]);
        REQUIRE(at != NULL, "'%s' is out of place", in_order[i]);
    }
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_gap_that_rounds_to_nothing_has_no_minus)
{
    ck_assert_str_eq(label_gap(-3, 2).text, "+0.00");
    ck_assert_str_eq(label_gap(-3, 3).text, "-0.003");
}
END_TEST

RUNNER_SUITE(race_words_suite)
{
    const RunnerTest tests[] = {
        {the_grid_says_one_thing_at_a_time_and_teaches_the_keys_once, 1},
        {a_drift_races_results_are_the_only_scores_of_rivals_and_esc_leaves_them, 1},
        {one_who_races_alone_has_no_place_and_esc_does_not_end_the_game, 1},
        {a_window_of_any_size_has_one_meter, 4},
        {one_who_races_alone_has_no_running_order, 2},
        {a_lessons_prompt_is_near_the_eye_in_a_large_window, 2},
        {the_menu_has_short_ways_to_items_and_to_two_players, 2},
        {a_kind_of_race_given_to_the_bare_menu_starts_and_is_named_there, 1},
        {the_keys_of_the_car_and_of_the_plane_have_headings, 1},
        {a_gap_that_rounds_to_nothing_has_no_minus, 1},
        {NULL, 0},
    };
    return runner_suite("race-words", tests);
}
