/* Two players at one terminal, from the grid to the results. */
#include <stdlib.h>

#include "cli/grid.h"
#include "modes/race/cup_screen.h"
#include "modes/race/race_screen.h"
#include "replay/replayfile.h"
#include "store/cups.h"
#include "support/app_harness.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/scratch.h"

/* The kitty protocol's keys. */
#define PRESS(code) "\033[" #code "u"
#define RELEASE(code) "\033[" #code ";1:3u"
#define W PRESS(119)
#define UP_RELEASED "\033[1;1:3A"
#define CLICK "\033[<0;60;12M"
#define CLICK_ENDS "\033[<0;60;12m"
#define RIGHT_CLICK "\033[<2;60;22M"

/* Round a wrapping world, with no need to steer. */
#define STRAIGHT "world 400 120\npoint 0 60 18\npoint 130 60\npoint 260 60\n"

static const BuiltinCup PLAN = {
    "rookie", "Test Cup", "", {"doughnut", "doughnut", "doughnut", "doughnut"}};

static AppHarness harness;
static Store store;

static void open_for_two(Protocol protocol)
{
    app_harness_open(&harness);
    harness.app.status.protocol = harness.decoder.protocol = protocol;
    harness.arguments.race.players = 2;
    harness.arguments.race.rivals = 0;
}

static void race_on(Track track)
{
    const RaceSpec spec = grid_spec(harness.arguments.race, &track, NULL);
    app_push(&harness.app, race_screen(&harness.app, &track, spec,
                                       &(RacePlay){.run = harness.arguments.run}, NULL));
    app_harness_run(&harness, 1);
}

static void type_and_run(const char *bytes, int steps)
{
    app_harness_send(&harness, bytes);
    app_harness_run(&harness, steps);
}

/* Leaves both standing on the grid, after the start signal, with nothing held. */
static void start(Protocol protocol)
{
    open_for_two(protocol);
    race_on(fixture_track(STRAIGHT));
    type_and_run(protocol == PROTOCOL_KITTY ? W RELEASE(119) UP UP_RELEASED : UP CLICK CLICK_ENDS,
                 240);
}

/* A half of a row of the screen, which is all in ASCII. */
static const char *half_row(Seat seat, int row)
{
    const int width = harness.width / 2;
    char text[200] = "";
    (void)app_harness_screen(&harness);
    for (int x = 0; x < width; x++)
        text[x] = (char)canvas_row(&harness.canvas, row)[(int)seat * width + x].glyph;
    return scratch_format("%s", text);
}

/* The lights that are lit on a player's status line. */
static const char *lights(Seat seat)
{
    const char *const line = half_row(seat, harness.height - 1);
    char lit[8] = "";
    for (const char *light = "<^v>"; *light != '\0'; light++)
        if (strstr(line, scratch_format(" %c ", *light)) != NULL)
            lit[strlen(lit)] = *light;
    return scratch_format("%s", lit);
}

static void expect_lights(const char *left, const char *right)
{
    ck_assert_str_eq(lights(SEAT_LEFT), left);
    ck_assert_str_eq(lights(SEAT_RIGHT), right);
}

static bool has_started(void)
{
    app_harness_run(&harness, RACE_COUNTDOWN_STEPS + 10);
    return strstr(half_row(SEAT_LEFT, 0), "0:00.00") == NULL;
}

static Replay read_verified(void)
{
    FileData file;
    Error error;
    Replay replay;
    Race race;
    const char *const path = harness.arguments.run.record;
    REQUIRE(file_read(path, ENVELOPE_BYTES_MAX, &file, &error), "%s", error.text);
    REQUIRE(replayfile_read(&replay, file_source(path, file), &error), "%s", error.text);
    free(file.bytes);
    ck_assert_int_eq(recording_verify(&replay.recording, &replay.track, &race), 0);
    return replay;
}

