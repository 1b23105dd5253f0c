/* What a player sees of the leaderboards: on arriving, in the lists, and in a trial. */
#include <stdlib.h>
#include <unistd.h>

#include "host/person.h"
#include "modes/boards/arrival_screen.h"
#include "modes/boards/leaderboard_screen.h"
#include "modes/race/race_screen.h"
#include "store/laps.h"
#include "support/board_laps.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/server_harness.h"

/* It comes last, since its macros have the names of the other harness's keys. */
#include "support/app_harness.h"

#define TAB "\t"
#define AWAIT_SHOWN(text) await_shown((text), __LINE__)

static AppHarness harness;
static Store store;
static Server *server;

static void open_app(const char *name)
{
    store = (Store){.data = path_format("%s", scratch_path("player"))};
    app_harness_open(&harness);
    harness.app.store = &store;
    harness.arguments.socket = server_harness_socket();
    ck_assert(settings_set_name(&harness.app.settings, name, "a name", &(Error){0}));
}

static void close_app(void)
{
    app_harness_close(&harness);
    ck_assert_uint_eq(store.reports.size, 0);
}

static Client *client_of(const char *name)
{
    return &server_harness_greet(client_hello(name, NULL, false))->client;
}

static void step_both(void)
{
    if (server != NULL) {
        leaderboards_wait(server->leaderboards);
        server_harness_step();
    }
    app_harness_run(&harness, 1);
}

/* After some steps it goes by the clock, since the post has a thread that cannot be waited for. */
static void await_shown(const char *text, int line)
{
    const double until = clock_now() + 30;
    for (int step = 0; strstr(app_harness_screen(&harness), text) == NULL; step++) {
        REQUIRE(clock_now() < until, "line %d: no '%s' in:\n%s", line, text,
                app_harness_screen(&harness));
        step_both();
        if (step > 20)
            socket_wait(-1, 0.01);
    }
}

/* Sends a driver's lap over a connection of its own, and returns the lap's time. */
static int set_lap(const char *name, BoardId id, uint64_t seed)
{
    Replay replay = board_laps_trial(id, 1, board_laps_driver(seed));
    Buffer claim = board_laps_claim(id, &replay);
    TestClient *const player = server_harness_greet(client_hello(name, NULL, false));
    board_news_send_lap(&player->client.channel, &claim);
    AWAIT_BOARDS(server, player->client.board_news.has_verdict);
    ck_assert_int_eq(player->client.board_news.verdict.kind, VERDICT_PLACED);
    server_harness_hang_up(player);
    const int time = laps_time(&replay.recording);
    buffer_free(&claim);
    replayfile_free(&replay);
    return time;
}

/* As if the player had driven it in the trial that is open. */
static void post_lap(BoardId id, uint64_t seed)
{
    Replay replay = board_laps_trial(id, 1, board_laps_driver(seed));
    lap_post_send(&harness.app, &replay.track, &replay.recording);
    replayfile_free(&replay);
}

static void crowd(BoardId id, int count, int best_time)
{
    Replay replay = board_laps_trial(id, 1, board_laps_driver(0));
    Ghost ghost;
    ck_assert(ghost_take(&ghost, &replay.recording, &replay.track));
    board_laps_crowd(server_harness_store(), id, count, best_time, count <= 100 ? &ghost : NULL);
    ghost_free(&ghost);
    replayfile_free(&replay);
}

static size_t unsent_laps(void)
{
    FolderList files = store_list(&store, scratch_path("player/unsent"), "*.lap");
    const size_t count = files.count;
    folder_list_free(&files);
    return count;
}

static const Session *driven;

static void note_session(void *context, App *app, const Session *session)
{
    (void)context, (void)app;
    driven = session;
}

static void open_trial(void)
{
    Track track;
    ck_assert(board_id_track(board_laps_doughnut(), &track, &(Error){0}));
    const RacePlay play = {.run = harness.arguments.run, .series.start = note_session};
    app_push(&harness.app,
             race_screen(&harness.app, &track,
                         race_setup_spec(harness.arguments.race, &track, FORMAT_TRIAL), &play,
                         NULL));
}

