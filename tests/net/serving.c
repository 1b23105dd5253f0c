/* The server as a process: how it starts, and how it ends. */
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/file.h"
#include "support/runner.h"
#include "support/visit.h"

static pid_t start_server(const char *socket)
{
    const char *const log = scratch_write("serve.log", "");
    const pid_t pid =
        child_start(HAIRPIN("serve", "--socket", socket), "/dev/null", "/dev/null", log);
    while (strstr(scratch_read(log), "listening on") == NULL) {
        ck_assert_msg(waitpid(pid, NULL, WNOHANG) == 0, "%s", scratch_read(log));
        socket_wait(-1, 0.01);
    }
    return pid;
}

static int stop_server(pid_t pid, int signal_number)
{
    int status = 0;
    ck_assert(kill(pid, signal_number) == 0 && waitpid(pid, &status, 0) == pid);
    return child_status(status);
}

static void expect_failure(Words command, int status, const char *says)
{
    const Outcome outcome = child_run(command, "");
    EXPECT_IN(outcome.err, says);
    ck_assert_int_eq(outcome.status, status);
}

START_TEST(clients_restore_the_terminal_and_say_why_the_server_went)
{
    static const struct {
        int signal_number, status;
        const char *says;
    } ends[] = {{SIGKILL, -SIGKILL, "hairpin: the server has gone"},
                {SIGTERM, 0, "hairpin: the server was shut down"}};
    const char *const socket = scratch_path("shared");
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const pid_t server = start_server(socket);
        expect_failure(HAIRPIN("serve", "--socket", socket), 1,
                       "a server is already running there");
        PtyHarness *const pty =
            pty_harness_start((PtyHarnessSetup){.kind.kitty = true},
                              HAIRPIN("join", "--socket", socket, "--autopilot"));
        AWAIT_TEXT(pty, IN_RACE);
        ck_assert_int_eq(stop_server(server, ends[i].signal_number), ends[i].status);
        AWAIT_TEXT(pty, ends[i].says);
        expect_end(pty, 1);
        ck_assert(file_exists(socket) == (ends[i].signal_number == SIGKILL));
    }
    EXPECT_IN(scratch_read(scratch_path("serve.log")), "stopped after");
}
END_TEST

START_TEST(two_who_join_at_once_past_a_stale_socket_share_one_server)
{
    ck_assert_int_eq(stop_server(start_server(server_harness_socket()), SIGKILL), -SIGKILL);
    PtyHarness *const rigs[] = {
        pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("join", "Friday", "--name", "Ant")),
        pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("join", "friday", "--name", "Bee"))};
    for (int i = 0; i < COUNT_OF(rigs); i++)
        AWAIT(rigs[i], pty_harness_shows(rigs[i], "Ant") && pty_harness_shows(rigs[i], "Bee") &&
                           pty_harness_shows(rigs[i], "Room friday"));
    for (int i = 0; i < COUNT_OF(rigs); i++) {
        pty_harness_tap(rigs[i], 'q');
        expect_end(rigs[i], 0);
    }
    visit_await_server_end();
}
END_TEST

START_TEST(mistakes_get_clear_messages)
{
    const char *const notes = scratch_write("notes", "keep me");
    const char *const nobody = scratch_path("nobody");
    expect_failure(HAIRPIN("serve", "--socket", notes), 1, "it is not a socket, and is left alone");
    ck_assert_str_eq(scratch_read(notes), "keep me");
    expect_failure(HAIRPIN("serve", "--socket", scratch_path("no/folder")), 1, "No such file");
    expect_failure(HAIRPIN("serve", "--socket", scratch_format("%s%0200d", nobody, 0)), 1,
                   "a socket's path must be");
    expect_failure(HAIRPIN("join", "--autopilot", "--headless", "--socket", nobody), 1,
                   "no server is running there");
    expect_failure(HAIRPIN("join", "a/b"), 2, "a/b: a room's name is");
    expect_failure(HAIRPIN("join", "--name", "\u200b"), 2, "--name must have a character that can");
    expect_failure(HAIRPIN("join", "--players", "9"), 2, "--players must be");
    expect_failure(HAIRPIN("join", "--vote", "moon", "--socket", scratch_path("none")), 2,
                   "choose from meadow");
    expect_failure(HAIRPIN("join", "--vehicle", "puck"), 2, "cannot race");
    expect_failure(HAIRPIN("kiosk", "--record", "x"), 2, "does not apply to 'kiosk'");
    expect_failure(HAIRPIN("join"), 1, "is not a terminal");
    ck_assert(!file_exists(server_harness_socket()));
    ck_assert_int_eq(chmod(scratch_path("hairpin"), 0755), 0);
    expect_failure(HAIRPIN("join", "--autopilot", "--headless"), 1, "that no other can open");
}
END_TEST