static Controls taps_of(const Recording *recording, int entrant)
{
    Controls taps = {0};
    for (const Run *run = recording->runs; run < recording->runs + recording->run_count; run++)
        for (int step = 0; step < recording->step_count && run->entrant == entrant; step++)
            taps = controls_with_taps(taps, run->controls[step]);
    return taps;
}

START_TEST(the_grid_shows_each_their_keys_and_waits_for_both)
{
    open_for_two(PROTOCOL_KITTY);
    harness.app.settings.pad.auto_throttle = true;
    app_configure(&harness.app);
    race_on(fixture_track(STRAIGHT));
    ASSERT_SHOWS(&harness, "steer  a/d");
    ASSERT_SHOWS(&harness, "steer  Left/Right");
    ASSERT_HIDES(&harness, "mouse");
    type_and_run(W PRESS(13) CLICK, 1);
    ck_assert(!has_started());
    ASSERT_SHOWS(&harness, "READY");
    ASSERT_SHOWS(&harness, "Up when ready");
    type_and_run(UP, 1);
    ck_assert(has_started());
    app_harness_close(&harness);
}
END_TEST

START_TEST(two_sets_of_keys_are_held_at_once_and_through_a_pause)
{
    start(PROTOCOL_KITTY);
    type_and_run(W PRESS(97) UP RIGHT, 2);
    expect_lights("<^", "^>");
    type_and_run(UP_RELEASED DOWN, 2);
    expect_lights("<^", "v>");
    type_and_run(PRESS(112), 2);
    ASSERT_SHOWS(&harness, "Resume");
    type_and_run(RELEASE(97) PRESS(27), 2);
    expect_lights("^", "v>");
    type_and_run("\033[O\033[I" PRESS(112), 2);
    expect_lights("", "");
    app_harness_close(&harness);
}
END_TEST

START_TEST(without_releases_keys_and_mouse_leave_each_other_alone)
{
    open_for_two(PROTOCOL_PLAIN);
    race_on(fixture_track(STRAIGHT));
    ASSERT_SHOWS(&harness, "P1 keys, P2 mouse");
    type_and_run("w" UP ENTER, 1);
    ck_assert(!has_started());
    type_and_run("\033[<0;60;22M", 1);
    ck_assert(has_started());
    type_and_run(DOWN, 1);
    ck_assert_str_eq(lights(SEAT_LEFT), "v");
    ck_assert_str_eq(lights(SEAT_RIGHT), "^>");
    type_and_run(RIGHT_CLICK, 1);
    expect_lights("v", "^v>");
    app_harness_close(&harness);
}
END_TEST

/* The cell of the '@' that is furthest right, which is in P2's picture. */
static Vec own_car_on_the_right(void)
{
    (void)app_harness_screen(&harness);
    for (int x = harness.width - 1; x >= harness.width / 2; x--)
        for (int y = 0; y < harness.height; y++)
            if (canvas_row(&harness.canvas, y)[x].glyph == '@')
                return (Vec){x, y};
    ck_abort_msg("no car in:\n%s", app_harness_screen(&harness));
}

static void point_at(Vec cell)
{
    type_and_run(scratch_format("\033[<35;%d;%dM", (int)cell.x + 1, (int)cell.y + 1), 1);
}

START_TEST(the_mouse_steers_by_the_right_half)
{
    const bool chase = _i == 1;
    start(PROTOCOL_PLAIN);
    app_harness_walk(&harness, chase ? "view" : "");
    const Vec car = chase ? (Vec){60, 12} : own_car_on_the_right();
    point_at(vec_add(car, chase ? (Vec){-8, 0} : (Vec){5, -4}));
    expect_lights("", "<");
    point_at(vec_add(car, chase ? (Vec){8, 0} : (Vec){5, 4}));
    expect_lights("", ">");
    app_harness_close(&harness);
}
END_TEST

