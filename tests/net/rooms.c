/* The life of a room, in simulated time. */
#include "support/runner.h"
#include "support/server_harness.h"

static bool has_stand_in(const TestClient *watcher, int car)
{
    return watcher->client.now.stand_ins[car];
}

START_TEST(votes_pick_the_track_and_the_first_player_sets_the_rules)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    TestClient *const bee = server_harness_join("Bee");
    TestClient *const cat = server_harness_join("Cat");
    const Programme *const next = &cat->client.room.next;
    Wishes wishes = server_harness_wishes(0, 7);
    wishes.rules.difficulty = DIFFICULTY_HARD;
    client_wish(&ant->client, wishes);
    client_wish(&bee->client, server_harness_wishes(2, 5));
    server_harness_step();
    ck_assert(next->track.number == 0 && next->rules.laps == 7 &&
              next->rules.difficulty == DIFFICULTY_HARD);
    wishes = server_harness_wishes(2, 0);
    client_wish(&cat->client, wishes);
    server_harness_step();
    ck_assert(next->track.number == 2 && next->rules.laps == 7);
    server_harness_hang_up(ant);
    ck_assert(cat->client.room.count == 2 && cat->client.room.you == 1 && next->rules.laps == 5);

    wishes.players = 3;
    client_wish(&cat->client, wishes);
    client_ready(&cat->client, true);
    server_harness_run(2 * ROOM_START_SECONDS);
    ck_assert(!cat->client.room.racing && cat->client.room.starts_in == 0);
    (void)server_harness_join("Doe");
    ck_assert_int_eq(cat->client.room.starts_in, ROOM_START_SECONDS);
    server_harness_close();
}
END_TEST

START_TEST(an_idle_player_blocks_neither_the_start_nor_the_finish)
{
    (void)server_harness_open();
    TestClient *const asleep = server_harness_join("Asleep");
    TestClient *const dozer = server_harness_join("Dozer");
    TestClient *const fidget = server_harness_join("Fidget");
    client_ready(&dozer->client, true);
    client_ready(&fidget->client, true);
    server_harness_run(ROOM_START_SECONDS - 1);
    ck_assert(!asleep->client.room.racing && asleep->client.room.starts_in > 0);
    server_harness_run(1.1);
    ck_assert(asleep->client.has_race && asleep->client.lineup.yours == NO_CAR);

    const Race *const race = &asleep->client.now.race;
    for (int brake = 1; !asleep->client.has_results && race->tick < 10000; brake = brake % 2 + 1) {
        client_drive(&fidget->client, (Controls){.brake = (int8_t)brake}, false);
        server_harness_step();
    }
    const Racer *const racers = asleep->client.ending.race.racers;
    ck_assert(asleep->client.has_results);
    ck_assert_int_gt(racers[dozer->client.lineup.yours].finish_time, 0);
    ck_assert_int_eq(racers[fidget->client.lineup.yours].finish_time, 0);
    ck_assert(race->tick < 2 * HEAT_GRACE_STEPS);
    ck_assert(asleep->client.room.players[1].points == 0 &&
              asleep->client.room.players[2].points == 0);
    server_harness_close();
}
END_TEST

START_TEST(a_latecomer_watches_and_then_races_and_points_add_up)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    ant->drives = true;
    server_harness_start(ant);
    server_harness_run(5);
    TestClient *const late = server_harness_join("Late");
    late->drives = true;
    ck_assert(late->client.has_race && !client_is_racing(&late->client));
    ck_assert_int_eq(late->client.now.race.tick, ant->client.now.race.tick);
    PLAY_UNTIL(late->client.has_results);
    for (int car = 0; car < RACE_RACERS_MAX; car++) {
        const int time = late->client.ending.race.racers[car].finish_time;
        ck_assert(time > 0 && time == ant->client.ending.race.racers[car].finish_time);
        ck_assert(late->client.lineup.people[car] == (car == ant->client.lineup.yours));
    }
    const int first = ant->client.prizes[ant->client.lineup.yours].points;
    ck_assert_int_gt(first, 0);

    server_harness_start(ant);
    ck_assert(client_is_racing(&late->client));
    ck_assert_int_gt(ant->client.lineup.yours, late->client.lineup.yours);
    PLAY_UNTIL(ant->client.has_results);
    const Prize prize = ant->client.prizes[ant->client.lineup.yours];
    ck_assert(prize.points > 0 && prize.total == first + prize.points);
    server_harness_hang_up(ant);
    ck_assert_int_eq(server_harness_join("Ant")->client.room.players[1].points, prize.total);
    server_harness_close();
}
END_TEST

START_TEST(a_bot_drives_for_one_who_drops_until_they_return)
{
    const Server *const server = server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    server_harness_start(ant);
    const int car = ant->client.lineup.yours;
    server_harness_hang_up(ant);
    server_harness_run(5);
    TestClient *const bee = server_harness_join("Bee");
    ck_assert(bee->client.lineup.yours == NO_CAR && has_stand_in(bee, car));
    ck_assert_double_gt(bee->client.now.race.racers[car].progress.distance, 10);

    TestClient *const back = server_harness_join("Ant");
    ck_assert_int_eq(back->client.lineup.yours, car);
    client_drive(&back->client, (Controls){.brake = 77, .steer = -33}, false);
    server_harness_step();
    ck_assert(!has_stand_in(bee, car));
    ck_assert(server_harness_racer(back)->controls.brake == 77 &&
              server_harness_racer(back)->controls.steer == -33);

    /* A rescue is not lost if it is let go of before the step. */
    client_drive(&back->client, (Controls){.rescue = true}, false);
    client_drive(&back->client, (Controls){0}, false);
    server_harness_step();
    ck_assert_int_gt(server_harness_racer(back)->held_steps, 0);
    server_harness_hang_up(back);
    server_harness_hang_up(bee);
    server_harness_run(ROOM_LINGER_SECONDS);
    ck_assert(server_is_empty(server));
    server_harness_close();
}
END_TEST

