/* How keys lead from screen to screen. */
#include "cli/race_setup.h"
#include "modes/career/map_screen.h"
#include "modes/commands.h"
#include "modes/race/cup_screen.h"
#include "support/app_harness.h"
#include "support/runner.h"
#include "track/builtin.h"

static AppHarness harness;

static void open_title(void)
{
    app_harness_open(&harness);
    app_harness_title(&harness);
}

/* Stops two seconds after the start. */
static void open_race(bool autopilot)
{
    app_harness_open(&harness);
    harness.arguments.run.autopilot = autopilot;
    app_harness_race(&harness);
    app_harness_run(&harness, RACE_COUNTDOWN_STEPS + 120);
}

START_TEST(enter_on_the_title_starts_a_race_and_quitting_comes_back)
{
    open_title();
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "Choose your view");
    app_harness_walk(&harness, "select select");
    ASSERT_SHOWS(&harness, "km/h");
    app_harness_walk(&harness, "quit yes");
    ASSERT_SHOWS(&harness, "Options");
    app_harness_walk(&harness, "quit");
    ck_assert_ptr_null(app_top(&harness.app));
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_pickers_set_up_the_race)
{
    Track second = race_setup_builtin(1);
    app_harness_open(&harness);
    app_harness_choose(&harness, "Choose a track");
    app_harness_walk(&harness, "left right right select");
    ASSERT_SHOWS(&harness, second.info.name);
    app_harness_walk(&harness,
                     "down left down down right down right down down down down right right");
    ASSERT_SHOWS(&harness, "hard");
    ASSERT_SHOWS(&harness, label_format("Vehicle      %s ",
                                        second.info.vehicles[second.info.vehicle_count - 1]->name)
                               .text);
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "5th /5");
    ASSERT_SHOWS(&harness, "Lap 1/2");
    ASSERT_SHOWS(&harness, second.info.name);
    app_harness_walk(&harness, "quit yes escape escape");
    ASSERT_SHOWS(&harness, "Time attack");
    track_free(&second);
    app_harness_close(&harness);
}
END_TEST

/* What stops a race, what it then shows, and what carries on. */
static const char *const STOPS[][3] = {
    {"p", "Resume", "p"},
    {ESCAPE, "Resume", ENTER},
    {"?", "rescue", "?"},
    {"q", "Quit hairpin?", "n"},
    {"qwq" ENTER, "Quit hairpin?", ESCAPE},
    {"\033[O\033[O\033[I", "Resume", "p"},
    {"p" UP ENTER, "Quit hairpin?", "n"},
    {"p?" ESCAPE, "Resume", "p"},
    /* kitty can report the first press after a refocus as a repeat. */
    {"\033[O\033[I", "Resume", "\033[112;1:2u"},
};

START_TEST(the_clock_stops_and_goes_on)
{
    open_race(false);
    app_harness_type(&harness, STOPS[_i][0]);
    ck_assert_int_eq(app_steps_per_second(&harness.app), 0);
    app_harness_run(&harness, 600);
    ASSERT_SHOWS(&harness, STOPS[_i][1]);
    app_harness_type(&harness, STOPS[_i][2]);
    app_harness_run(&harness, 60);
    ASSERT_SHOWS(&harness, "0:03.0");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_screen_too_small_stops_the_clock)
{
    open_race(false);
    app_harness_resize(&harness, 39, 24);
    app_harness_run(&harness, 600);
    ASSERT_SHOWS(&harness, "Have 39x24");
    app_harness_resize(&harness, 80, 24);
    ASSERT_SHOWS(&harness, "0:02.0");
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_mouse_does_nothing_on_a_screen_too_small)
{
    app_harness_open(&harness);
    map_screen_open(&harness.app, _i == 0 ? MAP_SCREEN_NO_EVENT : 0, (RunOptions){0}, 1);
    const int depth = harness.app.depth;
    app_harness_resize(&harness, 10, 5);
    app_harness_send(&harness, "\033[<35;2;2M\033[<0;2;2M\033[<0;2;2m");
    ck_assert_int_eq(harness.app.depth, depth);
    app_harness_close(&harness);
}
END_TEST

START_TEST(q_and_y_end_a_game_that_a_command_started)
{
    static const char *const routes[] = {"qy", "pqy", "?qy", "p?qy"};
    open_race(false);
    app_harness_walk(&harness, "yes");
    ASSERT_SHOWS(&harness, "Lap 1");
    app_harness_send(&harness, routes[_i]);
    ck_assert_ptr_null(app_top(&harness.app));
    app_harness_close(&harness);
}
END_TEST

START_TEST(restarting_goes_back_to_the_grid)
{
    static const char *const routes[] = {"restart yes", "pause down select yes", "select"};
    open_race(true);
    if (_i == 2)
        app_harness_finish(&harness);
    app_harness_walk(&harness, routes[_i]);
    ASSERT_SHOWS(&harness, "YOU");
    ASSERT_SHOWS(&harness, "0:00.0");
    app_harness_finish(&harness);
    ASSERT_SHOWS(&harness, "Results");
    app_harness_close(&harness);
}
END_TEST