START_TEST(both_players_keep_their_vehicle_in_a_mixed_field_and_start_last)
{
    Track track = fixture_track(OVAL);
    RaceChoices choices = race_setup_default();
    choices.players = 2;
    choices.makes = MAKES_MIXED;
    int second_ahead = 0;
    for (choices.rivals = 0; choices.rivals < RACE_RACERS_MAX - 1; choices.rivals++) {
        choices.seed++;
        const RaceSpec spec = grid_spec(choices, &track, NULL);
        const int slots[] = {field_slot_of(&spec, FIELD_PLAYER),
                             field_slot_of(&spec, FIELD_PARTNER)};
        ck_assert_int_eq(slots[0] + slots[1], 2 * choices.rivals + 1);
        ck_assert_ptr_eq(spec.vehicles[slots[0]], track.info.vehicles[0]);
        ck_assert_ptr_eq(spec.vehicles[slots[1]], track.info.vehicles[0]);
        second_ahead += slots[1] < slots[0];
    }
    ck_assert(second_ahead > 0 && second_ahead < choices.rivals);
    track_free(&track);
}
END_TEST

START_TEST(nothing_starts_until_the_terminal_is_known_and_has_a_mouse)
{
    open_for_two(PROTOCOL_PLAIN);
    harness.app.status.asking = true;
    harness.app.settings.terminal.mouse = false;
    race_on(fixture_track(STRAIGHT));
    ASSERT_SHOWS(&harness, "Asking the terminal");
    type_and_run("w" UP CLICK ENTER, 1);
    ck_assert(!has_started());
    harness.app.status.asking = false;
    type_and_run("w" UP CLICK, 1);
    type_and_run("w" UP CLICK, 1);
    ck_assert(!has_started());
    ASSERT_SHOWS(&harness, "use the mouse");
    type_and_run(ENTER, 1);
    ck_assert(harness.app.settings.terminal.mouse);
    ck_assert(!has_started());
    type_and_run(UP CLICK, 1);
    ck_assert(has_started());
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_race_stops_when_releases_do)
{
    start(PROTOCOL_KITTY);
    if (_i == 0)
        harness.app.status.protocol = harness.decoder.protocol = PROTOCOL_PLAIN;
    type_and_run("w", 1);
    const char *const line = half_row(SEAT_LEFT, 0);
    app_harness_run(&harness, 60);
    ck_assert_str_eq(half_row(SEAT_LEFT, 0), line);
    ASSERT_SHOWS(&harness, "Click when ready");
    type_and_run("w" CLICK, 60);
    ck_assert_str_ne(half_row(SEAT_LEFT, 0), line);
    app_harness_close(&harness);
}
END_TEST

START_TEST(each_tap_reaches_its_own_player_and_the_replay_verifies)
{
    static const struct {
        const char *ready, *taps;
        Protocol protocol;
        int tapper;
    } cases[] = {
        {W RELEASE(119) UP UP_RELEASED, PRESS(122) PRESS(120) PRESS(99) PRESS(114), PROTOCOL_KITTY,
         0},
        {W RELEASE(119) UP UP_RELEASED, PRESS(109) PRESS(44) PRESS(46) PRESS(47), PROTOCOL_KITTY,
         1},
        {UP CLICK CLICK_ENDS, "zxcr", PROTOCOL_PLAIN, 0},
        {UP CLICK CLICK_ENDS, "\033[<65;1;1M\033[<64;1;1M\033[<1;60;12M" RIGHT_CLICK,
         PROTOCOL_PLAIN, 1},
    };
    open_for_two(cases[_i].protocol);
    harness.app.entered = harness.arguments.race.items = true;
    harness.arguments.run.record = scratch_path("pair.replay");
    race_on(fixture_track(STRAIGHT));
    type_and_run(cases[_i].ready, 200);
    type_and_run(cases[_i].taps, 60);
    app_harness_close(&harness);
    Replay replay = read_verified();
    const Controls taps = taps_of(&replay.recording, cases[_i].tapper);
    ck_assert(taps.drift && taps.boost && taps.item && taps.rescue);
    const Controls others = taps_of(&replay.recording, !cases[_i].tapper);
    ck_assert(!others.drift && !others.boost && !others.item && !others.rescue);
    replayfile_free(&replay);
}
END_TEST

