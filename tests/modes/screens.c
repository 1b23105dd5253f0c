/* Every screen at every size and in every look, and under a monkey. */
#include <stdio.h>

#include "modes/commands.h"
#include "support/app_harness.h"
#include "support/picture.h"
#include "support/runner.h"

#define WHOLE_CUP "\r\r*\r\r*\r\r*\r\r*\r"

/* The title's entry and the keys that lead to it, with * to wait for the flag; and what it shows.
 */
static const struct {
    const char *entry, *route, *shows[3];
} SCREENS[] = {
    {NULL, "", {"Quick race", "Time trial", "Enter select"}},
    {NULL, "?", {"Help", "throttle", "Esc close"}},
    {"Choose a track", "", {"Track", "Laps", "Enter race"}},
    {"Cup", "", {"Cup", "Rivals", "Esc back"}},
    {"Cup", "\r", {"race 1/4", "Enter race", "q quit"}},
    {"Cup", "\r\r*", {"Results", "8th", "Enter continue"}},
    {"Cup", "\r\r*\r", {"race 2/4", "8th", "Enter race"}},
    {"Cup", WHOLE_CUP, {"final standings", "8th", "Enter podium"}},
    {"Cup", WHOLE_CUP "\r", {"You ", " Cup", "Enter done"}},
    {"Quick race", "", {"8th", "Lap 1", "Arrows drive"}},
    {"Quick race", ".", {"Lap 1", "km/h", "? help"}},
    {"Quick race", "p", {"Paused", "Quit", "p resume"}},
    {"Quick race", "q", {"Quit to the menu?", "y quit", "n carry on"}},
    {"Quick race", "*", {"1st", "Best lap", "Enter next track"}},
    {"Free drive", "", {"v car", "speed", "? help"}},
    {"Free drive", "vvt?", {"Help", "brake", "Esc close"}},
    {"Test the keys", "", {"hold timers", "Right", "q quit"}},
    {"Air race", "", {"Air race", "gold", "Enter race"}},
    {"Air race", "\r.", {"Lap 1", "km/h", "? help"}},
    {"Air race", "\r?", {"Help", "more thrust", "Esc close"}},
    {"Puck golf", "", {"Puck golf", "4 players", "Enter play"}},
    {"Puck golf", "w\r", {"Hole 1", "power", "Space skip"}},
    {"Puck golf", "w\r.\t", {"Scorecard", "Player 4", "Tab close"}},
    {"Free drive", "vvv", {"v puck", "linear", "Space launch"}},
    {"Free drive", "vvvv", {"v plane", "km/h", "? help"}},
    {"Time trial", "", {"best", "bronze", "Enter race"}},
    {"Time trial", "\r", {"Lap 1", "starts at the line", "Arrows drive"}},
    {"Time trial", "\r*", {"S3", "gold", "Enter again"}},
    {"Quick race", "*b", {"Replay", "Lap 1", "? help"}},
    {"Quick race", "*b?", {"seek back", "faster", "Esc close"}},
    {"Records", "", {"Records", "None yet", "Esc back"}},
    {"Replays", "", {"Replays", "None yet", "Esc back"}},
    {"Settings", "", {"Glyphs", "Repeat delay", "Enter change"}},
    {"Settings", "w\r", {"throttle", "[Up", "Enter set"}},
    {"Settings", "ww\rzq", {"four driving keys", "steer left     q", "Esc cancel"}},
    {"Quick race", ".\b", {"the grid?", "y restart", "n race on"}},
    {"Settings", "\r", {"Name", "_", "Enter done"}},
    {"Choose a track", "\r*", {"1st", "Best lap", "Enter race again"}},
    {"Puck golf", "\r.\b", {"first tee?", "y restart", "n play on"}},
};

static void go_to(AppHarness *harness, const char *entry, const char *route)
{
    app_harness_open(harness);
    harness->app.options.autopilot = true;
    harness->app.options.rivals = RACE_RACERS_MAX - 1;
    (void)snprintf(harness->app.options.name, OPTIONS_NAME_SIZE, "運転手e\u0301の名前はとても長い");
    if (entry != NULL)
        app_harness_choose(harness, entry);
    else
        app_push(&harness->app, title_screen());
    for (; *route != '\0'; route++) {
        if (*route == '*') {
            app_harness_finish(harness);
            app_harness_run(harness, 1200);
        } else if (*route == '.') {
            app_harness_run(harness, 400);
        } else {
            app_harness_type(harness, (char[]){*route, '\0'});
        }
    }
}