/* Repeats, and the steps between them by turns: steady, slow with jitter, and bunched. */
static const struct {
    const char *repeat;
    int gaps[3];
} HOLDS[] = {
    {"\r", {2, 2, 2}}, {"\r", {5, 9, 1}},           {"\r", {2, 15, 0}},
    {UP, {2, 2, 2}},   {"\033[13;1:2u", {2, 2, 2}},
};

START_TEST(a_key_held_at_the_finish_does_not_dismiss_the_results)
{
    open_race(true);
    for (int repeat = 0, after = 0; after < 30; repeat++) {
        REQUIRE(repeat < 2000, "the results never stayed");
        app_harness_send(&harness, HOLDS[_i].repeat);
        REQUIRE(after == 0 || harness.app.depth == 2, "dismissed");
        app_harness_run(&harness, HOLDS[_i].gaps[repeat % 3]);
        after += harness.app.depth == 2;
    }
    app_harness_walk(&harness, "select");
    ASSERT_HIDES(&harness, "Results");
    app_harness_close(&harness);
}
END_TEST

START_TEST(results_come_even_if_the_autopilot_cannot_finish)
{
    app_harness_open(&harness);
    harness.arguments.run.autopilot = true;
    app_harness_race_on(&harness, "rock 22 22 16\n" RING);
    app_harness_finish(&harness);
    ASSERT_SHOWS(&harness, " out ");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_cup_adds_up_to_a_podium)
{
    app_harness_open(&harness);
    harness.arguments.run.autopilot = true;
    harness.arguments.race.rivals = 0;
    app_push(&harness.app, cup_screen(&harness.app, builtin_cup(0), harness.arguments.race,
                                      harness.arguments.run));
    for (int race = 1; race <= BUILTIN_CUP_RACES; race++) {
        app_harness_walk(&harness, "select");
        app_harness_finish(&harness);
        app_harness_walk(&harness, "quit no select");
        ASSERT_SHOWS(&harness, label_format("+10 %4d", 10 * race).text);
    }
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "You win the");
    app_harness_walk(&harness, "select");
    ck_assert_ptr_null(app_top(&harness.app));
    app_harness_close(&harness);
}
END_TEST

START_TEST(free_drive_has_its_switches)
{
    static const char *const switches[][2] = {
        {"vehicle", "v power"},
        {"vehicle", "scaled friction"},
        {"friction", "no friction"},
        {"friction", "linear friction"},
        {"tuning", "t classic"},
        {"vehicle", "Space launch"},
        {"friction friction", "both laws"},
        {"tuning vehicle", "v plane  t sport"},
    };
    app_harness_open(&harness);
    harness.arguments.race.vehicle = &car_vehicle;
    drive_command.open(&harness.app, &harness.arguments);
    for (int i = 0; i < COUNT_OF(switches); i++) {
        app_harness_walk(&harness, switches[i][0]);
        ASSERT_SHOWS(&harness, switches[i][1]);
        ck_assert_int_eq(app_steps_per_second(&harness.app),
                         i >= 4 && i < 7 ? CLASSIC_STEPS_PER_SECOND : SPORT_STEPS_PER_SECOND);
    }
    for (int i = vehicle_index(&plane_vehicle); vehicle_at(i) != NULL; i++)
        app_harness_walk(&harness, "vehicle");
    ASSERT_SHOWS(&harness, "v car  t sport");
    app_harness_send(&harness, "\033[?15u" UP);
    app_harness_run(&harness, 120);
    ASSERT_SHOWS(&harness, "oooo");
    app_harness_walk(&harness, "clear");
    ASSERT_HIDES(&harness, "oooo");
    ASSERT_HIDES(&harness, "speed  0.0");
    app_harness_walk(&harness, "restart");
    ASSERT_SHOWS(&harness, "speed  0.0");
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(app_suite)
{
    const RunnerTest tests[] = {
        {enter_on_the_title_starts_a_race_and_quitting_comes_back, 1},
        {the_pickers_set_up_the_race, 1},
        {the_clock_stops_and_goes_on, COUNT_OF(STOPS)},
        {a_screen_too_small_stops_the_clock, 1},
        {the_mouse_does_nothing_on_a_screen_too_small, 2},
        {q_and_y_end_a_game_that_a_command_started, 4},
        {restarting_goes_back_to_the_grid, 3},
        {a_key_held_at_the_finish_does_not_dismiss_the_results, COUNT_OF(HOLDS)},
        {results_come_even_if_the_autopilot_cannot_finish, 1},
        {a_cup_adds_up_to_a_podium, 1},
        {free_drive_has_its_switches, 1},
        {0},
    };
    return runner_suite("app", tests);
}
