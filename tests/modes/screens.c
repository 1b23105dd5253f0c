/* Every screen at every size and in every look, and under a monkey. */
#include <stdio.h>

#include "modes/commands.h"
#include "support/app_harness.h"
#include "support/picture.h"
#include "support/runner.h"
#include "support/scratch.h"
#include "view/palette.h"

#define CUP_RACE "select finish select "
#define WHOLE_CUP "select " CUP_RACE CUP_RACE CUP_RACE CUP_RACE

/* The title's entry and the steps from there to a screen, and what that shows. */
static const struct {
    const char *entry, *route, *shows[3];
} SCREENS[] = {
    {NULL, "up up", {"Options", "q quit", "Enter select"}},
    {NULL, "up up select", {"Test the keys", "Esc back", "Enter select"}},
    {NULL, "help", {"Help", "throttle", "Esc close"}},
    {"Choose a track", "select", {"Track", "Laps", "Enter race"}},
    {"Choose a track", "", {"choose a track", "Meadow", "Enter choose"}},
    {"Choose a track", "select up", {"Field", "Direction", "Enter race"}},
    {"Air race", "", {"choose a course", "Enter choose", "Esc back"}},
    {"Cup", "", {"Cup", "Format", "Esc back"}},
    {"Cup", "select", {"race 1/4", "Enter race", "q quit"}},
    {"Cup", "select select finish", {"Results", "8th", "Enter continue"}},
    {"Cup", "select select finish select", {"race 2/4", "8th", "Enter race"}},
    {"Cup", WHOLE_CUP, {"final standings", "8th", "Enter podium"}},
    {"Cup", WHOLE_CUP " select", {"You ", " Cup", "Enter done"}},
    {"Quick race", "", {"8th", "Lap 1", "Arrows drive"}},
    {"Quick race", "wait", {"Lap 1", "km/h", "? help"}},
    {"Quick race", "pause", {"Paused", "Quit", "p resume"}},
    {"Quick race", "quit", {"Quit to the menu?", "y quit", "n carry on"}},
    {"Quick race", "finish", {"1st", "Best lap", "Enter next track"}},
    {"Free drive", "", {"v car", "speed", "? help"}},
    {"Free drive", "vehicle vehicle tuning help", {"Help", "brake", "Esc close"}},
    {"Test the keys", "", {"hold timers", "Right", "q quit"}},
    {"Air race", "select", {"Air race", "gold", "Enter race"}},
    {"Air race", "select select wait", {"Lap 1", "km/h", "? help"}},
    {"Air race", "select select help", {"Help", "more thrust", "Esc close"}},
    {"Puck golf", "", {"Puck golf", "4 players", "Enter play"}},
    {"Puck golf", "up select", {"Hole 1", "power", "Space skip"}},
    {"Puck golf", "up select wait follow", {"Scorecard", "Player 4", "Tab close"}},
    {"Free drive", "vehicle vehicle vehicle", {"v puck", "linear", "Space launch"}},
    {"Free drive", "vehicle vehicle vehicle vehicle", {"v plane", "km/h", "? help"}},
    {"Time trial", "select", {"best", "bronze", "Enter race"}},
    {"Time trial", "select select", {"Lap 1", "starts at the line", "Arrows drive"}},
    {"Time trial", "select select finish", {"S3", "gold", "Enter again"}},
    {"Quick race", "finish watch", {"Replay", "Lap 1", "? help"}},
    {"Quick race", "finish watch help", {"seek back", "faster", "Esc close"}},
    {"Records", "", {"Records", "None yet", "Esc back"}},
    {"Replays", "", {"Replays", "None yet", "Esc back"}},
    {"Settings", "", {"Glyphs", "Hold assist", "Enter change"}},
    {"Settings", "up select", {"throttle", "[Up", "Enter set"}},
    {"Settings", "up up select", {"four driving keys", "steer left", "Esc cancel"}},
    {"Quick race", "wait restart", {"the grid?", "y restart", "n race on"}},
    {"Settings", "select", {"Name", "_", "Enter done"}},
    {"Choose a track", "select select finish", {"1st", "Best lap", "Enter race again"}},
    {"Puck golf", "select wait restart", {"first tee?", "y restart", "n play on"}},
};

