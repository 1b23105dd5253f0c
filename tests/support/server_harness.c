#include "support/server_harness.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/folder.h"

static Server *server;
static TestClient *players[2 * ROOMS_MAX];
static int player_count;
static double now = 1;
static bool hasty;
static pid_t terminal;

void server_harness_require(bool ok, const char *awaited, int line)
{
    if (!ok)
        ck_abort_msg("line %d: gave up waiting for %s", line, awaited);
}

const char *server_harness_socket(void)
{
    Error error;
    ck_assert(folder_make(scratch_path("hairpin"), &error));
    return scratch_path("hairpin/socket");
}

Store *server_harness_store(void)
{
    static Store store;
    store.data = path_format("%s", scratch_path("data/hairpin"));
    return &store;
}

Server *server_harness_open(void)
{
    Error error = {0};
    server = server_open(server_harness_socket(), server_harness_store(), NULL, &error);
    ck_assert_msg(server != NULL, "%s", error.text);
    return server;
}

void server_harness_close(void)
{
    server_close(server);
    hasty = false;
    terminal = 0;
    for (; player_count > 0; free(players[player_count]))
        client_close(&players[--player_count]->client);
}

static void attend(TestClient *player)
{
    Client *const client = &player->client;
    for (ClientNews news; !client->lost && (news = client_news(client, now)) != CLIENT_NOTHING;) {
        player->heard[news]++;
        if (news == CLIENT_GRID)
            player->driver = driver_autopilot();
    }
    if (player->drives && !client->lost && client_is_racing(client))
        client_drive(client,
                     driver_controls(&player->driver, &client->now.race, client->lineup.yours,
                                     &client->line),
                     false);
}

void server_harness_hasten(void)
{
    hasty = true;
}

static void step_all(double seconds)
{
    now += seconds;
    server_step(server, now);
    if (!hasty)
        rooms_wait(&server->rooms);
    for (int i = 0; i < player_count; i++)
        if (!players[i]->deaf)
            attend(players[i]);
}

void server_harness_step(void)
{
    step_all(SPORT_DT);
}

void server_harness_run(double seconds)
{
    for (int left = round_int(seconds * SPORT_STEPS_PER_SECOND); left > 0; left--)
        server_harness_step();
}

void server_harness_use_terminal(pid_t number)
{
    terminal = number;
}

/* The kernel gives every player in this process the session of whatever started the tests, and
 * under a container's first process that is 0. */
static void seat_newest_player(void)
{
    for (int i = 0; i < server->peer_count; i++)
        if (server->peers[i]->visitor.connection == server->hellos)
            server->peers[i]->visitor.terminal = terminal;
}

TestClient *server_harness_greet(Hello hello)
{
    Error error = {0};
    const int fd = socket_connect(server_harness_socket(), &error);
    ck_assert_msg(fd >= 0 && player_count < COUNT_OF(players), "%s", error.text);
    TestClient *const player = players[player_count++] = NEW(TestClient, 1);
    client_start(&player->client, fd, hello, now);
    PLAY_UNTIL(player->heard[CLIENT_WELCOME] > 0 || player->client.lost);
    if (!player->client.lost)
        seat_newest_player();
    return player;
}

TestClient *server_harness_enter(Hello hello, const char *room)
{
    TestClient *const player = server_harness_greet(hello);
    RoomName name;
    Error error;
    ck_assert(message_room_name(&name, room, &error));
    client_wish(&player->client, server_harness_wishes(DOUGHNUT, 1));
    client_enter(&player->client, name);
    PLAY_UNTIL(player->client.in_room || player->heard[CLIENT_REFUSED] > 0 || player->client.lost);
    return player;
}

TestClient *server_harness_join(const char *name)
{
    return server_harness_enter(client_hello(name, NULL, false), "lobby");
}

void server_harness_start(TestClient *player)
{
    client_ready(&player->client, true);
    PLAY_UNTIL(client_is_racing(&player->client) && player->client.now.race.tick > 0);
}

void server_harness_hang_up(TestClient *player)
{
    player->deaf = true;
    channel_close(&player->client.channel);
    server_harness_step();
}

static bool is_all_read(void)
{
    for (int i = 0; i < server->peer_count; i++) {
        int unread = 0;
        if (ioctl(server->peers[i]->channel.fd, TIOCOUTQ, &unread) == 0 && unread > 0)
            return false;
    }
    return true;
}

void server_harness_serve(void)
{
    static const double PATIENCE = 0.25;
    enum { NAP_MICROSECONDS = 100 };
    for (const double deadline = clock_now() + PATIENCE; !is_all_read() && clock_now() < deadline;)
        (void)usleep(NAP_MICROSECONDS);
    /* A lap that was driven in simulated time must be on its board before a process looks. */
    leaderboards_wait(server->leaderboards);
    static double served_at;
    const double passed = served_at > 0 ? clock_now() - served_at : 0;
    served_at = clock_now();
    step_all(passed);
}
