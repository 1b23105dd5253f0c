/* What a room can race: the formats, items, vehicles, cups, and tracks from anywhere. */
#include "os/folder.h"
#include "support/runner.h"
#include "support/server_harness.h"
#include "workshop/allowance.h"
#include "workshop/generate/generate.h"

/* A flat loop, with sides of so many metres, and any more lines. */
static Source square(const char *name, int side, const char *more)
{
    const char *const text =
        scratch_format("hairpin-track 1\nname %s\npoint 60 0 16\npoint %d 0 16 30\npoint %d %d 16 "
                       "30\npoint 0 %d 16 30\npoint 0 0 16 30\n%s",
                       name, side, side, side, side, more);
    return (Source){name, text, strlen(text)};
}

static Wishes wishes_for(Vote vote)
{
    Wishes wishes = server_harness_wishes(DOUGHNUT, 1);
    wishes.vote = vote;
    return wishes;
}

static void vote_for_own(TestClient *player, Source text)
{
    client_send_track(&player->client, text);
    client_wish(&player->client, wishes_for(vote_for_file(text)));
}

static void start_both(TestClient *one, TestClient *other)
{
    one->drives = other->drives = true;
    client_ready(&other->client, true);
    server_harness_start(one);
}

static void expect_ending_of(const Race *real, const Race *seen)
{
    for (int car = 0; car < RACE_RACERS_MAX; car++) {
        const Racer *const a = &real->racers[car];
        const Racer *const b = &seen->racers[car];
        ck_assert(!race_still_racing(b) && a->vehicle == b->vehicle && a->place == b->place);
        ck_assert(a->score == b->score && a->out_time == b->out_time &&
                  a->finish_time == b->finish_time);
    }
}

START_TEST(each_format_is_raced_in_reverse_with_items_and_each_players_vehicle)
{
    const Server *const server = server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    TestClient *const bee = server_harness_join("Bee");
    Wishes wishes = server_harness_wishes(DOUGHNUT, 0);
    wishes.vehicle = vehicle_index(&formula_vehicle);
    client_wish(&bee->client, wishes);
    wishes.vehicle = vehicle_index(&kart_vehicle);
    wishes.rules =
        (RoomRules){(RaceFormat)_i, _i == FORMAT_KNOCKOUT ? 0 : 2, DIFFICULTY_EASY, true, true};
    client_wish(&ant->client, wishes);
    start_both(ant, bee);
    const Race *const race = &bee->client.now.race;
    ck_assert(race->format == (RaceFormat)_i && race->items && race->track->reversed);
    ck_assert_int_eq(race->laps, _i == FORMAT_KNOCKOUT ? RACE_RACERS_MAX - 1 : 2);
    ck_assert(server_harness_racer(ant)->vehicle == &kart_vehicle &&
              server_harness_racer(bee)->vehicle == &formula_vehicle);
    ck_assert(race->racers[0].vehicle != race->racers[1].vehicle);
    if (race_spec_format(race->format)->has_clock)
        ck_assert_int_eq(
            race->allowance,
            greater_int(
                allowance_for(race->track, &kart_vehicle, race->format, DIFFICULTY_EASY),
                allowance_for(race->track, &formula_vehicle, race->format, DIFFICULTY_EASY)));
    PLAY_UNTIL(bee->client.has_results);
    expect_ending_of(&server->rooms.items[0]->heat.now.race, &bee->client.ending.race);
    ck_assert_int_gt(bee->client.prizes[bee->client.lineup.yours].points, 0);
    server_harness_close();
}
END_TEST