START_TEST(the_results_wait_for_both_and_keep_a_tally)
{
    open_for_two(PROTOCOL_KITTY);
    race_on(fixture_track(STRAIGHT));
    for (int race = 0; race < 2; race++) {
        type_and_run(W RELEASE(119) UP, 1200);
        ASSERT_HIDES(&harness, "Results");
        ASSERT_CONTAINS(half_row(SEAT_RIGHT, 0), "1st");
        type_and_run(W UP_RELEASED, 1);
        app_harness_finish(&harness);
        ASSERT_SHOWS(&harness, race == 0 ? "P2 wins! " : "P2 wins!   2-0 so far");
        ASSERT_SHOWS(&harness, "2nd P1");
        type_and_run(RELEASE(119) PRESS(13), 1);
        ck_assert(!has_started());
    }
    app_harness_close(&harness);
}
END_TEST

START_TEST(every_format_is_raced_by_two_and_verifies)
{
    open_for_two(PROTOCOL_KITTY);
    harness.arguments.race.format = (RaceFormat)(_i / 2);
    harness.arguments.race.items = _i % 2 != 0;
    harness.arguments.race.rivals = _i % 2 * RIVALS_IN_A_CUP;
    harness.arguments.run = (RunOptions){true, scratch_path("pair.replay")};
    harness.app.entered = true;
    race_on(fixture_track(OVAL));
    app_harness_finish(&harness);
    ASSERT_SHOWS(&harness, " P1 ");
    ASSERT_SHOWS(&harness, " P2 ");
    ASSERT_HIDES(&harness, "Viper");
    app_harness_close(&harness);
    Replay replay = read_verified();
    ck_assert_int_eq(replay.recording.run_count, _i % 2 != 0 ? RACE_RACERS_MAX : 2);
    replayfile_free(&replay);
}
END_TEST

START_TEST(the_screen_is_shared_only_where_the_whole_world_shows)
{
    open_for_two(PROTOCOL_KITTY);
    race_on(race_setup_builtin(names_index(builtin_track_name, "doughnut")));
    type_and_run(W UP, 1);
    const Player *const players = harness.app.pair->players;
    (void)app_harness_screen(&harness);
    ck_assert_int_eq(players[SEAT_RIGHT].viewport.width, 80);
    app_harness_walk(&harness, "view");
    ck_assert_int_eq(players[SEAT_RIGHT].viewport.width, 39);
    ck_assert_int_eq(players[SEAT_LEFT].viewport.width, 39);
    app_harness_resize(&harness, 80, 60);
    ck_assert_int_eq(players[SEAT_RIGHT].viewport.y, 30);
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_small_window_says_what_it_lacks_and_still_shows_every_key)
{
    open_for_two(PROTOCOL_PLAIN);
    harness.arguments.race.items = true;
    race_on(fixture_track(STRAIGHT));
    app_harness_resize(&harness, 80, 23);
    ASSERT_HIDES(&harness, "Two need");
    app_harness_resize(&harness, 80, 22);
    ASSERT_SHOWS(&harness, "Add 1 row.");
    app_harness_resize(&harness, 40, 12);
    static const char *const texts[] = {
        "80x23",    "40 columns and 11 rows", "P1 keys, P2 mouse", "P2: mouse", "right button",
        "item   c", "Click when ready"};
    for (int i = 0; i < COUNT_OF(texts); i++)
        ASSERT_SHOWS(&harness, texts[i]);
    type_and_run(UP CLICK, 1);
    for (int width = 40; width < 90; width += 7) {
        app_harness_walk(&harness, "view");
        app_harness_resize(&harness, width, 12 + width % 4 * 9);
        app_harness_run(&harness, 30);
        ASSERT_SHOWS(&harness, "km/h");
    }
    app_harness_close(&harness);
}
END_TEST