/* Presses and releases the arrows as a bot would have them, until the results show. */
static void drive_by_keys(void)
{
    Driver driver = board_laps_driver(9);
    bool held[3] = {false};
    app_harness_send(&harness, "\033[?15u");
    for (int step = 0, depth = harness.app.depth; harness.app.depth == depth; step++) {
        REQUIRE(step < 6000, "no lap:\n%s", app_harness_screen(&harness));
        const Controls advice =
            driver_controls(&driver, &driven->field.race, 0, &driven->field.lines[0]);
        const bool wanted[] = {body_speed(&session_player(driven)->body) < 17, advice.steer > 30,
                               advice.steer < -30};
        for (int i = 0; i < COUNT_OF(held); held[i] = wanted[i], i++)
            if (wanted[i] != held[i] && race_still_racing(session_player(driven)))
                app_harness_send(&harness, (char[]){033, '[', '1', ';', '1', ':',
                                                    wanted[i] ? '1' : '3', "ACD"[i], '\0'});
        step_both();
    }
}

START_TEST(a_trial_is_against_the_people_just_above_and_ends_with_a_place)
{
    crowd(board_laps_doughnut(), 8, 9000);
    server = server_harness_open();
    open_app("Ant");
    lap_post_enable(&harness.app, harness.arguments.socket);
    open_trial();
    AWAIT_SHOWN("8 G Driver 8");
    ASSERT_SHOWS(&harness, "7 H Driver 7");
    ASSERT_SHOWS(&harness, "6 K Driver 6");
    drive_by_keys();
    AWAIT_SHOWN("9th of 9 on the board");
    ASSERT_SHOWS(&harness, "more to pass Driver 8");
    app_harness_resize(&harness, 40, 12);
    ASSERT_SHOWS(&harness, "9th of 9");
    app_harness_walk(&harness, "select");
    AWAIT_SHOWN("G Driver 8");
    app_harness_resize(&harness, 80, 24);
    ASSERT_SHOWS(&harness, "9   You");
    while (server->peer_count > 0)
        step_both();
    close_app();
    ck_assert_uint_eq(unsent_laps(), 0);
    server_harness_close();
}
END_TEST

START_TEST(the_autopilots_trial_is_neither_sent_nor_kept)
{
    server = server_harness_open();
    open_app("Ant");
    harness.arguments.run.autopilot = true;
    lap_post_enable(&harness.app, harness.arguments.socket);
    open_trial();
    while (harness.app.depth == 1)
        step_both();
    ck_assert_int_eq(lap_post_report(&harness.app).state, POST_NO_LAP);
    close_app();
    ck_assert_uint_eq(unsent_laps(), 0);
    server_harness_close();
}
END_TEST

START_TEST(a_plain_trial_reaches_no_server_and_its_lap_goes_when_its_driver_opens_the_boards)
{
    server = server_harness_open();
    open_app("Ant");
    open_trial();
    drive_by_keys();
    ASSERT_HIDES(&harness, "board");
    close_app();
    ck_assert(server->hellos == 0 && unsent_laps() == 1);

    open_app("Bee");
    app_push(&harness.app,
             leaderboard_screen(&harness.arguments, client_of("Bee"), board_laps_doughnut()));
    AWAIT_SHOWN("No laps yet");
    while (lap_post_is_busy(&harness.app))
        step_both();
    close_app();
    ck_assert(server->hellos == 1 && unsent_laps() == 1);

    open_app("Ant");
    app_push(&harness.app,
             leaderboard_screen(&harness.arguments, client_of("Ant"), board_laps_doughnut()));
    AWAIT_SHOWN("You are 1st of 1");
    close_app();
    ck_assert_uint_eq(unsent_laps(), 0);
    server_harness_close();
}
END_TEST

START_TEST(a_lap_that_finds_no_server_is_sent_when_one_is_back)
{
    open_app("Ant");
    lap_post_enable(&harness.app, harness.arguments.socket);
    open_trial();
    drive_by_keys();
    ASSERT_SHOWS(&harness, "No server: it will be sent later");
    server = server_harness_open();
    harness.app.now += 15;
    AWAIT_SHOWN("1st of 1 on the board");
    close_app();
    ck_assert_uint_eq(unsent_laps(), 0);
    server_harness_close();
}
END_TEST

START_TEST(a_guest_with_no_name_is_not_put_on_a_board)
{
    server = server_harness_open();
    open_app("Ant");
    store.guest = true;
    harness.app.settings = settings_default();
    lap_post_enable(&harness.app, harness.arguments.socket);
    open_trial();
    drive_by_keys();
    ASSERT_SHOWS(&harness, "Pick a name");
    ck_assert_uint_eq(server->hellos, 0);
    ck_assert(settings_set_name(&harness.app.settings, "Ant", "a name", &(Error){0}));
    AWAIT_SHOWN("1st of 1 on the board");
    close_app();
    server_harness_close();
}
END_TEST

