/* People who share an account and a name, or a key: who keeps a car, points and a place. */
#include "support/runner.h"
#include "support/visit.h"

typedef enum { IN_A_MENU, DOZING, SUSPENDED, TERMINAL_SILENT, ABSENCE_COUNT } Absence;

static TestClient *arrive(bool guest)
{
    return server_harness_enter(client_hello("Ant", guest ? &(Digest){"a"} : NULL, false), "lobby");
}

static int car_of(const TestClient *player)
{
    return player->client.lineup.yours;
}

static int points_of(const TestClient *player)
{
    return player->client.room.players[player->client.room.you].points;
}

static TestClient *start_long_race(TestClient *racer)
{
    client_wish(&racer->client, server_harness_wishes(DOUGHNUT, PLAN_LAPS_MAX));
    racer->drives = true;
    server_harness_start(racer);
    return racer;
}

static void win_points(TestClient *player)
{
    player->drives = true;
    server_harness_start(player);
    PLAY_UNTIL(player->client.has_results);
    server_harness_step();
    ck_assert_int_gt(points_of(player), 0);
}

static void go_absent(TestClient *racer, Absence absence)
{
    racer->drives = false;
    client_drive(&racer->client, (Controls){0}, absence != DOZING);
    racer->deaf = absence == SUSPENDED;
    racer->client.terminal_silent = absence == TERMINAL_SILENT;
    server_harness_run(absence == DOZING ? 30 : 4);
}

static void expect_at_the_wheel(TestClient *racer, int car)
{
    racer->deaf = racer->client.terminal_silent = false;
    racer->drives = true;
    server_harness_run(2);
    ck_assert_int_eq(car_of(racer), car);
    ck_assert(!racer->client.now.stand_ins[car]);
}

START_TEST(a_spectator_never_gets_the_car_of_a_racer_who_looks_away)
{
    const bool guest = _i >= ABSENCE_COUNT;
    (void)server_harness_open();
    TestClient *const racer = start_long_race(arrive(guest));
    const int car = car_of(racer);
    const TestClient *const spectator = arrive(guest);
    server_harness_run(guest ? 15 : 0.1);
    go_absent(racer, (Absence)(_i % ABSENCE_COUNT));
    ck_assert(car_of(spectator) == NO_CAR && spectator->client.now.stand_ins[car]);
    expect_at_the_wheel(racer, car);
    server_harness_close();
}
END_TEST

START_TEST(one_who_comes_during_an_absence_gets_the_car_only_if_it_is_out_of_touch)
{
    (void)server_harness_open();
    TestClient *const first = start_long_race(arrive(false));
    const int car = car_of(first);
    go_absent(first, (Absence)_i);
    TestClient *const second = arrive(false);
    server_harness_run(3);
    expect_at_the_wheel(_i == SUSPENDED || _i == TERMINAL_SILENT ? second : first, car);
    server_harness_close();
}
END_TEST

START_TEST(a_dropped_racers_car_waits_for_them_and_not_for_the_spectator)
{
    (void)server_harness_open();
    TestClient *const racer = start_long_race(arrive(false));
    const int car = car_of(racer);
    TestClient *const spectator = arrive(false);
    server_harness_hang_up(racer);
    server_harness_run(3);
    ck_assert_int_eq(car_of(spectator), NO_CAR);
    client_enter(&spectator->client, (RoomName){"lobby"});
    PLAY_UNTIL(spectator->client.has_race);
    ck_assert_int_eq(car_of(spectator), NO_CAR);
    expect_at_the_wheel(arrive(false), car);
    server_harness_close();
}
END_TEST

static const struct {
    pid_t left_at, back_at; /* terminals; 0 is an unknown one */
    bool autopilot, gets_the_car;
} RETURNS[] = {{1, 1, false, true}, {1, 2, false, true}, {0, 0, false, true},
               {1, 1, true, true},  {1, 2, true, false}, {0, 0, true, false}};

START_TEST(an_autopilot_takes_over_a_dropped_racers_car_only_at_their_terminal)
{
    (void)server_harness_open();
    server_harness_use_terminal(RETURNS[_i].left_at);
    TestClient *const racer = start_long_race(arrive(false));
    const int car = car_of(racer);
    server_harness_hang_up(racer);
    server_harness_use_terminal(RETURNS[_i].back_at);
    const TestClient *const back =
        server_harness_enter(client_hello("Ant", NULL, RETURNS[_i].autopilot), "lobby");
    server_harness_run(3);
    ck_assert_int_eq(car_of(back), RETURNS[_i].gets_the_car ? car : NO_CAR);
    server_harness_close();
}
END_TEST

START_TEST(points_stay_with_the_connection_that_won_them)
{
    (void)server_harness_open();
    (void)server_harness_join("Bee");
    TestClient *const players[] = {arrive(false), arrive(false)};
    win_points(players[0]);
    const int points = points_of(players[0]);
    for (int i = 0; i < COUNT_OF(players); i++)
        client_enter(&players[i]->client, (RoomName){"other"});
    server_harness_run(1);
    for (int i = COUNT_OF(players) - 1; i >= 0; i--) {
        client_enter(&players[i]->client, (RoomName){"lobby"});
        server_harness_run(1);
    }
    ck_assert(points_of(players[0]) == points && points_of(players[1]) == 0);
    server_harness_close();
}
END_TEST