static void go_to(AppHarness *harness, const char *entry, const char *route)
{
    app_harness_open(harness);
    harness->arguments.run.autopilot = true;
    harness->arguments.race.rivals = RACE_RACERS_MAX - 1;
    (void)snprintf(harness->app.settings.name, SETTINGS_NAME_SIZE,
                   "運転手e\u0301の名前はとても長い");
    if (entry != NULL)
        app_harness_choose(harness, entry);
    else
        app_harness_title(harness);
    app_harness_walk(harness, route);
    /* The rest of the field comes in behind the results. */
    if (app_top(&harness->app)->below_runs)
        app_harness_run(harness, 1200);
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

START_TEST(the_player_wears_their_own_livery_off_the_track_too)
{
    enum { LIVERY = 4 };
    static const struct {
        const char *entry, *route, *shows;
        bool has_confetti; /* which is in every entrant's usual colour */
    } cases[] = {
        {"Choose a track", "select down", "Vehicle", false},
        {"Cup", "select select finish", "Results", true},
        {"Cup", "select select finish select", "race 2/4", false},
        {"Cup", WHOLE_CUP " select", "points", true},
        {"Quick race", "finish watch", "Replay", false},
    };
    AppHarness harness;
    go_to(&harness, cases[_i].entry, cases[_i].route);
    harness.app.settings.viewing.livery = LIVERY;
    harness.look = (Look){.depth = DEPTH_RICH, .aspect = 2};
    ASSERT_SHOWS(&harness, cases[_i].shows);
    int own = 0;
    int usual = 0;
    for (int i = 0; i < harness.canvas.width * harness.canvas.height; i++) {
        const Cell cell = harness.canvas.cells[i];
        const bool is_text = cell.glyph >= '0' && cell.glyph <= 'Z';
        own += cell.fg == palette_own_livery(LIVERY)->bright.rich ||
               cell.bg == palette_own_livery(LIVERY)->bright.rich;
        usual += (cell.fg == palette_livery(0)->bright.rich ||
                  cell.bg == palette_livery(0)->bright.rich) &&
                 (is_text || !cases[_i].has_confetti);
    }
    ck_assert_int_gt(own, 0);
    ck_assert_int_eq(usual, 0);
    app_harness_close(&harness);
}
END_TEST

/* Of the cells in the top quarter that are solid, as large letters are without colour. */
static int count_solid(AppHarness *harness)
{
    (void)app_harness_screen(harness);
    int count = 0;
    for (int i = 0; i < harness->width * (harness->height / 4); i++)
        count += harness->canvas.cells[i].glyph == ' ' &&
                 (harness->canvas.cells[i].style & STYLE_REVERSE) != 0;
    return count;
}

START_TEST(both_screens_of_a_cups_ending_have_large_letters)
{
    AppHarness harness;
    app_harness_open(&harness);
    harness.arguments.run.autopilot = true;
    harness.arguments.race.rivals = 0;
    app_harness_choose(&harness, "Cup");
    app_harness_walk(&harness, WHOLE_CUP);
    for (int i = 0; i < 4; i++) {
        app_harness_resize(&harness, i % 2 == 0 ? 80 : 200, i % 2 == 0 ? 24 : 55);
        ASSERT_SHOWS(&harness, i < 2 ? "final standings" : "You win the");
        ck_assert_int_gt(count_solid(&harness), harness.width * harness.height / 40);
        if (i == 1)
            app_harness_walk(&harness, "select");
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
        app_harness_run(harness, harness->arguments.run.autopilot ? 3000 : 100);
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
    harness.arguments.run.autopilot = _i % 2 == 0;
    Rng rng = {(uint64_t)_i};
    for (int turn = 0; turn < 1200; turn++) {
        if (harness.app.depth == 0 && _i < 2)
            app_harness_title(&harness);
        else if (harness.app.depth == 0)
            (_i == 2 ? fly_command : cup_command).open(&harness.app, &harness.arguments);
        if (turn % 4 == 0)
            app_harness_screen(&harness);
        monkey_about(&harness, &rng);
        REQUIRE(harness.app.depth < APP_SCREENS_MAX, "the screens pile up");
    }
    app_harness_close(&harness);
}
END_TEST

/* Plays with seeded keys, and returns the last screen. */
static const char *play_at_random(uint64_t seed, bool drawing)
{
    AppHarness harness;
    Rng rng = {seed};
    app_harness_open(&harness);
    for (int turn = 0; turn < 300; turn++) {
        if (harness.app.depth == 0)
            app_harness_title(&harness);
        if (drawing)
            (void)app_harness_screen(&harness);
        monkey_about(&harness, &rng);
    }
    if (harness.app.depth == 0)
        app_harness_title(&harness);
    app_harness_resize(&harness, 80, 24);
    const char *const screen = scratch_format("%s", app_harness_screen(&harness));
    app_harness_close(&harness);
    return screen;
}

START_TEST(the_game_goes_the_same_way_whether_it_is_drawn_or_not)
{
    const char *const drawn = play_at_random((uint64_t)_i, true);
    const char *const undrawn = play_at_random((uint64_t)_i, false);
    REQUIRE(strcmp(drawn, undrawn) == 0, "drawn:\n%.1900s\nundrawn:\n%.1900s", drawn, undrawn);
}
END_TEST

START_TEST(a_race_keeps_to_its_players_viewport)
{
    static const char *const routes[][2] = {{"Quick race", ""},
                                            {"Time trial", "select select wait"},
                                            {"Air race", "select select wait"}};
    const Rect viewport = {45, 13, 70, 20};
    AppHarness harness;
    go_to(&harness, routes[_i][0], routes[_i][1]);
    app_harness_resize(&harness, viewport.width, viewport.height);
    (void)app_harness_screen(&harness);
    Canvas large = {0};
    canvas_begin(&large, 130, 40, harness.look);
    const Cell blank = large.cells[0];
    harness.app.player.viewport = viewport;
    app_draw(&harness.app, &large);
    for (int y = 0; y < large.height; y++) {
        for (int x = 0; x < large.width; x++) {
            const Cell *const alone = canvas_at(&harness.canvas, x - viewport.x, y - viewport.y);
            REQUIRE(canvas_same(canvas_row(&large, y)[x], alone != NULL ? *alone : blank),
                    "%d, %d differs", x, y);
        }
    }
    canvas_free(&large);
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(screens_suite)
{
    const RunnerTest tests[] = {
        {a_screen_shows_its_keys_at_every_size_in_every_look, COUNT_OF(SCREENS)},
        {the_player_wears_their_own_livery_off_the_track_too, 5},
        {both_screens_of_a_cups_ending_have_large_letters, 1},
        {a_monkey_breaks_nothing, 4},
        {the_game_goes_the_same_way_whether_it_is_drawn_or_not, 8},
        {a_race_keeps_to_its_players_viewport, 3},
        {0},
    };
    return runner_suite("screens", tests);
}