START_TEST(a_player_uses_an_item_with_one_tap)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    Client *const client = &ant->client;
    Wishes wishes = server_harness_wishes(DOUGHNUT, PLAN_LAPS_MAX);
    wishes.rules.items = true;
    client_wish(client, wishes);
    ant->drives = true;
    server_harness_start(ant);
    const ItemState *const state = &client->now.race.kit.state;
    const ItemHand *const hand = &state->hands[client->lineup.yours];
    PLAY_UNTIL(hand->held == ITEM_SHIELD || hand->held == ITEM_OIL || hand->held == ITEM_TURBO);
    const ItemKind held = hand->held;
    ant->drives = false;
    server_harness_step();
    client_drive(client, (Controls){.item = true}, false);
    client_drive(client, (Controls){0}, false);
    server_harness_step();
    ck_assert(hand->held != held && item_state_find(state, held, client->lineup.yours) != NULL);
    server_harness_close();
}
END_TEST

START_TEST(only_a_circuit_without_items_sets_records)
{
    static const RoomRules rules[] = {{FORMAT_CIRCUIT, 1, DIFFICULTY_EASY, true, false},
                                      {FORMAT_DRIFT, 1, DIFFICULTY_EASY, false, false},
                                      {FORMAT_CIRCUIT, 1, DIFFICULTY_EASY, false, false}};
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    ant->drives = true;
    for (int i = 0; i < COUNT_OF(rules); i++) {
        Wishes wishes = server_harness_wishes(DOUGHNUT, 1);
        wishes.rules = rules[i];
        client_wish(&ant->client, wishes);
        server_harness_start(ant);
        PLAY_UNTIL(ant->client.has_results);
        ck_assert_int_gt(ant->client.ending.race.racers[ant->client.lineup.yours].best_lap, 0);
        ck_assert_int_eq(ant->client.prizes[ant->client.lineup.yours].board_place,
                         i == COUNT_OF(rules) - 1);
    }
    server_harness_close();
}
END_TEST

START_TEST(a_cup_runs_its_four_races_under_its_first_rules_and_adds_up)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    const Client *const client = &ant->client;
    Wishes wishes = wishes_for((Vote){VOTE_CUP, 0});
    client_wish(&ant->client, wishes);
    ant->drives = true;
    server_harness_start(ant);
    wishes.rules.laps = 2;
    client_wish(&ant->client, wishes);
    int points = 0;
    for (int race = 0; race < BUILTIN_CUP_RACES; race++) {
        PLAY_UNTIL(ant->heard[CLIENT_RESULTS] > race);
        ck_assert_str_eq(client->track.builtin, builtin_cup(0)->tracks[race]);
        ck_assert(client->lineup.programme.cup_race == race && client->ending.race.laps == 1);
        points += client->prizes[client->lineup.yours].points;
        ck_assert_int_eq(client->prizes[client->lineup.yours].total, points);
    }
    int all = 0;
    ck_assert_int_eq(client->cup.count, RACE_RACERS_MAX);
    for (int i = 0; i < client->cup.count; i++) {
        const CupEntrant *const entrant = &client->cup.entrants[i];
        ck_assert(i == 0 || entrant->points <= entrant[-1].points);
        ck_assert(!entrant->person || entrant->points == points);
        all += entrant->points;
    }
    const int at_stake = BUILTIN_CUP_RACES * (10 + 8 + 6 + 5 + 4 + 3 + 2 + 1);
    ck_assert_int_eq(all, at_stake);
    server_harness_run(2 * ROOM_START_SECONDS);
    ck_assert(!client->room.racing && client->room.next.cup_race == 0 &&
              client->room.next.rules.laps == 2);
    server_harness_close();
}
END_TEST

