/* A server of one version giving way to one of another. */
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/person.h"
#include "os/file.h"
#include "support/runner.h"
#include "support/visit.h"

static void send_give_way(Channel *channel, const char *socket)
{
    Error error;
    *channel = (Channel){.fd = socket_connect(socket, &error)};
    Order order = order_make(ORDER_GIVE_WAY, "");
    order.edition++;
    Codec codec = channel_begin(channel, MESSAGE_HOST_ORDER);
    order_code(&codec, &order);
    channel_end(channel);
    channel_flush(channel);
}

START_TEST(a_race_finishes_on_the_old_server_and_the_rest_are_sent_on)
{
    const Server *const server = server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    const TestClient *const idle = server_harness_enter(client_hello("Bee", NULL, false), "other");
    ant->drives = true;
    server_harness_start(ant);
    Channel successor;
    send_give_way(&successor, server_harness_socket());
    PLAY_UNTIL(idle->client.lost);
    ck_assert(idle->client.moved && !ant->client.lost);
    EXPECT_IN(idle->client.said.text, "has been upgraded");
    ck_assert(server_harness_join("Cat")->client.moved);
    PLAY_UNTIL(ant->client.has_results);
    ck_assert_int_gt(ant->client.ending.race.racers[ant->client.lineup.yours].finish_time, 0);
    client_ready(&ant->client, true);
    PLAY_UNTIL(ant->client.lost);
    ck_assert(ant->client.moved && ant->heard[CLIENT_GRID] == 1 && server->retired);
    channel_close(&successor);
    server_harness_close();
}
END_TEST

/* Answers one caller as the server of hairpin 0.1 does. */
static void answer_as_released(const Listener *listener)
{
    Caller caller;
    Channel channel = {.fd = socket_accept(listener, &caller)};
    if (channel.fd < 0)
        return;
    socket_wait(channel.fd, 5);
    Message message = {0};
    (void)channel_receive(&channel);
    (void)channel_take(&channel, MESSAGE_TO_SERVER_MAX, &message);
    channel_send_text(
        &channel, MESSAGE_GOODBYE,
        message.kind == MESSAGE_HELLO
            ? "the server dropped this client: it speaks protocol version 2, and the server "
              "version 1; both must be the same hairpin"
            : "the server dropped this client: it did not begin with hairpin's hello");
    channel_flush(&channel);
    channel_close(&channel);
}

START_TEST(clients_replace_a_released_server_and_outlast_its_going)
{
    Error error;
    Listener released;
    const char *const socket = server_harness_socket();
    ck_assert(chmod(scratch_path("hairpin"), 0700) == 0 &&
              socket_listen(&released, socket, &error));
    PtyHarness *const both[] = {
        pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("join", "--name", "Ant")),
        pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("join", "--name", "Bee"))};
    for (int i = 0; i < COUNT_OF(both); i++)
        AWAIT(both[i],
              (answer_as_released(&released), pty_harness_shows(both[i], i == 0 ? "Bee" : "Ant")));
    ck_assert(!socket_is_in_place(&released));
    /* The released server deletes whatever socket is there as it ends. */
    ck_assert_int_eq(unlink(socket), 0);
    socket_unlisten(&released);
    AWAIT(both[0], file_exists(socket));
    EXPECT_IN(child_run(HAIRPIN("host", "status"), "").out, "2 players");
    for (int i = 0; i < COUNT_OF(both); i++)
        pty_harness_close(both[i]);
    visit_await_server_end();
}
END_TEST

/* The installed program is a script here, which notes its arguments. */
START_TEST(a_shared_server_tries_the_installed_program_and_ends_once_it_has_given_way)
{
    if (!expect_tool("bash"))
        return;
    const char *const socket = scratch_path("shared");
    const char *const script = scratch_write(
        "installed", scratch_format("#!/bin/sh\necho \"$@\" >>'%s'\n", scratch_path("calls")));
    const char *const log = scratch_write("log", "");
    ck_assert_int_eq(chmod(script, 0700), 0);
    const pid_t server = child_start(WORDS("bash", "-c", "exec -a \"$0\" \"$@\"", script,
                                           child_hairpin(), "serve", "--socket", socket),
                                     "/dev/null", "/dev/null", log);
    while (strstr(scratch_read(log), "listening on") == NULL)
        socket_wait(-1, 0.01);
    for (int i = 0; i < 3; i++) {
        static Client client;
        Error error;
        Hello hello = client_hello("Ant", NULL, false);
        hello.edition++;
        client_start(&client, socket_connect(socket, &error), hello, 0);
        while (client_news(&client, 0) != CLIENT_LOST)
            socket_wait(client.channel.fd, 1);
        ck_assert(client.moved);
        client_close(&client);
    }
    while (*scratch_read(scratch_path("calls")) == '\0')
        socket_wait(-1, 0.01);
    ck_assert_str_eq(scratch_read(scratch_path("calls")),
                     scratch_format("serve --socket %s\n", socket));
    Channel successor;
    send_give_way(&successor, socket);
    socket_wait(successor.fd, 30);
    channel_close(&successor);
    int status = 1;
    ck_assert(waitpid(server, &status, 0) == server && child_status(status) == 0);
}
END_TEST

START_TEST(a_guest_in_a_lobby_goes_on_in_the_same_room_with_the_installed_program)
{
    const char *const auth =
        scratch_format("SSH_USER_AUTH=%s", scratch_write("auth", "publickey ssh-ed25519 one\n"));
    PtyHarness *const pty = pty_harness_start(
        (PtyHarnessSetup){.environment = WORDS(auth, "SSH_ORIGINAL_COMMAND=friday")},
        HAIRPIN("kiosk"));
    visit_give_name(pty, "Ant");
    AWAIT(pty, strstr(child_run(HAIRPIN("host", "status"), "").out, "Room friday") != NULL);
    struct stat before, after;
    ck_assert_int_eq(lstat(scratch_format("%s.lock", server_harness_socket()), &before), 0);
    Channel successor;
    send_give_way(&successor, server_harness_socket());
    AWAIT(pty, lstat(scratch_format("%s.lock", server_harness_socket()), &after) == 0 &&
                   after.st_ino != before.st_ino &&
                   strstr(child_run(HAIRPIN("host", "status"), "").out, "Room friday") != NULL);
    channel_close(&successor);
    pty_harness_close(pty);
    visit_await_server_end();
}
END_TEST

/* The release's boards know people by these numbers. */
START_TEST(people_are_who_they_were_to_the_released_server)
{
    const Digest key = {"12d8295da2699a3ebb73abadcc126ac02d6bd9a58ea9c351577d54bba2cce898"};
    ck_assert_str_eq(person_id(person_with_key(1000, &key)).text, "36eeb5c14dce1aba");
    ck_assert_str_eq(person_id(person_with_name(1000, "Racer")).text, "94f1a2e7974f061e");
}
END_TEST

RUNNER_SUITE(upgrade_suite)
{
    return runner_suite(
        "upgrade",
        (const RunnerTest[]){
            {a_race_finishes_on_the_old_server_and_the_rest_are_sent_on, 1},
            {clients_replace_a_released_server_and_outlast_its_going, 1},
            {a_shared_server_tries_the_installed_program_and_ends_once_it_has_given_way, 1},
            {a_guest_in_a_lobby_goes_on_in_the_same_room_with_the_installed_program, 1},
            {people_are_who_they_were_to_the_released_server, 1},
            {NULL, 0}});
}