static void open_cup(int players)
{
    open_for_two(PROTOCOL_PLAIN);
    harness.arguments.race.players = players;
    harness.arguments.race.rivals = 1;
    harness.app.store = &store;
    app_push(&harness.app,
             cup_screen(&harness.app, &PLAN, harness.arguments.race, harness.arguments.run));
}

START_TEST(a_cup_for_two_is_saved_apart_though_one_never_finishes)
{
    store = recordings_store();
    open_cup(2);
    app_harness_walk(&harness, "select wait");
    type_and_run(UP CLICK CLICK_ENDS, 200);
    /* Steering each way in turn lets the hold assist find the road. */
    for (int turn = 0; harness.app.depth == 2; turn++) {
        REQUIRE(turn < 3000, "it never ended:\n%s", app_harness_screen(&harness));
        type_and_run(turn % 2 == 0 ? UP LEFT : UP RIGHT, 20);
    }
    app_harness_close(&harness);

    open_cup(1);
    ASSERT_SHOWS(&harness, "race 1/4");
    app_harness_close(&harness);
    open_cup(2);
    ASSERT_SHOWS(&harness, "race 2/4");
    ASSERT_SHOWS(&harness, "3rd P2");
    ASSERT_SHOWS(&harness, "P1");
    ASSERT_HIDES(&harness, "Hornet");
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_menu_offers_a_race_and_a_cup_for_two)
{
    app_harness_open(&harness);
    app_harness_choose(&harness, _i == 0 ? "Choose a track" : "Cup");
    app_harness_walk(&harness, _i == 0 ? "select" : "");
    for (int moves = 0; strstr(app_harness_screen(&harness), "< 1 ") == NULL ||
                        strstr(app_harness_screen(&harness), "second player") == NULL;
         moves++) {
        REQUIRE(moves < 12, "no players in:\n%s", app_harness_screen(&harness));
        app_harness_walk(&harness, "down");
    }
    app_harness_walk(&harness, _i == 0 ? "right select wait" : "right select select wait");
    ASSERT_SHOWS(&harness, "Click when ready");
    app_harness_walk(&harness, "quit yes");
    ck_assert_ptr_null(harness.app.pair);
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_cup_for_two_ends_with_a_named_winner)
{
    open_for_two(PROTOCOL_PLAIN);
    app_push(&harness.app, cup_screen(&harness.app, &PLAN, harness.arguments.race,
                                      (RunOptions){.autopilot = true}));
    for (int race = 0; race < BUILTIN_CUP_RACES; race++)
        app_harness_walk(&harness, "select finish select");
    ASSERT_SHOWS(&harness, "final standings");
    const char *const winner = strstr(app_harness_screen(&harness), "1st P1") != NULL ? "P1" : "P2";
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, scratch_format("%s wins the Test Cup!", winner));
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(pair_suite)
{
    const RunnerTest tests[] = {
        {the_grid_shows_each_their_keys_and_waits_for_both, 1},
        {two_sets_of_keys_are_held_at_once_and_through_a_pause, 1},
        {without_releases_keys_and_mouse_leave_each_other_alone, 1},
        {the_mouse_steers_by_the_right_half, 2},
        {both_players_keep_their_vehicle_in_a_mixed_field_and_start_last, 1},
        {nothing_starts_until_the_terminal_is_known_and_has_a_mouse, 1},
        {a_race_stops_when_releases_do, 2},
        {each_tap_reaches_its_own_player_and_the_replay_verifies, 4},
        {the_results_wait_for_both_and_keep_a_tally, 1},
        {every_format_is_raced_by_two_and_verifies, 2 * FORMAT_TRIAL},
        {the_screen_is_shared_only_where_the_whole_world_shows, 1},
        {a_small_window_says_what_it_lacks_and_still_shows_every_key, 1},
        {a_cup_for_two_is_saved_apart_though_one_never_finishes, 1},
        {the_menu_offers_a_race_and_a_cup_for_two, 2},
        {a_cup_for_two_ends_with_a_named_winner, 1},
        {NULL, 0},
    };
    return runner_suite("pair", tests);
}
