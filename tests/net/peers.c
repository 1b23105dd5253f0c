/* Clients that break the rules, and the server's limits. */
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/runner.h"
#include "support/server_harness.h"

static void expect_dropped(TestClient *player, const char *reason)
{
    player->deaf = false;
    PLAY_UNTIL(player->client.lost);
    EXPECT_IN(player->client.said.text, reason);
}

static void send_raw(TestClient *player, const char *bytes, size_t size)
{
    buffer_add(&player->client.channel.out, bytes, size);
    channel_flush(&player->client.channel);
}

static Channel connect_bare(void)
{
    Error error;
    const Channel channel = {.fd = socket_connect(server_harness_socket(), &error)};
    ck_assert_int_ge(channel.fd, 0);
    return channel;
}

static void expect_goodbye(Channel *channel, const char *reason)
{
    PLAY_UNTIL(!channel_receive(channel) && channel->ended);
    Message message;
    char text[MESSAGE_TEXT_SIZE];
    ck_assert_int_eq(channel_take(channel, MESSAGE_TO_CLIENT_MAX, &message), CHANNEL_MESSAGE);
    ck_assert_int_eq(message.kind, MESSAGE_GOODBYE);
    codec_text(&message.body, text, sizeof text);
    EXPECT_IN(text, reason);
    channel_close(channel);
}

START_TEST(a_wrong_hello_is_told_what_is_wrong)
{
    (void)server_harness_open();
    Hello hello = client_hello("Ant", NULL, false);
    hello.edition++;
    expect_dropped(server_harness_greet(hello), "another version of hairpin");
    hello.version = 99;
    expect_dropped(server_harness_greet(hello), "another version of hairpin");
    expect_dropped(server_harness_greet(client_hello("  ", NULL, false)), "no name");
    expect_dropped(server_harness_greet(client_hello("\u200b", NULL, false)),
                   "no name that can be seen");
    expect_dropped(server_harness_greet(client_hello("\u3164 \u0301", &(Digest){"a"}, false)),
                   "no name that can be seen");
    ck_assert_str_eq(server_harness_join("\u2800\u00a0 Ant")->client.room.players[0].name, "Ant");

    Channel hasty = connect_bare();
    channel_send_text(&hasty, MESSAGE_ENTER, "lobby");
    channel_flush(&hasty);
    expect_goodbye(&hasty, "did not begin with hairpin's hello");
    Channel mute = connect_bare();
    expect_goodbye(&mute, "did not say hello for 10 seconds");
    server_harness_close();
}
END_TEST

static void send_garbage(void)
{
    static const struct {
        const char *bytes;
        size_t size;
        const char *reason;
    } garbage[] = {
        {"\1\xf0", 2, "not from 1 to 61440 bytes long"},
        {"\0\0", 2, "not from 1 to 61440 bytes long"},
        {"\1\0\x1f", 3, "unknown kind 31"},
        {"\2\0\7\0", 4, "malformed message of kind 7"},
        {"\3\0\x08\x7f\0", 5, "malformed message of kind 8"},
        {"\6\0\6\0\x7f\0\0\0", 8, "malformed message of kind 6"},
        {"\3\0\7\x7f\0", 5, "malformed message of kind 7"},
        {"\3\0\5\1\1", 5, "malformed message of kind 5"},
    };
    for (int i = 0; i < COUNT_OF(garbage); i++) {
        TestClient *const player = server_harness_join("Garbage");
        send_raw(player, garbage[i].bytes, garbage[i].size);
        expect_dropped(player, garbage[i].reason);
    }
    Rng rng = {1};
    for (int i = 0; i < 60; i++) {
        TestClient *const player = server_harness_join("Noise");
        for (int j = 0; j < 20; j++) {
            const Codec body = channel_begin(&player->client.channel,
                                             (MessageKind)(1 + rng_below(&rng, MESSAGE_SAY)));
            for (int left = rng_below(&rng, 8); left > 0; left--)
                pack_fixed(body.out, (uint64_t)rng_below(&rng, i % 2 == 0 ? 256 : 3), 1);
            channel_end(&player->client.channel);
        }
        expect_dropped(player, "dropped this client");
    }
}

START_TEST(bad_clients_are_dropped_while_the_race_goes_on)
{
    const Server *const server = server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    TestClient *const deaf = server_harness_join("Deaf");
    ant->drives = true;
    client_ready(&deaf->client, true);
    server_harness_start(ant);
    deaf->deaf = true;
    server_harness_run(SERVER_PATIENCE_SECONDS - 1);
    ck_assert(server->peer_count == 2 && ant->client.now.stand_ins[deaf->client.lineup.yours]);
    ck_assert_uint_lt(server->peers[1]->channel.out.size, 4096);
    server_harness_run(3);
    ck_assert_int_eq(server->peer_count, 1);

    TestClient *const flood = server_harness_join("Flood");
    for (int i = 0; i < 2 * SERVER_MESSAGES_AT_ONCE; i++)
        buffer_add(&flood->client.channel.out, "\2\0\5\0", 4);
    expect_dropped(flood, "more than 300 messages a second");
    send_garbage();
    PLAY_UNTIL(ant->client.has_results);
    ck_assert_int_eq(server->peer_count, 1);
    ck_assert_int_gt(server_harness_racer(ant)->finish_time, 0);
    ck_assert_int_eq(ant->heard[CLIENT_STEP], RACE_COUNTDOWN_STEPS + ant->client.now.race.tick);
    server_harness_close();
}
END_TEST