START_TEST(only_those_in_a_cup_can_vote_it_off_and_a_closing_server_stops_it)
{
    Server *const server = server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    const RoomView *const room = &ant->client.room;
    client_wish(&ant->client, wishes_for((Vote){VOTE_CUP, 0}));
    ant->drives = true;
    server_harness_start(ant);
    (void)server_harness_join("Bee");
    (void)server_harness_join("Cat");
    ck_assert(room->next.cup == 0 && room->next.cup_race == 1);
    client_wish(&ant->client, server_harness_wishes(0, 1));
    server_harness_step();
    ck_assert(room->next.cup == NO_CHOICE && room->next.track.number == DOUGHNUT);
    client_wish(&ant->client, wishes_for((Vote){0}));
    server->rooms.closing = true;
    PLAY_UNTIL(ant->client.has_results);
    server_harness_run(2 * ROOM_START_SECONDS);
    ck_assert(room->next.cup_race == 1 && room->closing && room->starts_in == 0);
    ck_assert_int_eq(ant->heard[CLIENT_GRID], 1);
    server_harness_close();
}
END_TEST

START_TEST(a_days_track_is_raced_and_a_day_that_is_none_is_malformed)
{
    enum { DAY = 20260314 };
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    client_wish(&ant->client, wishes_for((Vote){VOTE_DAILY, DAY}));
    server_harness_start(ant);
    Track track = generate_daily(DAY);
    ck_assert(ant->client.track.fingerprint == track.fingerprint);
    ck_assert_str_eq(ant->client.room.players[0].vote.text, "2026-03-14");
    track_free(&track);
    client_wish(&ant->client, wishes_for((Vote){VOTE_DAILY, 20260231}));
    PLAY_UNTIL(ant->client.lost);
    EXPECT_IN(ant->client.said.text, "malformed");
    server_harness_close();
}
END_TEST

START_TEST(the_hosts_tracks_are_offered_and_its_faulty_ones_reported)
{
    Error error;
    ck_assert(folder_make(scratch_path("data/hairpin/more"), &error));
    (void)scratch_write("data/hairpin/host", "hairpin-host 1\ntracks = more\n");
    (void)scratch_write("data/hairpin/more/Yard.TRACK", square("Back Yard", 150, "").bytes);
    (void)scratch_write("data/hairpin/more/broken.track", "hairpin-track 1\npoint x\n");
    (void)scratch_write("data/hairpin/more/README", "Not a track.\n");
    (void)scratch_write("data/hairpin/more/oval.csv",
                        "x,y\n0,0\n200,0\n260,60\n200,120\n0,120\n-60,60\n");
    (void)server_harness_open();
    size_t place = 0;
    const char *const report = store_next_report(server_harness_store(), &place);
    EXPECT_IN(report, "broken.track is not offered: broken.track:2:");
    ck_assert_ptr_null(store_next_report(server_harness_store(), &place));
    TestClient *const ant = server_harness_join("Ant");
    PLAY_UNTIL(ant->client.has_host_tracks);
    const HostTracks *const hosted = &ant->client.host_tracks;
    ck_assert(hosted->count == 2 && host_tracks_named(hosted, "oval") != NULL);
    ck_assert_ptr_eq(host_tracks_named(hosted, "yard"), host_tracks_named(hosted, "back yard"));
    client_wish(&ant->client, wishes_for(host_tracks_named(hosted, "yard")->vote));
    server_harness_start(ant);
    ck_assert_str_eq(ant->client.track.info.name, "Back Yard");
    server_harness_close();
}
END_TEST

static const char *padding(size_t size)
{
    static char comments[VOTE_TEXT_MAX + 1];
    for (size_t i = 0; i < size; i++)
        comments[i] = i % 64 == 63 ? '\n' : '#';
    comments[size] = '\0';
    return comments;
}

START_TEST(a_players_track_of_the_greatest_size_reaches_everyone_and_outlasts_its_sender)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    TestClient *const bee = server_harness_join("Bee");
    const Source text = square("Mine", 150, padding(VOTE_TEXT_MAX - square("Mine", 150, "").size));
    vote_for_own(ant, text);
    start_both(ant, bee);
    ck_assert_str_eq(bee->client.track.info.name, "Mine");
    ck_assert_str_eq(bee->client.room.players[0].vote.text, "Mine");
    ck_assert_uint_eq(bee->client.next_text.size, VOTE_TEXT_MAX);
    server_harness_hang_up(ant);
    const TestClient *const late = server_harness_join("Late");
    PLAY_UNTIL(late->client.has_results);
    ck_assert(late->client.track.fingerprint == bee->client.track.fingerprint);
    ck_assert_int_gt(late->client.ending.race.racers[bee->client.lineup.yours].finish_time, 0);
    ck_assert_int_eq(late->client.room.next.track.kind, VOTE_BUILTIN);
    server_harness_close();
}
END_TEST