/* The program that argv[0] names here is a script, which leaves a mark and then runs the game. */
START_TEST(a_client_starts_its_server_by_the_name_that_it_was_run_by)
{
    static const struct {
        const char *called;
        bool names_script;
    } cases[] = {{"./renamed", true}, {"renamed", true}, {"made-up", false}};
    if (!expect_tool("bash"))
        return;
    const Path game = path_resolve(child_hairpin());
    const char *const mark = scratch_path("mark");
    const char *const script = scratch_write(
        "renamed", scratch_format("#!/bin/sh\n: >'%s'\nexec '%s' \"$@\"\n", mark, game.text));
    ck_assert_int_eq(chmod(script, 0700), 0);
    PtyHarness *const pty = pty_harness_start(
        (PtyHarnessSetup){0}, WORDS("bash", "-c", "cd \"$1\" && PATH=$1 exec -a \"$2\" \"$3\" join",
                                    "bash", scratch_path(""), cases[_i].called, game.text));
    AWAIT_TEXT(pty, IN_LOBBY);
    pty_harness_tap(pty, 'q');
    expect_end(pty, 0);
    visit_await_server_end();
    ck_assert(file_exists(mark) == cases[_i].names_script);
}
END_TEST

static void delete_socket_and_lock(const char *socket)
{
    ck_assert(unlink(socket) == 0 && unlink(scratch_format("%s.lock", socket)) == 0);
}

START_TEST(join_reaches_a_live_server_whose_socket_was_deleted)
{
    const bool shared = _i == 1;
    const char *const socket = shared ? scratch_path("shared") : server_harness_socket();
    const pid_t server = start_server(socket);
    ck_assert_int_eq(unlink(socket), 0);
    PtyHarness *const pty = pty_harness_start((PtyHarnessSetup){0},
                                              HAIRPIN("join", shared ? "--socket" : NULL, socket));
    AWAIT_TEXT(pty, IN_LOBBY);
    ck_assert_int_eq(stop_server(server, SIGTERM), 0);
    AWAIT_TEXT(pty, "the server was shut down");
    expect_end(pty, 1);
    EXPECT_IN(scratch_read(scratch_path("serve.log")), "has been made again");
}
END_TEST

START_TEST(a_server_makes_its_private_folder_again_but_uses_none_that_others_can_open)
{
    Error error;
    const char *const socket = server_harness_socket();
    const char *const folder = scratch_path("hairpin");
    ck_assert(chmod(folder, 0700) == 0 && setenv("XDG_RUNTIME_DIR", scratch_path("."), 1) == 0);
    Server *const server = server_open(NULL, server_harness_store(), NULL, &error);
    ck_assert_msg(server != NULL, "%s", error.text);
    delete_socket_and_lock(socket);
    ck_assert_int_eq(chmod(folder, 0755), 0);
    server_step(server, 1);
    ck_assert(!file_exists(socket) && rmdir(folder) == 0);
    server_step(server, 2);
    ck_assert(file_exists(socket));
    expect_failure(HAIRPIN("serve"), 1, "a server is already running there");
    server_close(server);
}
END_TEST

START_TEST(a_server_leaves_alone_the_socket_of_one_that_took_its_place)
{
    Error error;
    Listener other;
    (void)server_harness_open();
    const TestClient *const ant = server_harness_join("Ant");
    delete_socket_and_lock(server_harness_socket());
    ck_assert(socket_listen(&other, server_harness_socket(), &error));
    server_harness_run(1);
    ck_assert(socket_is_in_place(&other) && !ant->client.lost);
    socket_unlisten(&other);
    server_harness_run(1);
    ck_assert_int_eq(server_harness_join("Bee")->client.room.count, 2);

    delete_socket_and_lock(server_harness_socket());
    ck_assert(socket_listen(&other, server_harness_socket(), &error));
    server_harness_close();
    ck_assert(socket_is_in_place(&other));
    socket_unlisten(&other);
}
END_TEST

RUNNER_SUITE(serving_suite)
{
    return runner_suite(
        "serving",
        (const RunnerTest[]){
            {clients_restore_the_terminal_and_say_why_the_server_went, 1},
            {two_who_join_at_once_past_a_stale_socket_share_one_server, 1},
            {mistakes_get_clear_messages, 1},
            {a_client_starts_its_server_by_the_name_that_it_was_run_by,
             file_exists("/proc/self/exe") ? 3 : 2},
            {join_reaches_a_live_server_whose_socket_was_deleted, 2},
            {a_server_makes_its_private_folder_again_but_uses_none_that_others_can_open, 1},
            {a_server_leaves_alone_the_socket_of_one_that_took_its_place, 1},
            {NULL, 0}});
}