START_TEST(a_slow_reader_skips_steps_and_catches_up_whole)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    ant->drives = true;
    server_harness_start(ant);
    TestClient *const slow = server_harness_join("Slow");
    slow->deaf = true;
    server_harness_run(SERVER_PATIENCE_SECONDS - 2);
    slow->deaf = false;
    server_harness_run(0.2);
    ck_assert(slow->heard[CLIENT_STEP] < (SERVER_PATIENCE_SECONDS - 3) * SPORT_STEPS_PER_SECOND);
    ck_assert_int_eq(slow->client.now.race.tick, ant->client.now.race.tick);
    const int *const gates = slow->client.now.race.racers[ant->client.lineup.yours].gate_times;
    ck_assert_mem_eq(gates, server_harness_racer(ant)->gate_times,
                     RACE_GATE_HISTORY * sizeof *gates);
    server_harness_close();
}
END_TEST

START_TEST(rooms_players_and_keys_have_limits)
{
    (void)server_harness_open();
    const Hello guest = client_hello("Guest", &(Digest){"a"}, false);
    for (int i = 0; i < SERVER_PEERS_PER_KEY; i++)
        ck_assert(!server_harness_greet(guest)->client.lost);
    expect_dropped(server_harness_greet(guest), "its key is in use 4 times");
    for (int i = 0; i < ROOM_PLAYERS_MAX; i++)
        ck_assert(server_harness_join("Ant")->client.in_room);
    const TestClient *refused = server_harness_join("Ant");
    EXPECT_IN(refused->client.said.text, "room lobby is full");
    const Hello bee = client_hello("Bee", NULL, false);
    for (int i = 1; i < ROOMS_MAX; i++)
        ck_assert(server_harness_enter(bee, scratch_format("r%d", i))->client.in_room);
    refused = server_harness_enter(bee, "one-more");
    EXPECT_IN(refused->client.said.text, "limit of 64 rooms");
    PLAY_UNTIL(refused->client.rooms.count == ROOMS_MAX);
    ck_assert_int_eq(refused->client.rooms.rooms[0].players, ROOM_PLAYERS_MAX);
    server_harness_close();
}
END_TEST

START_TEST(a_full_server_says_so)
{
    struct rlimit files;
    ck_assert_int_eq(getrlimit(RLIMIT_NOFILE, &files), 0);
    files.rlim_cur = 2 * SERVER_PEERS_MAX + 64;
    if (setrlimit(RLIMIT_NOFILE, &files) != 0) {
        expect_skip("a process may not open enough files to fill a server");
        return;
    }
    const Server *const server = server_harness_open();
    for (int i = 0; i < SERVER_PEERS_MAX; i++) {
        (void)connect_bare();
        server_harness_step();
    }
    expect_dropped(server_harness_greet(client_hello("Ant", NULL, false)),
                   "full, with 512 clients");
    PLAY_UNTIL(server->peer_count == 0);
    server_harness_close();
}
END_TEST

/* Only root can connect as another account, so for others this checks the first half. */
START_TEST(the_kernel_says_whose_a_client_is)
{
    enum { OTHER_ACCOUNT = 65534 };
    const Server *const server = server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    ck_assert_uint_eq(server->peers[0]->caller.account, geteuid());
    server_harness_start(ant);
    server_harness_hang_up(ant);
    ck_assert(chmod(scratch_path(""), 0711) == 0 && chmod(scratch_path("hairpin"), 0711) == 0);
    Error error;
    const char *const path = server_harness_socket();
    if (geteuid() == 0 && seteuid(OTHER_ACCOUNT) == 0) {
        const int fd = socket_connect(path, &error);
        ck_assert(seteuid(0) == 0 && fd >= 0);
        client_close(&ant->client);
        client_start(&ant->client, fd, client_hello("Ant", NULL, false), 0);
        client_enter(&ant->client, (RoomName){"lobby"});
        ant->deaf = false;
        PLAY_UNTIL(ant->client.has_race);
        ck_assert_uint_eq(server->peers[0]->caller.account, OTHER_ACCOUNT);
        ck_assert_int_eq(ant->client.lineup.yours, NO_CAR);
    } else {
        runner_skip("only root can connect as a second account");
    }
    server_harness_close();
}
END_TEST

RUNNER_SUITE(peers_suite)
{
    return runner_suite("peers",
                        (const RunnerTest[]){{a_wrong_hello_is_told_what_is_wrong, 1},
                                             {bad_clients_are_dropped_while_the_race_goes_on, 1},
                                             {a_slow_reader_skips_steps_and_catches_up_whole, 1},
                                             {rooms_players_and_keys_have_limits, 1},
                                             {a_full_server_says_so, 1},
                                             {the_kernel_says_whose_a_client_is, 1},
                                             {NULL, 0}});
}
