/* The kiosk, with the environment that sshd would give it. */
#include <signal.h>

#include "os/file.h"
#include "os/folder.h"
#include "support/runner.h"
#include "support/visit.h"

static const char *auth_of(const char *key)
{
    return scratch_format("SSH_USER_AUTH=%s",
                          scratch_write(key, scratch_format("publickey ssh-ed25519 %s\n", key)));
}

/* It is given a socket that no server has, so it starts none. */
static PtyHarness *arrive(const char *key, const char *option, const char *value)
{
    return pty_harness_start((PtyHarnessSetup){.environment = WORDS(auth_of(key))},
                             HAIRPIN("kiosk", "--socket", scratch_path("nobody"), option, value));
}

static void expect_no_paths(const PtyHarness *pty)
{
    ck_assert_ptr_null(
        memmem(pty->output.bytes, pty->output.size, "hairpin-test", strlen("hairpin-test")));
}

START_TEST(a_guest_is_remembered_by_key_and_plays_solo_but_cannot_suspend)
{
    PtyHarness *pty = arrive("one", NULL, NULL);
    AWAIT_TEXT(pty, ASKS_NAME);
    pty_harness_tap(pty, ENTER);
    AWAIT_TEXT(pty, "a name must be");
    visit_give_name(pty, "Olé");
    AWAIT_TEXT(pty, "Cannot race others: nobody: no server is running there");
    visit_open(pty, &join_command, &quick_race_command);
    AWAIT_TEXT(pty, IN_RACE);
    const size_t before = pty->output.size;
    pty_harness_tap(pty, WITH_CTRL + 'z');
    ck_assert_int_eq(kill(pty->pid, SIGTSTP), 0);
    pty_harness_tap(pty, '?');
    AWAIT_TEXT(pty, "steer left");
    ck_assert_ptr_null(memmem(pty->output.bytes + before, pty->output.size - before, "?1049l", 6));
    expect_no_paths(pty);
    pty_harness_tap(pty, WITH_CTRL + 'c');
    expect_end(pty, -SIGINT);
    ck_assert(file_exists(scratch_format("%s/guests/%s", server_harness_store()->data.text,
                                         digest_of("one", 3).text)));
    ck_assert(!file_exists(scratch_path("config")));

    pty = arrive("one", NULL, NULL);
    AWAIT_TEXT(pty, "Race others");
    pty_harness_close(pty);
    pty = arrive("two", "--guests", "1");
    visit_give_name(pty, "Bee");
    AWAIT(pty, pty_harness_shows(pty, "no room for more guests") ||
                   pty_harness_shows(pty, "Cannot race others"));
    ck_assert(!file_exists(scratch_format("%s/guests/%s", server_harness_store()->data.text,
                                          digest_of("two", 3).text)));
    pty_harness_close(pty);
}
END_TEST

START_TEST(a_command_is_at_most_a_room)
{
    static const char *const commands[] = {"sh -i", "../x", "--socket=x", "a\nb", "\033[31mred"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *const command = scratch_format("SSH_ORIGINAL_COMMAND=%s", commands[i]);
        const Outcome outcome =
            child_run(WORDS("env", auth_of("one"), command, child_hairpin(), "kiosk"), "");
        ck_assert_int_eq(outcome.status, 1);
        EXPECT_IN(outcome.err, "this account runs no commands");
        ck_assert_ptr_null(strstr(outcome.err, commands[i]));
    }
    const Outcome piped = child_run(WORDS("env", auth_of("one"), child_hairpin(), "kiosk"), "");
    EXPECT_IN(piped.err, "connect with ssh -t");
    const Outcome unknown = child_run(HAIRPIN("kiosk"), "");
    EXPECT_IN(unknown.err, "ExposeAuthInfo");
}
END_TEST

START_TEST(idle_guests_and_frozen_connections_are_sent_off)
{
    PtyHarness *const frozen = arrive("two", "--frozen", "1");
    AWAIT(frozen,
          frozen->ended || (pty_harness_shows(frozen, ASKS_NAME) && pty_harness_idle(frozen)));
    const size_t drawn = frozen->output.size;
    AWAIT(frozen, frozen->ended || (frozen->output.size > drawn && pty_harness_idle(frozen)));
    frozen->deaf = true;
    PtyHarness *const idle = arrive("one", "--idle", "2");
    AWAIT_TEXT(idle, "you pressed no key for 2 s");
    ck_assert_double_ge(clock_now() - idle->started_at, 2);
    expect_end(idle, 1);
    AWAIT(frozen, frozen->ended);
    frozen->deaf = false;
    AWAIT_TEXT(frozen, "your terminal did not answer for 1 s");
    ck_assert_int_eq(frozen->status, 1);
    pty_harness_close(frozen);
}
END_TEST

START_TEST(a_guest_whose_stored_name_shows_as_nothing_is_asked_for_one_that_shows)
{
    Error error;
    const char *const folder = scratch_format("data/hairpin/guests/%s", digest_of("one", 3).text);
    ck_assert(folder_make(scratch_path(folder), &error));
    const char *const settings = scratch_write(scratch_format("%s/settings", folder),
                                               "hairpin-settings 1\nname = \u200b\nmouse = off\n");
    PtyHarness *const pty = arrive("one", NULL, NULL);
    AWAIT_TEXT(pty, ASKS_NAME);
    pty_harness_send(pty, "\u200b\r");
    AWAIT_TEXT(pty, "a name must have a character");
    pty_harness_send(pty, "\177Ant\r");
    AWAIT(pty, strstr(scratch_read(settings), "name = Ant\n") != NULL);
    EXPECT_IN(scratch_read(settings), "\nmouse = off\n");
    pty_harness_close(pty);
}
END_TEST

START_TEST(the_welcome_gives_way_only_to_the_guests_own_car)
{
    const bool returns = _i == 1;
    (void)server_harness_open();
    TestClient *const bee = server_harness_join("Bee");
    client_wish(&bee->client, server_harness_wishes(DOUGHNUT, PLAN_LAPS_MAX));
    bee->drives = true;
    const Digest key = digest_of("one", 3);
    TestClient *const dropped = server_harness_enter(client_hello("Ant", &key, false), "lobby");
    client_ready(&bee->client, true);
    server_harness_start(dropped);
    server_harness_hang_up(dropped);
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){.kind.kitty = true,
                                            .environment = WORDS(auth_of(returns ? "one" : "two"))},
                          HAIRPIN("kiosk", "--socket", server_harness_socket()));
    SERVE_UNTIL(pty, pty_harness_shows(pty, ASKS_NAME));
    expect_protocol(pty); /* or a second Enter so soon would be taken for a held one */
    visit_give_name(pty, "Ant");
    if (!returns) {
        SERVE_UNTIL(pty, pty_harness_shows(pty, IN_WELCOME));
        pty_harness_tap(pty, ENTER);
    }
    SERVE_UNTIL(pty, pty_harness_shows(pty, returns ? "r rescue" : "Watching"));
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

RUNNER_SUITE(kiosk_suite)
{
    return runner_suite(
        "kiosk", (const RunnerTest[]){
                     {a_guest_is_remembered_by_key_and_plays_solo_but_cannot_suspend, 1},
                     {a_command_is_at_most_a_room, 1},
                     {idle_guests_and_frozen_connections_are_sent_off, 1},
                     {a_guest_whose_stored_name_shows_as_nothing_is_asked_for_one_that_shows, 1},
                     {the_welcome_gives_way_only_to_the_guests_own_car, 2},
                     {NULL, 0}});
}