START_TEST(a_track_past_a_limit_is_refused_with_the_reason_and_gets_no_vote)
{
    const struct {
        Source text;
        const char *reason;
    } cases[] = {
        {square("Big", 150, padding(VOTE_TEXT_MAX)), "a room takes at most 49152"},
        {square("Long", 2600, ""), "a room takes at most 10000 m"},
        {square("Blocked", 150, "rock 150 75 14\n"), "bots cannot race Blocked"},
        {square("Odd", 150, "\033[2J\n"), "the track:8: "},
        {builtin_source(builtin_first(BUILTIN_AIR)), "is an air course"},
    };
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        vote_for_own(ant, cases[i].text);
        PLAY_UNTIL(ant->heard[CLIENT_TRACK_REFUSED] > i);
        EXPECT_IN(ant->client.said.text, cases[i].reason);
        ck_assert_ptr_null(strchr(ant->client.said.text, '\033'));
        ck_assert_int_eq(ant->client.room.next.track.kind, VOTE_BUILTIN);
    }
    server_harness_start(ant);
    server_harness_close();
}
END_TEST

START_TEST(a_slow_track_holds_up_neither_the_steps_nor_the_start_of_another_room)
{
    const Server *const server = server_harness_open();
    TestClient *const slow = server_harness_join("Slow");
    TestClient *const quick = server_harness_enter(client_hello("Quick", NULL, false), "other");
    const Source text = square("Long", 2400, "");
    Wishes wishes = wishes_for(vote_for_file(text));
    wishes.rules.format = FORMAT_CHECKPOINT;
    client_send_track(&slow->client, text);
    client_wish(&slow->client, wishes);
    PLAY_UNTIL(slow->client.room.next.track.kind == VOTE_FILE);
    server_harness_hasten();
    client_ready(&slow->client, true);
    const Loader *const loader = &server->rooms.items[0]->loader;
    PLAY_UNTIL(loader->course != NULL);
    client_ready(&quick->client, true);
    while (worker_busy(&loader->worker) && !client_is_racing(&quick->client))
        server_harness_step();
    server_harness_run(1);
    ck_assert(client_is_racing(&quick->client) && worker_busy(&loader->worker));
    ck_assert_int_eq(quick->heard[CLIENT_STEP], SPORT_STEPS_PER_SECOND);
    server_harness_close();
}
END_TEST

RUNNER_SUITE(votes_suite)
{
    return runner_suite(
        "votes",
        (const RunnerTest[]){
            {each_format_is_raced_in_reverse_with_items_and_each_players_vehicle, FORMAT_TRIAL},
            {a_player_uses_an_item_with_one_tap, 1},
            {only_a_circuit_without_items_sets_records, 1},
            {a_cup_runs_its_four_races_under_its_first_rules_and_adds_up, 1},
            {only_those_in_a_cup_can_vote_it_off_and_a_closing_server_stops_it, 1},
            {a_days_track_is_raced_and_a_day_that_is_none_is_malformed, 1},
            {the_hosts_tracks_are_offered_and_its_faulty_ones_reported, 1},
            {a_players_track_of_the_greatest_size_reaches_everyone_and_outlasts_its_sender, 1},
            {a_track_past_a_limit_is_refused_with_the_reason_and_gets_no_vote, 1},
            {a_slow_track_holds_up_neither_the_steps_nor_the_start_of_another_room, 1},
            {NULL, 0}});
}
