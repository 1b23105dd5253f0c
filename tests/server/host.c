/* hairpin host, against a server in this process. */
#include <sys/wait.h>
#include <unistd.h>

#include "host/person.h"
#include "os/file.h"
#include "support/runner.h"
#include "support/visit.h"

#define HOST(...) host(HAIRPIN("host", __VA_ARGS__))
#define KEY "AAAAC3NzaC1lZDI1NTE5AAAAIOnlyATestKeyOnlyATestKeyOnlyATestKey0000"

static Outcome host(Words command)
{
    const char *const out = scratch_write("out", "");
    const char *const err = scratch_write("err", "");
    const pid_t pid = child_start(command, "/dev/null", out, err);
    int status = 0;
    while (waitpid(pid, &status, WNOHANG) == 0) {
        server_harness_step();
        socket_wait(-1, 0.005);
    }
    server_harness_step();
    return (Outcome){
        .status = child_status(status), .out = scratch_read(out), .err = scratch_read(err)};
}

static TestClient *guest(const char *name, const char *key)
{
    const Digest digest = digest_of(key, strlen(key));
    return server_harness_enter(client_hello(name, &digest, false), "lobby");
}

static const char *id_of(const char *key)
{
    const Digest digest = digest_of(key, strlen(key));
    return scratch_format("%s", person_id(person_with_key(geteuid(), &digest)).text);
}

static const char *host_file(void)
{
    return scratch_path("data/hairpin/host");
}

static void restart(void)
{
    server_harness_close();
    (void)server_harness_open();
}

static void expect_turned_away(const TestClient *player, const char *says)
{
    ck_assert(player->client.lost);
    EXPECT_IN(player->client.said.text, says);
}

START_TEST(status_lists_the_rooms_and_who_is_in_each)
{
    (void)server_harness_open();
    ck_assert_str_eq(HOST("status").out, "0 players, 0 rooms; chat is on\n");
    server_harness_start(guest("Ant\033[2J", "one"));
    (void)server_harness_enter(client_hello("Bee", NULL, false), "friday");
    (void)server_harness_greet(client_hello("Cat", NULL, false));
    const char *const status = HOST("status").out;
    EXPECT_IN(status, "3 players, 2 rooms; chat is on\n");
    EXPECT_IN(status,
              scratch_format("Room lobby: racing\n  %s  guest       Ant?[2J\n", id_of("one")));
    EXPECT_IN(strstr(status, "Room friday: waiting\n"), "  Bee\n\nIn no room\n");
    EXPECT_IN(strstr(status, "In no room\n"), "  Cat\n");
    server_harness_close();
}
END_TEST

START_TEST(a_ban_of_a_name_follows_its_player_lasts_and_can_be_lifted)
{
    (void)server_harness_open();
    const TestClient *const ant = guest("Ant #1", "one");
    const TestClient *const bee = guest("Bee", "two");
    ck_assert_int_eq(HOST("ban", "ant #1").status, 0);
    expect_turned_away(ant, "has banned you");
    ck_assert(!bee->client.lost);
    restart();
    expect_turned_away(guest("Another", "one"), "has banned you");
    expect_turned_away(guest(" ANT\u200b#1", "three"), "does not allow the name");
    ck_assert(guest("Ant #12", "three")->client.in_room);
    EXPECT_IN(HOST("status").out, scratch_format("  player %s ant #1\n", id_of("one")));
    ck_assert_int_eq(HOST("unban", "Ant #1").status, 0);
    restart();
    ck_assert(guest("Ant #1", "one")->client.in_room);
    EXPECT_IN(HOST("unban", "Ant #1").err, "there is no ban of name Ant #1");
    server_harness_close();
}
END_TEST

START_TEST(a_name_that_two_share_bans_neither)
{
    (void)server_harness_open();
    const TestClient *const first = guest("Ant", "one");
    const TestClient *const second = guest("Ant", "two");
    const Outcome refused = HOST("ban", "Ant");
    ck_assert(refused.status == 1 && !first->client.lost && !second->client.lost);
    EXPECT_IN(refused.err, scratch_format("ids: %s %s\n", id_of("one"), id_of("two")));
    ck_assert_int_eq(HOST("ban", id_of("two")).status, 0);
    ck_assert(!first->client.lost && second->client.lost);
    ck_assert_int_eq(HOST("unban", id_of("two")).status, 0);
    ck_assert(guest("Ant", "two")->client.in_room);
    server_harness_close();
}
END_TEST