static void arrive(const char *name, const char *greeting)
{
    open_app(name);
    Client *const client = client_of(name);
    (void)snprintf(client->greeting, sizeof client->greeting, "%s", greeting);
    arrival_screen_open(&harness.app, &harness.arguments, client);
    AWAIT_SHOWN("Race today's track");
}

START_TEST(arriving_shows_who_is_on_and_who_has_beaten_you_and_one_key_wins_it_back)
{
    const BoardId id = board_laps_doughnut();
    const BoardId today = board_id_daily(clock_wall());
    BoardId untouched = id;
    untouched.reversed = true;
    crowd(board_id_daily(clock_wall() - BOARD_DAY_SECONDS), 3, 30000);
    server = server_harness_open();
    arrive("Ant", "");
    ASSERT_SHOWS(&harness, "Welcome, Ant");
    ASSERT_SHOWS(&harness, "Nobody else is on");
    ASSERT_SHOWS(&harness, "Nobody has set a time yet");
    ASSERT_SHOWS(&harness, "q  Menu: career");
    close_app();
    (void)set_lap("Cat", untouched, 5);
    (void)set_lap("Ant", untouched, 9);
    (void)set_lap("Cat", untouched, 10);
    const int margin = set_lap("Ant", id, 9) - set_lap("Bee", id, 5);
    const int best = set_lap("Cat", today, 1);
    (void)client_of("Dog");

    arrive("Ant", "Cup night is Friday");
    ASSERT_SHOWS(&harness, "Welcome back, Ant");
    ASSERT_SHOWS(&harness, "Cup night is Friday");
    ASSERT_SHOWS(&harness, "On now: Dog, Cat, Bee");
    ASSERT_SHOWS(&harness, scratch_format("Cat leads with %s", label_time(best, 3).text));
    ASSERT_SHOWS(&harness, "Driver 1 won yesterday");
    ASSERT_SHOWS(&harness, "1  Doughnut, car");
    ASSERT_SHOWS(&harness, scratch_format("Bee by %s", label_seconds(margin, 3).text));
    ASSERT_HIDES(&harness, "rev.");
    app_harness_type(&harness, "1");
    AWAIT_SHOWN("1 G Bee");
    post_lap(id, 10);
    AWAIT_SHOWN("1   You");
    ASSERT_SHOWS(&harness, "2 G Bee");
    app_harness_walk(&harness, "quit");
    ASSERT_SHOWS(&harness, "Quit to the welcome screen?");
    app_harness_walk(&harness, "yes");
    ASSERT_SHOWS(&harness, "won back!");
    const Screen *const welcome = app_top(&harness.app);
    app_harness_send(&harness, "\033t\024"); /* Alt-t and Ctrl-t */
    ck_assert_ptr_eq(app_top(&harness.app), welcome);
    app_harness_type(&harness, "t");
    AWAIT_SHOWN("1 G Cat");
    app_harness_walk(&harness, "quit yes escape");
    ck_assert_int_eq(harness.app.depth, 0);
    close_app();
    server_harness_close();
}
END_TEST

START_TEST(a_time_that_was_beaten_before_the_last_visit_is_not_told_again)
{
    server = server_harness_open();
    (void)set_lap("Ant", board_laps_doughnut(), 9);
    (void)set_lap("Bee", board_laps_doughnut(), 5);
    (void)board_store_visit(server_harness_store(), person_with_name(geteuid(), "Ant"),
                            clock_wall() + 1);
    arrive("Ant", "");
    ASSERT_SHOWS(&harness, "Nobody has beaten your times");
    close_app();
    server_harness_close();
}
END_TEST

START_TEST(a_large_board_opens_at_the_players_place_and_scrolls_past_its_page)
{
    const BoardId id = board_laps_doughnut();
    crowd(id, 10000, 1000);
    server = server_harness_open();
    const int place = (set_lap("Ant", id, 1) - 1000) / BOARD_LAPS_CROWD_GAP + 2;
    open_app("Ant");
    app_push(&harness.app, leaderboard_screen(&harness.arguments, client_of("Ant"), id));
    AWAIT_SHOWN(scratch_format("You are %s of 10001", label_place(place).text));
    ASSERT_SHOWS(&harness, scratch_format("%s Ant", label_place(place).text));
    ASSERT_SHOWS(&harness, "3rd Driver 3 ");
    for (int moved = 1; moved <= 2 * PAGE_ROWS; moved++) {
        app_harness_type(&harness, UP);
        ASSERT_SHOWS(&harness, scratch_format(" Driver %d ", place - moved - 4));
        step_both();
    }
    app_harness_walk(&harness, "restart");
    AWAIT_SHOWN("12th Driver 12 ");
    close_app();
    server_harness_close();
}
END_TEST

