/* Taps of drift and boost on their way through the server, and the vehicles that it races. */
#include "support/fixture.h"
#include "support/runner.h"
#include "support/server_harness.h"

/* The taps that the server's steps have counted, in order: 'd' for drift and 'b' for boost. */
typedef struct {
    char text[1024];
    int count;
    Controls before;
} TapLog;

static void note(TapLog *log, Controls now)
{
    REQUIRE(log->count + 2 < (int)sizeof log->text, "too many taps");
    if (now.drift && !log->before.drift)
        log->text[log->count++] = 'd';
    if (now.boost && !log->before.boost)
        log->text[log->count++] = 'b';
    log->before = now;
}

static TestClient *start_racing(void)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    server_harness_start(ant);
    PLAY_UNTIL(ant->client.now.race.tick > START_LAST_TICK);
    ant->deaf = true;
    return ant;
}

/* Takes in one more of the server's steps, if one has come. */
static bool hear_step(TestClient *player, TapLog *log)
{
    for (ClientNews news;
         (news = client_news(&player->client, player->client.heard_at)) != CLIENT_NOTHING;) {
        REQUIRE(news != CLIENT_LOST, "%s", player->client.said.text);
        if (news == CLIENT_STEP) {
            note(log, server_harness_racer(player)->controls);
            return true;
        }
    }
    return false;
}

/* Asks for a step's controls as a screen does: again at each key, with the same taps. The server
 * may step in between. */
static void ask_for_step(TestClient *player, Controls controls, Rng *rng, int *steps_ahead)
{
    for (int keys = 1 + rng_below(rng, 6); keys > 0; keys--) {
        controls.steer = (int8_t)rng_below(rng, 20);
        client_drive(&player->client, controls, false);
        if (*steps_ahead < 5 && rng_below(rng, 3) == 0) {
            server_harness_step();
            ++*steps_ahead;
        }
    }
}

START_TEST(a_tap_is_never_lost_or_doubled_however_the_client_lags)
{
    enum { STEPS = 400, SETTLING = 20 };
    TestClient *const ant = start_racing();
    Rng rng = {(uint64_t)_i + 1};
    TapLog made = {0};
    TapLog counted = {0};
    for (int step = 0, ahead = 0; step < STEPS + SETTLING; step++, ahead--) {
        const int key = step < STEPS ? rng_below(&rng, 12) : -1;
        const Controls controls = {.throttle = 30, .drift = key == 0, .boost = key == 1};
        note(&made, controls);
        ask_for_step(ant, controls, &rng, &ahead);
        for (; !hear_step(ant, &counted); ahead++)
            server_harness_step();
    }
    ck_assert_int_gt(made.count, 30);
    ck_assert_str_eq(counted.text, made.text);
    server_harness_close();
}
END_TEST

START_TEST(taps_that_arrive_together_count_in_turn)
{
    TapQueue queue = {0};
    TapLog counted = {0};
    for (const char *tap = "bddbb"; *tap != '\0'; tap++)
        tap_queue_add(&queue, (Controls){.drift = *tap == 'd', .boost = *tap == 'b'});
    for (int step = 0; step < 4 * TAP_QUEUE_MAX; step++)
        note(&counted, tap_queue_take(&queue, (Controls){.drift = true}));
    ck_assert_str_eq(counted.text, "ddbb");
}
END_TEST

START_TEST(a_room_races_any_vehicle_at_any_difficulty_with_drifts)
{
    static const Vehicle *const vehicles[] = {&kart_vehicle, &rally_vehicle, &formula_vehicle};
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    Wishes wishes = server_harness_wishes(DOUGHNUT, 1);
    wishes.vehicle = vehicle_index(vehicles[_i]);
    wishes.rules.difficulty = (Difficulty)(DIFFICULTY_HARD + _i);
    client_wish(&ant->client, wishes);
    ant->drives = true;
    server_harness_start(ant);
    ck_assert_ptr_eq(server_harness_racer(ant)->vehicle, vehicles[_i]);
    ck_assert_int_eq(ant->client.lineup.programme.rules.difficulty, DIFFICULTY_HARD + _i);
    PLAY_UNTIL(server_harness_racer(ant)->body.drift.side != 0);
    PLAY_UNTIL(ant->client.has_results);
    ck_assert_int_eq(ant->client.prizes[ant->client.lineup.yours].board_place, 1);
    server_harness_close();
}
END_TEST

RUNNER_SUITE(taps_suite)
{
    const RunnerTest tests[] = {{a_tap_is_never_lost_or_doubled_however_the_client_lags, 3},
                                {taps_that_arrive_together_count_in_turn, 1},
                                {a_room_races_any_vehicle_at_any_difficulty_with_drifts, 3},
                                {NULL, 0}};
    return runner_suite("taps", tests);
}