static int people_with_times(void)
{
    Error error;
    BoardStore boards;
    BoardPerson people[2];
    ck_assert(board_store_open(&boards, server_harness_store(), &error));
    const int count = board_store_named(&boards, "Ant", people, COUNT_OF(people));
    board_store_close(&boards);
    return count;
}

START_TEST(one_who_has_gone_is_found_by_their_times_which_go_only_if_struck)
{
    const bool strike = _i == 1;
    (void)server_harness_open();
    TestClient *const ant = guest("Ant", "one");
    ant->drives = true;
    server_harness_start(ant);
    PLAY_UNTIL(ant->client.has_results);
    restart();
    ck_assert_int_eq(people_with_times(), 1);
    EXPECT_IN(HOST("ban", "ant", strike ? "--strike" : NULL).out,
              scratch_format("Banned player %s", id_of("one")));
    restart();
    ck_assert_int_eq(people_with_times(), strike ? 0 : 1);
    server_harness_close();
}
END_TEST

START_TEST(chat_is_turned_off_and_on_while_the_server_runs)
{
    const Server *const server = server_harness_open();
    ck_assert(HOST("chat", "off").status == 0 && server->rooms.venue.no_chat);
    ck_assert(HOST("chat", "on").status == 0 && !server->rooms.venue.no_chat);
    server_harness_close();
}
END_TEST

START_TEST(a_key_is_banned_in_any_form_and_kept_from_the_kiosk)
{
    const char *const forms[] = {
        "ssh-ed25519 " KEY " ant@example", scratch_format("%s", digest_of(KEY, strlen(KEY)).text),
        scratch_write("ant.pub", "\xef\xbb\xbf# Ant\r\nrestrict\tssh-ed25519\t" KEY "\r\n")};
    const char *const auth = scratch_format(
        "SSH_USER_AUTH=%s", scratch_write("auth", "publickey ssh-ed25519 " KEY "\n"));
    (void)server_harness_open();
    const TestClient *const ant = guest("Ant", KEY);
    EXPECT_IN(HOST("ban", forms[_i]).out, scratch_format("Banned key %s Ant\n", forms[1]));
    expect_turned_away(ant, "has banned you");
    EXPECT_IN(child_run(WORDS("env", auth, child_hairpin(), "kiosk"), "").err, "has banned you");
    ck_assert_int_eq(HOST("unban", forms[(_i + 1) % COUNT_OF(forms)]).status, 0);
    ck_assert(guest("Ant", KEY)->client.in_room);
    EXPECT_IN(child_run(WORDS("env", auth, child_hairpin(), "kiosk"), "").err, "needs a terminal");
    server_harness_close();
}
END_TEST

START_TEST(the_greeting_reaches_each_arrival_as_it_was_typed)
{
    static const char *const greetings[] = {"Races at 8, in #racing: 100% \\# fun", "\"Olé\"", ""};
    (void)server_harness_open();
    for (int i = 0; i < COUNT_OF(greetings); i++) {
        ck_assert_int_eq(HOST("greeting", greetings[i]).status, 0);
        restart();
        ck_assert_str_eq(guest("Ant", "one")->client.greeting, greetings[i]);
    }
    server_harness_close();
}
END_TEST

START_TEST(the_file_may_be_edited_while_the_server_runs_and_keeps_its_other_lines)
{
    (void)server_harness_open();
    const TestClient *const ant = guest("Ant", "one");
    (void)scratch_write("data/hairpin/host", "# Mine\r\nGreeting: 'Hello'\r\nban = Ant\r\nban  "
                                             "name  \"Bee\"\r\nBAN = \"name Ant\" # rude\r\n");
    server_harness_run(1.5);
    expect_turned_away(ant, "does not allow the name");
    expect_turned_away(guest("Bee", "two"), "does not allow the name");
    ck_assert_str_eq(guest("Cat", "two")->client.greeting, "Hello");
    EXPECT_IN(server_harness_store()->reports.bytes, "host:3: unknown kind of ban 'Ant'");
    ck_assert(HOST("unban", "Ant").status == 0 && HOST("chat", "off").status == 0);
    ck_assert_str_eq(
        scratch_read(host_file()),
        "# Mine\r\nGreeting: 'Hello'\r\nban = Ant\r\nban  name  \"Bee\"\r\nchat = \"off\"\r\n");
    server_harness_close();
}
END_TEST