START_TEST(a_screen_shows_its_keys_at_every_size_in_every_look)
{
    static const int sizes[][2] = {{40, 12}, {41, 13},  {80, 24},  {59, 19},
                                   {40, 80}, {300, 12}, {111, 31}, {300, 80}};
    enum { SMALL_SIZES = 4, LOOKS_FOR_LARGE = 5 };
    AppHarness harness;
    go_to(&harness, SCREENS[_i].entry, SCREENS[_i].route);
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        app_harness_resize(&harness, sizes[size][0], sizes[size][1]);
        /* The large sizes take long to paint, so the screens share the looks out. */
        const int stride = size < SMALL_SIZES ? 1 : LOOKS_FOR_LARGE;
        for (int look = _i % stride; look < PICTURE_LOOKS; look += stride) {
            harness.look = picture_look(look);
            const char *const text = app_harness_screen(&harness);
            for (int i = 0; i < COUNT_OF(SCREENS[_i].shows); i++)
                ASSERT_CONTAINS(text, SCREENS[_i].shows[i]);
        }
    }
    for (int width = 1; width <= CANVAS_COLUMNS_MIN; width += 3) {
        for (int height = 1; height < CANVAS_ROWS_MIN; height++) {
            app_harness_resize(&harness, width, height);
            ASSERT_SHOWS(&harness, width >= 10 ? "Need 40x12" : "N");
        }
    }
    app_harness_close(&harness);
}
END_TEST

static void monkey_about(AppHarness *harness, Rng *rng)
{
    static const char *const keys[] = {"\r",
                                       "\r",
                                       "\r",
                                       UP,
                                       DOWN,
                                       DOWN,
                                       LEFT,
                                       RIGHT,
                                       " ",
                                       "r",
                                       "\177",
                                       "p",
                                       "\033",
                                       "?",
                                       "q",
                                       "y",
                                       "n",
                                       "v",
                                       "t",
                                       "f",
                                       "c",
                                       "e",
                                       "b",
                                       "g",
                                       "\t",
                                       "\033[O",
                                       "\033[I",
                                       "\033[119;1:2u",
                                       "\033[119;1:3u"};
    const int choice = rng_below(rng, 40);
    if (choice == 0) {
        const int width = 1 + rng_below(rng, 130);
        app_harness_resize(harness, width, 1 + rng_below(rng, 45));
        harness->look = picture_look(rng_below(rng, PICTURE_LOOKS));
    } else if (choice == 1) {
        app_harness_run(harness, harness->app.options.autopilot ? 3000 : 100);
    } else if (choice < 5) {
        const int button = rng_below(rng, 40);
        const int column = rng_below(rng, 400);
        char report[40];
        (void)snprintf(report, sizeof report, "\033[<%d;%d;%d%c", button, column, column % 50,
                       choice == 2 ? 'm' : 'M');
        app_harness_send(harness, report);
    } else {
        app_harness_type(harness, keys[rng_below(rng, COUNT_OF(keys))]);
        app_harness_run(harness, rng_below(rng, 4));
    }
}

START_TEST(a_monkey_breaks_nothing)
{
    AppHarness harness;
    app_harness_open(&harness);
    harness.app.options.autopilot = _i % 2 == 0;
    Rng rng = {(uint64_t)_i};
    for (int turn = 0; turn < 1200; turn++) {
        if (harness.app.depth == 0 && _i < 2)
            app_push(&harness.app, title_screen());
        else if (harness.app.depth == 0)
            (_i == 2 ? fly_command : cup_command).open(&harness.app);
        if (turn % 4 == 0)
            app_harness_screen(&harness);
        monkey_about(&harness, &rng);
        REQUIRE(harness.app.depth < APP_SCREENS_MAX, "the screens pile up");
    }
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(screens_suite)
{
    const RunnerTest tests[] = {
        {a_screen_shows_its_keys_at_every_size_in_every_look, COUNT_OF(SCREENS)},
        {a_monkey_breaks_nothing, 4},
        {0},
    };
    return runner_suite("screens", tests);
}
