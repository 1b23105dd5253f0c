/* How keys lead from screen to screen. */
#include "cli/race_setup.h"
#include "support/app_harness.h"
#include "support/runner.h"

static Desk desk;

static void open_title(void)
{
    desk_open(&desk);
    app_push(&desk.app, screen_title());
}

/* Stops two seconds after the start. */
static void open_race(bool autopilot)
{
    desk_open(&desk);
    desk.app.options.autopilot = autopilot;
    desk_race(&desk);
    desk_run(&desk, RACE_COUNTDOWN_STEPS + 120);
}

START_TEST(enter_on_the_title_starts_a_race_and_quitting_comes_back)
{
    open_title();
    desk_type(&desk, "\r");
    ASSERT_SHOWS(&desk, "Lap 1/1");
    desk_type(&desk, "qy");
    ASSERT_SHOWS(&desk, "Quick race");
    desk_type(&desk, "q");
    ck_assert_ptr_null(app_top(&desk.app));
    desk_close(&desk);
}
END_TEST

START_TEST(the_pickers_set_up_the_race)
{
    Track second = entry_builtin(1);
    open_title();
    desk_type(&desk, DOWN "\r" LEFT RIGHT RIGHT);
    ASSERT_SHOWS(&desk, second.info.name);
    desk_type(&desk, DOWN LEFT DOWN RIGHT DOWN RIGHT DOWN RIGHT RIGHT);
    ASSERT_SHOWS(&desk, "hard");
    ASSERT_SHOWS(
        &desk,
        label_format("%s: ", second.info.vehicles[second.info.vehicle_count - 1]->name).text);
    desk_type(&desk, "\r");
    ASSERT_SHOWS(&desk, "5th /5");
    ASSERT_SHOWS(&desk, "Lap 1/2");
    ASSERT_SHOWS(&desk, second.info.name);
    desk_type(&desk, "qy\033");
    ASSERT_SHOWS(&desk, "Quick race");
    track_free(&second);
    desk_close(&desk);
}
END_TEST

/* What stops a race, what it then shows, and what carries on. */
static const char *const STOPS[][3] = {
    {"p", "Resume", "p"},
    {"\033", "Resume", "\r"},
    {"?", "rescue", "?"},
    {"q", "Quit hairpin?", "n"},
    {"qwq\r", "Quit hairpin?", "\033"},
    {"\033[O\033[O\033[I", "Resume", "p"},
    {"p" UP "\r", "Quit hairpin?", "n"},
    {"p?\033", "Resume", "p"},
    /* kitty can report the first press after a refocus as a repeat. */
    {"\033[O\033[I", "Resume", "\033[112;1:2u"},
};

START_TEST(the_clock_stops_and_goes_on)
{
    open_race(false);
    desk_type(&desk, STOPS[_i][0]);
    ck_assert_int_eq(app_steps_per_second(&desk.app), 0);
    desk_run(&desk, 600);
    ASSERT_SHOWS(&desk, STOPS[_i][1]);
    desk_type(&desk, STOPS[_i][2]);
    desk_run(&desk, 60);
    ASSERT_SHOWS(&desk, "0:03.0");
    desk_close(&desk);
}
END_TEST

START_TEST(a_screen_too_small_stops_the_clock)
{
    open_race(false);
    desk_resize(&desk, 39, 24);
    desk_run(&desk, 600);
    ASSERT_SHOWS(&desk, "Have 39x24");
    desk_resize(&desk, 80, 24);
    ASSERT_SHOWS(&desk, "0:02.0");
    desk_close(&desk);
}
END_TEST

START_TEST(q_and_y_end_a_game_that_a_command_started)
{
    static const char *const routes[] = {"qy", "pqy", "?qy", "p?qy"};
    open_race(false);
    desk_type(&desk, "y");
    ASSERT_SHOWS(&desk, "Lap 1");
    desk_send(&desk, routes[_i]);
    ck_assert_ptr_null(app_top(&desk.app));
    desk_close(&desk);
}
END_TEST