START_TEST(a_long_race_that_nobody_drives_gives_way)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    client_wish(&ant->client, server_harness_wishes(DOUGHNUT, PLAN_LAPS_MAX));
    server_harness_start(ant);
    server_harness_run(2 * ROOM_LINGER_SECONDS);
    ck_assert(client_is_racing(&ant->client));
    const TestClient *const bee = server_harness_join("Bee");
    server_harness_run(ROOM_REST_SECONDS + ROOM_START_SECONDS + 1);
    ck_assert(ant->heard[CLIENT_RESULTS] == 1 && client_is_racing(&bee->client));
    server_harness_close();
}
END_TEST

START_TEST(a_guest_gets_the_car_from_their_own_frozen_connection)
{
    (void)server_harness_open();
    const Hello hello = client_hello("Ant", &(Digest){"a"}, false);
    TestClient *const frozen = server_harness_enter(hello, "lobby");
    frozen->drives = true;
    server_harness_start(frozen);
    const int car = frozen->client.lineup.yours;
    TestClient *const namesake =
        server_harness_enter(client_hello("Ant", &(Digest){"b"}, false), "lobby");
    TestClient *const again = server_harness_enter(hello, "lobby");
    server_harness_run(1);
    ck_assert_int_eq(again->client.lineup.yours, NO_CAR);
    frozen->deaf = true;
    server_harness_run(3);
    ck_assert(again->client.lineup.yours == car && namesake->client.lineup.yours == NO_CAR);
    ck_assert_str_eq(again->client.room.players[again->client.room.you].name, "Ant");
    ck_assert(!has_stand_in(again, car));
    server_harness_close();
}
END_TEST

START_TEST(the_ninth_player_races_next_and_names_stay_apart)
{
    (void)server_harness_open();
    TestClient *players[RACE_RACERS_MAX + 1];
    for (int i = 0; i < COUNT_OF(players); i++)
        players[i] = server_harness_join(i > 0 ? "Twin" : " \033[2J\a\xc2\x9b\xe2\x80\xa8");
    const RoomView *const room = &players[0]->client.room;
    ck_assert_str_eq(room->players[0].name, "?[2J???");
    ck_assert_str_eq(room->players[1].name, "Twin");
    ck_assert_str_eq(room->players[8].name, "Twin 8");
    for (int race = 0; race < 2; race++) {
        for (int i = 0; i < COUNT_OF(players); i++)
            client_ready(&players[i]->client, true);
        server_harness_start(players[0]);
        for (int i = 0; i < COUNT_OF(players); i++)
            ck_assert(client_is_racing(&players[i]->client) == (i != RACE_RACERS_MAX - race));
        PLAY_UNTIL(players[0]->client.has_results);
    }
    server_harness_close();
}
END_TEST

static void expect_finish_without_points(TestClient *player)
{
    PLAY_UNTIL(player->client.has_results);
    const int car = player->client.lineup.yours;
    ck_assert_int_gt(player->client.ending.race.racers[car].finish_time, 0);
    ck_assert_int_eq(player->client.prizes[car].total, 0);
}

START_TEST(an_autopilot_wins_no_points_from_the_start_or_by_taking_over)
{
    (void)server_harness_open();
    server_harness_use_terminal(1);
    const bool takes_over = _i == 1;
    TestClient *ant = server_harness_enter(client_hello("Ant", NULL, !takes_over), "lobby");
    ant->drives = true;
    server_harness_start(ant);
    if (takes_over) {
        server_harness_run(2);
        server_harness_hang_up(ant);
        ant = server_harness_enter(client_hello("Ant", NULL, true), "lobby");
        ant->drives = true;
        ck_assert(client_is_racing(&ant->client));
    }
    expect_finish_without_points(ant);
    server_harness_close();
}
END_TEST

START_TEST(time_spent_standing_at_the_wheel_does_not_outweigh_a_bots_lap)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    server_harness_start(ant);
    for (int steer = 1; ant->client.now.race.tick < HEAT_GRACE_STEPS * 3 / 4;
         steer = steer % 2 + 1) {
        client_drive(&ant->client, (Controls){.steer = (int8_t)steer}, false);
        server_harness_step();
    }
    client_drive(&ant->client, (Controls){0}, true);
    expect_finish_without_points(ant);
    server_harness_close();
}
END_TEST

RUNNER_SUITE(rooms_suite)
{
    return runner_suite(
        "rooms",
        (const RunnerTest[]){{votes_pick_the_track_and_the_first_player_sets_the_rules, 1},
                             {an_idle_player_blocks_neither_the_start_nor_the_finish, 1},
                             {a_latecomer_watches_and_then_races_and_points_add_up, 1},
                             {a_bot_drives_for_one_who_drops_until_they_return, 1},
                             {a_guest_gets_the_car_from_their_own_frozen_connection, 1},
                             {the_ninth_player_races_next_and_names_stay_apart, 1},
                             {a_long_race_that_nobody_drives_gives_way, 1},
                             {an_autopilot_wins_no_points_from_the_start_or_by_taking_over, 2},
                             {time_spent_standing_at_the_wheel_does_not_outweigh_a_bots_lap, 1},
                             {NULL, 0}});
}