START_TEST(every_list_shows_in_any_window_and_any_ghost_can_be_raced)
{
    static const int sizes[][2] = {{80, 24}, {40, 12}, {200, 55}};
    const int64_t now = clock_wall();
    crowd(board_id_daily(now), 30, 30000);
    crowd(board_id_daily(now - (int64_t)2 * BOARD_DAY_SECONDS), 5, 41000);
    crowd(board_laps_doughnut(), 30, 14000);
    server = server_harness_open();
    open_app("Ant");
    app_harness_resize(&harness, sizes[_i][0], sizes[_i][1]);
    app_push(&harness.app,
             leaderboard_screen(&harness.arguments, client_of("Ant"), board_id_daily(now)));
    AWAIT_SHOWN("0:30.010");
    ASSERT_SHOWS(&harness, "30 drivers, and not you yet");
    app_harness_type(&harness, TAB);
    AWAIT_SHOWN("0:41.000");
    app_harness_walk(&harness, "select");
    AWAIT_SHOWN("0:41.040");
    app_harness_type(&harness, TAB TAB);
    AWAIT_SHOWN(" 50 ");
    app_harness_type(&harness, TAB RIGHT);
    AWAIT_SHOWN("0:14.010");
    app_harness_type(&harness, "r");
    AWAIT_SHOWN("No laps yet");
    app_harness_type(&harness, "rv");
    AWAIT_SHOWN("No laps yet");
    ASSERT_SHOWS(&harness, "power");
    app_harness_type(&harness, TAB);
    AWAIT_SHOWN("0:30.010");
    app_harness_walk(&harness, "down select");
    AWAIT_SHOWN("G Driver 2 ");
    close_app();
    server_harness_close();
}
END_TEST

static void put_older_laps(void)
{
    BoardStore boards;
    ck_assert(board_store_open(&boards, server_harness_store(), &(Error){0}));
    const FileData old = fixture_file("format-1.board");
    recordings_put(
        scratch_format("%s/%s.board", boards.folder.text,
                       board_store_folder(&boards, board_laps_doughnut(), RACE_RULES_GRIP).text),
        old.bytes, old.size);
    free(old.bytes);
    board_store_close(&boards);
}

START_TEST(an_empty_list_says_what_it_is_for_and_older_rules_have_a_tab_only_if_they_have_laps)
{
    const bool older = _i >= 2;
    if (older)
        put_older_laps();
    server = server_harness_open();
    open_app("Ant");
    if (_i % 2 != 0)
        app_harness_resize(&harness, 40, 12);
    app_push(&harness.app, leaderboard_screen(&harness.arguments, client_of("Ant"),
                                              board_id_daily(clock_wall())));
    AWAIT_SHOWN("No laps yet");
    ck_assert((strstr(app_harness_screen(&harness), " Old") != NULL) == older);
    app_harness_type(&harness, TAB);
    AWAIT_SHOWN("No winners yet");
    app_harness_type(&harness, TAB);
    AWAIT_SHOWN("No points yet");
    app_harness_type(&harness, TAB);
    AWAIT_SHOWN("No laps yet");
    if (older) {
        app_harness_type(&harness, TAB);
        AWAIT_SHOWN("No laps were set here");
        app_harness_type(&harness, RIGHT);
        AWAIT_SHOWN("Set under older rules");
    }
    app_harness_type(&harness, TAB);
    ASSERT_SHOWS(&harness, "Today's track");
    close_app();
    server_harness_close();
}
END_TEST

RUNNER_SUITE(screens_suite)
{
    return runner_suite(
        "board-screens",
        (const RunnerTest[]){
            {a_trial_is_against_the_people_just_above_and_ends_with_a_place, 1},
            {the_autopilots_trial_is_neither_sent_nor_kept, 1},
            {a_plain_trial_reaches_no_server_and_its_lap_goes_when_its_driver_opens_the_boards, 1},
            {a_lap_that_finds_no_server_is_sent_when_one_is_back, 1},
            {a_guest_with_no_name_is_not_put_on_a_board, 1},
            {arriving_shows_who_is_on_and_who_has_beaten_you_and_one_key_wins_it_back, 1},
            {a_time_that_was_beaten_before_the_last_visit_is_not_told_again, 1},
            {a_large_board_opens_at_the_players_place_and_scrolls_past_its_page, 1},
            {every_list_shows_in_any_window_and_any_ghost_can_be_raced, 3},
            {an_empty_list_says_what_it_is_for_and_older_rules_have_a_tab_only_if_they_have_laps,
             4},
            {NULL, 0}});
}