START_TEST(mistakes_are_named_and_change_nothing)
{
    const struct {
        const char *action, *object;
        int status;
        const char *says;
    } cases[] = {
        {"kick", NULL, 2, "choose from status"},
        {"ban", NULL, 2, "needs a name"},
        {"status", "x", 2, "unexpected argument"},
        {"status", "--strike", 2, "does not apply"},
        {"ban", " ", 2, "is no name, id or public key"},
        {"ban", "SHA256:abc", 2, "a fingerprint cannot"},
        {"ban", scratch_path("none.pub"), 1, "No such file"},
        {"ban", scratch_write("two.pub", "a " KEY "\nb " KEY "1\n"), 1, "and it has 2"},
        {"chat", "maybe", 1, "choose from off, on"},
        {"greeting", scratch_format("%0200d", 0), 1, "at most 199 bytes"},
        {"status", scratch_format("--socket=%s", scratch_path("no")), 1, "no server is running"},
    };
    (void)server_harness_open();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = HOST(cases[i].action, cases[i].object);
        EXPECT_IN(outcome.err, cases[i].says);
        ck_assert_int_eq(outcome.status, cases[i].status);
    }
    ck_assert(!file_exists(host_file()));
    server_harness_close();
}
END_TEST

/* The kernel's word is replaced here, so that the test needs no second account. */
START_TEST(another_account_gives_no_order)
{
    Error error;
    const Server *const server = server_harness_open();
    Channel channel = {.fd = socket_connect(server_harness_socket(), &error)};
    server_harness_step();
    server->peers[0]->caller.account++;
    Order order = order_make((OrderKind)_i, "name Ant");
    order.edition++;
    Codec codec = channel_begin(&channel, MESSAGE_HOST_ORDER);
    order_code(&codec, &order);
    channel_end(&channel);
    channel_flush(&channel);
    PLAY_UNTIL(channel_receive(&channel));
    ck_assert_ptr_nonnull(
        memmem(channel.in.bytes, channel.in.size, "only from its own account", 25));
    ck_assert(!server->retired && !file_exists(host_file()));
    channel_close(&channel);
    server_harness_close();
}
END_TEST

START_TEST(with_no_server_running_an_order_starts_one_that_is_found_again_without_the_variable)
{
    ck_assert_int_eq(child_run(HAIRPIN("host", "ban", "Ant"), "").status, 0);
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("join", "--name", "Bee"));
    AWAIT_TEXT(pty, "Bee");
    const Outcome status =
        child_run(WORDS("env", scratch_format("XDG_RUNTIME_DIR=%s", scratch_path("data")),
                        child_hairpin(), "host", "status"),
                  "");
    EXPECT_IN(status.out, "  Bee\n\nBanned\n  name Ant\n");
    pty_harness_close(pty);
    visit_await_server_end();
}
END_TEST

RUNNER_SUITE(host_suite)
{
    return runner_suite(
        "host",
        (const RunnerTest[]){
            {status_lists_the_rooms_and_who_is_in_each, 1},
            {a_ban_of_a_name_follows_its_player_lasts_and_can_be_lifted, 1},
            {a_name_that_two_share_bans_neither, 1},
            {one_who_has_gone_is_found_by_their_times_which_go_only_if_struck, 2},
            {chat_is_turned_off_and_on_while_the_server_runs, 1},
            {a_key_is_banned_in_any_form_and_kept_from_the_kiosk, 3},
            {the_greeting_reaches_each_arrival_as_it_was_typed, 1},
            {the_file_may_be_edited_while_the_server_runs_and_keeps_its_other_lines, 1},
            {mistakes_are_named_and_change_nothing, 1},
            {another_account_gives_no_order, ORDER_KINDS},
            {with_no_server_running_an_order_starts_one_that_is_found_again_without_the_variable,
             1},
            {NULL, 0}});
}