START_TEST(points_follow_one_who_returns_before_their_frozen_connection_is_given_up)
{
    (void)server_harness_open();
    (void)server_harness_join("Bee");
    TestClient *const frozen = arrive(false);
    win_points(frozen);
    frozen->deaf = true;
    server_harness_run(3);
    TestClient *const again = arrive(false);
    server_harness_run(SERVER_PATIENCE_SECONDS);
    ck_assert_int_eq(points_of(again), points_of(frozen));
    server_harness_hang_up(again);
    ck_assert_int_eq(points_of(arrive(false)), points_of(frozen));
    server_harness_close();
}
END_TEST

START_TEST(a_dropped_racers_place_in_a_full_room_is_kept)
{
    (void)server_harness_open();
    TestClient *const racer = start_long_race(arrive(false));
    const int car = car_of(racer);
    for (int i = 1; i < ROOM_PLAYERS_MAX; i++)
        (void)server_harness_join("Bee");
    server_harness_hang_up(racer);
    ck_assert_int_eq(server_harness_join("Cat")->heard[CLIENT_REFUSED], 1);
    expect_at_the_wheel(arrive(false), car);
    server_harness_close();
}
END_TEST

#ifdef __linux__
/* Runs 'hairpin join' twice at one terminal, with a line of input between. */
static PtyHarness *start_twice(void)
{
    return pty_harness_start(
        (PtyHarnessSetup){0},
        WORDS("sh", "-c", "\"$0\" join; echo Left; read -r line; \"$0\" join", child_hairpin()));
}

START_TEST(two_who_both_leave_are_told_apart_by_their_terminals)
{
    const Server *const server = server_harness_open();
    (void)server_harness_join("Bee");
    Room *const room = server->rooms.items[0];
    PtyHarness *rigs[2];
    for (int i = 0; i < COUNT_OF(rigs); i++) {
        rigs[i] = start_twice();
        SERVE_UNTIL(rigs[i], pty_harness_shows(rigs[i], IN_LOBBY) && room->players == 2 + i);
        room->members[1 + i].points = 10 + i;
    }
    for (int i = 0; i < COUNT_OF(rigs); i++) {
        pty_harness_tap(rigs[(i + _i) % 2], 'q');
        SERVE_UNTIL(rigs[i],
                    pty_harness_shows(rigs[(i + _i) % 2], "Left") && room->players == 2 - i);
    }
    for (int i = 0; i < COUNT_OF(rigs); i++) {
        pty_harness_send(rigs[1 - i], "\n");
        SERVE_UNTIL(rigs[1 - i], room->players == 2 + i);
        ck_assert_int_eq(server->peers[1 + i]->member->points, 11 - i);
    }
    server_harness_close();
    for (int i = 0; i < COUNT_OF(rigs); i++)
        pty_harness_close(rigs[i]);
}
END_TEST
#endif

/* The harness steps the server as fast as it can, and a terminal takes real seconds to count as
 * silent. Without this pause the race could be over by then. */
static bool falls_silent_in_real_time(const Peer *peer)
{
    pty_harness_run(1.0 / SPORT_STEPS_PER_SECOND);
    return peer->terminal_silent;
}

START_TEST(plain_join_keeps_its_car_through_the_menu_and_gives_it_up_when_its_link_freezes)
{
    const Server *const server = server_harness_open();
    PtyHarness *const racer = pty_harness_start((PtyHarnessSetup){.kind.kitty = true},
                                                HAIRPIN("join", "--players", "1", "--laps", "9"));
    SERVE_UNTIL(racer, pty_harness_shows(racer, IN_RACE) &&
                           server->rooms.items[0]->heat.now.race.tick > 0);
    expect_protocol(racer);
    const Member *const member = server->peers[0]->member;
    const int car = member->car;
    const bool *const stand_in = &server->rooms.items[0]->heat.now.stand_ins[car];
    PtyHarness *const spectator = pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("join"));
    SERVE_UNTIL(spectator, pty_harness_shows(spectator, "Watching"));
    pty_harness_tap(racer, 'p');
    SERVE_UNTIL(racer, *stand_in && pty_harness_shows(racer, "The race goes on"));
    pty_harness_tap(racer, 'p');
    SERVE_UNTIL(racer, !*stand_in);
    ck_assert_int_eq(member->car, car);

    racer->deaf = true;
    SERVE_UNTIL(racer, falls_silent_in_real_time(server->peers[0]));
    PtyHarness *const back = pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("join"));
    SERVE_UNTIL(back, member->car == NO_CAR);
    ck_assert_int_eq(server->peers[2]->member->car, car);
    server_harness_close();
    pty_harness_close(racer);
    pty_harness_close(spectator);
    pty_harness_close(back);
}
END_TEST

RUNNER_SUITE(namesakes_suite)
{
    const RunnerTest tests[] = {
        {a_spectator_never_gets_the_car_of_a_racer_who_looks_away, 2 * ABSENCE_COUNT},
        {one_who_comes_during_an_absence_gets_the_car_only_if_it_is_out_of_touch, ABSENCE_COUNT},
        {a_dropped_racers_car_waits_for_them_and_not_for_the_spectator, 1},
        {an_autopilot_takes_over_a_dropped_racers_car_only_at_their_terminal, COUNT_OF(RETURNS)},
        {points_stay_with_the_connection_that_won_them, 1},
        {points_follow_one_who_returns_before_their_frozen_connection_is_given_up, 1},
        {a_dropped_racers_place_in_a_full_room_is_kept, 1},
#ifdef __linux__
        {two_who_both_leave_are_told_apart_by_their_terminals, 2},
#endif
        {plain_join_keeps_its_car_through_the_menu_and_gives_it_up_when_its_link_freezes, 1},
        {NULL, 0},
    };
    return runner_suite("namesakes", tests);
}