START_TEST(restarting_goes_back_to_the_grid)
{
    static const char *const routes[] = {"\177y", "p" DOWN "\ry", "\r"};
    open_race(true);
    if (_i == 2)
        desk_finish(&desk);
    desk_type(&desk, routes[_i]);
    ASSERT_SHOWS(&desk, "YOU");
    ASSERT_SHOWS(&desk, "0:00.0");
    desk_finish(&desk);
    ASSERT_SHOWS(&desk, "Results");
    desk_close(&desk);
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
        desk_send(&desk, HOLDS[_i].repeat);
        REQUIRE(after == 0 || desk.app.depth == 2, "dismissed");
        desk_run(&desk, HOLDS[_i].gaps[repeat % 3]);
        after += desk.app.depth == 2;
    }
    desk_type(&desk, "\r");
    ASSERT_HIDES(&desk, "Results");
    desk_close(&desk);
}
END_TEST

START_TEST(results_come_even_if_the_autopilot_cannot_finish)
{
    desk_open(&desk);
    desk.app.options.autopilot = true;
    Track track = fixture_track("rock 22 22 16\n" RING);
    app_push(&desk.app, screen_race(&desk.app.options, &track, NULL));
    desk_finish(&desk);
    ASSERT_SHOWS(&desk, " out ");
    desk_close(&desk);
}
END_TEST

START_TEST(a_cup_adds_up_to_a_podium)
{
    desk_open(&desk);
    desk.app.options.autopilot = true;
    desk.app.options.rivals = 0;
    app_push(&desk.app, screen_cup(&desk.app.options, builtin_cup(0)));
    for (int race = 1; race <= BUILTIN_CUP_RACES; race++) {
        desk_type(&desk, "\r");
        desk_finish(&desk);
        desk_type(&desk, "qn\r");
        ASSERT_SHOWS(&desk, label_format("+10 %4d", 10 * race).text);
    }
    desk_type(&desk, "\r");
    ASSERT_SHOWS(&desk, "You win the");
    desk_type(&desk, "\r");
    ck_assert_ptr_null(app_top(&desk.app));
    desk_close(&desk);
}
END_TEST

START_TEST(free_drive_has_its_switches)
{
    static const char *const switches[][2] = {
        {"v", "v power"},         {"v", "scaled friction"},   {"f", "no friction"},
        {"f", "linear friction"}, {"t", "t classic"},         {"v", "Space launch"},
        {"ff", "both laws"},      {"tv", "v plane  t sport"},
    };
    desk_open(&desk);
    app_push(&desk.app, screen_drive(&desk.app.options, &car_vehicle, FRICTION_NONE));
    for (int i = 0; i < COUNT_OF(switches); i++) {
        desk_type(&desk, switches[i][0]);
        ASSERT_SHOWS(&desk, switches[i][1]);
        ck_assert_int_eq(app_steps_per_second(&desk.app),
                         i >= 4 && i < 7 ? CLASSIC_STEPS_PER_SECOND : SPORT_STEPS_PER_SECOND);
    }
    for (int i = vehicle_index(&plane_vehicle); vehicle_at(i) != NULL; i++)
        desk_type(&desk, "v");
    ASSERT_SHOWS(&desk, "v car  t sport");
    desk_send(&desk, "\033[?15u" UP);
    desk_run(&desk, 120);
    ASSERT_SHOWS(&desk, "oooo");
    desk_type(&desk, "c");
    ASSERT_HIDES(&desk, "oooo");
    ASSERT_HIDES(&desk, "speed  0.0");
    desk_type(&desk, "\177");
    ASSERT_SHOWS(&desk, "speed  0.0");
    desk_close(&desk);
}
END_TEST

RUNNER_SUITE(app_suite)
{
    const RunnerTest tests[] = {
        {enter_on_the_title_starts_a_race_and_quitting_comes_back, 1},
        {the_pickers_set_up_the_race, 1},
        {the_clock_stops_and_goes_on, COUNT_OF(STOPS)},
        {a_screen_too_small_stops_the_clock, 1},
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
