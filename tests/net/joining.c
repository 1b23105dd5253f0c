/* 'hairpin join' as a process, against a server that the test steps. */
#include <sys/socket.h>
#include <sys/wait.h>

#include "support/runner.h"
#include "support/visit.h"

static const PtyHarnessSetup KITTY = {.kind.kitty = true};

static pid_t start_headless(const char *name, const char *laps)
{
    return child_start(HAIRPIN("join", "--autopilot", "--headless", "--players", "2", "--vote",
                               "doughnut", "--name", name, "--laps", laps),
                       "/dev/null", scratch_path(name), scratch_path("errors"));
}

START_TEST(headless_players_wait_for_each_other_and_print_the_same_results)
{
    const Server *const server = server_harness_open();
    pid_t pids[] = {start_headless("Ant", "1"), 0};
    while (server->rooms.count == 0 || !server->rooms.items[0]->members[0].ready)
        server_harness_serve();
    server_harness_serve();
    ck_assert(!server->rooms.items[0]->racing);
    pids[1] = start_headless("Bee, jr", "9");
    for (int i = 0, status = 0; i < COUNT_OF(pids); i++) {
        while (waitpid(pids[i], &status, WNOHANG) == 0)
            server_harness_serve();
        ck_assert_msg(status == 0, "%s", scratch_read(scratch_path("errors")));
    }
    const char *const csv = scratch_read(scratch_path("Ant"));
    ck_assert_str_eq(csv, scratch_read(scratch_path("Bee, jr")));
    EXPECT_IN(csv, "position,name,vehicle,laps,time,best_lap,rescues\n1,");
    EXPECT_IN(csv, ",Ant,car,1,");
    EXPECT_IN(csv, ",\"Bee, jr\",car,1,");
    EXPECT_IN(csv, "\n8,");
    server_harness_close();
}
END_TEST

/* Whether the last controls that wait, unread, at the server have this steering. */
static bool is_waiting(const Peer *peer, int steer)
{
    char bytes[1024];
    const ssize_t count = recv(peer->channel.fd, bytes, sizeof bytes, MSG_PEEK);
    Channel unread = {.in = {bytes, count > 0 ? (size_t)count : 0, sizeof bytes}};
    Drive drive = {.controls.steer = 1};
    for (Message message;
         channel_take(&unread, MESSAGE_TO_SERVER_MAX, &message) == CHANNEL_MESSAGE;)
        if (message.kind == MESSAGE_DRIVE)
            message_drive(&message.body, &drive);
    return drive.controls.steer == steer;
}

START_TEST(a_key_steers_the_very_next_step)
{
    const Server *const server = server_harness_open();
    PtyHarness *const pty =
        pty_harness_start(KITTY, HAIRPIN("join", "--players", "1", "--laps", "9"));
    SERVE_UNTIL(pty, server->rooms.count > 0 && server->rooms.items[0]->heat.now.race.tick > 0);
    AWAIT_TEXT(pty, IN_RACE);
    expect_protocol(pty);
    const Snapshot *const now = &server->rooms.items[0]->heat.now;
    const int car = server->peers[0]->member->car;
    for (int i = 0; i < 6; i++) {
        const int steer = i % 2 == 0 ? -CONTROLS_FULL : 0;
        (steer != 0 ? pty_harness_press : pty_harness_release)(pty, ARROW_LEFT);
        AWAIT(pty, is_waiting(server->peers[0], steer));
        server_harness_serve();
        ck_assert(now->stand_ins[car] || now->race.racers[car].controls.steer == steer);
    }

    pty_harness_tap(pty, 'p');
    SERVE_UNTIL(pty, now->stand_ins[car] && pty_harness_shows(pty, "The race goes on"));
    ck_assert(!pty_harness_shows(pty, "Restart"));
    pty_harness_tap(pty, 'p');
    SERVE_UNTIL(pty, !now->stand_ins[car]);
    expect_quit(pty);
    server_harness_close();
}
END_TEST

static int column_of(PtyHarness *pty, int row, uint32_t glyph)
{
    const Grid *const grid = pty_harness_grid(pty);
    int column = grid->columns - 1;
    while (column >= 0 && grid->cells[row * grid->columns + column].glyph != glyph)
        column--;
    return column;
}

START_TEST(odd_names_keep_the_lobby_in_columns)
{
    static const char *const names[] = {"山田山田山田山田山田山田", "Ze\xcc\x81\xcc\x81\xcc\x81n",
                                        "\033]0;x\a\033[2J"};
    const bool small = _i == 0;
    const Server *const server = server_harness_open();
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){.columns = small ? 40 : 80, .rows = small ? 12 : 24},
                          HAIRPIN("join", "--name", "Ant"));
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Ant"));
    for (int i = 0; i < COUNT_OF(names); i++) {
        Hello hello = client_hello("", NULL, false);
        memcpy(hello.name, names[i], strlen(names[i]));
        (void)server_harness_enter(hello, "lobby");
    }
    ck_assert_int_eq(server->peer_count, 4);
    AWAIT(pty, pty_harness_shows(pty, "0/4 ready") && pty_harness_shows(pty, "?]0;x??[2J") &&
                   pty_harness_idle(pty));
    const int top = small ? 3 : 11;
    for (int row = top; row <= top + COUNT_OF(names); row++)
        ck_assert_int_eq(column_of(pty, row, '0'), small ? 38 : 28);
    ck_assert(pty_harness_shows(pty, "Enter ready") && pty_harness_shows(pty, "q leave") &&
              pty_harness_shows(pty, IN_LOBBY));
    ck_assert_ptr_null(memmem(pty->output.bytes, pty->output.size, "\033]0;", 4));
    pty_harness_tap(pty, 'q');
    expect_end(pty, 0);
    server_harness_close();
}
END_TEST

START_TEST(a_latecomer_watches_races_the_record_and_opens_a_room)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    ant->drives = true;
    server_harness_start(ant);
    PLAY_UNTIL(ant->client.has_results);
    client_wish(&ant->client, server_harness_wishes(DOUGHNUT, PLAN_LAPS_MAX));
    server_harness_start(ant);
    server_harness_hang_up(ant);

    PtyHarness *const pty = pty_harness_start(KITTY, HAIRPIN("join", "--name", "Bee"));
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Watching") && pty_harness_shows(pty, "You race next"));
    expect_protocol(pty);
    pty_harness_tap(pty, 'p');
    AWAIT_TEXT(pty, "A race is on");
    pty_harness_tap(pty, 'g');
    SERVE_UNTIL(pty, pty_harness_shows(pty, "1st Ant"));
    pty_harness_tap(pty, ENTER);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "The clock starts at the line"));
    pty_harness_tap(pty, 'q');
    AWAIT_TEXT(pty, "Quit to the leaderboards?");
    pty_harness_tap(pty, 'y');
    AWAIT_TEXT(pty, "1st Ant");
    pty_harness_tap(pty, 'p');
    visit_choose(pty, 6);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "here"));
    visit_choose(pty, 1);
    pty_harness_send(pty, "a/\r");
    AWAIT_TEXT(pty, "a room's name is");
    pty_harness_send(pty, "\x7f"
                          "b\r");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Room ab"));
    pty_harness_tap(pty, 'q');
    expect_end(pty, 0);
    server_harness_close();
}
END_TEST

START_TEST(a_vote_is_cast_from_the_grid_of_tracks)
{
    (void)server_harness_open();
    PtyHarness *const pty = pty_harness_start(
        KITTY, HAIRPIN("join", "--name", "Bee", "--socket", server_harness_socket()));
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Next: Meadow"));
    expect_protocol(pty);
    visit_choose(pty, 1);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Vote: choose a track or a cup"));
    pty_harness_tap(pty, ARROW_RIGHT);
    pty_harness_tap(pty, ENTER);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Next: Doughnut") && pty_harness_shows(pty, "not yet"));
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

START_TEST(the_menu_leads_to_the_lobby_and_is_back_when_the_server_goes)
{
    (void)server_harness_open();
    PtyHarness *const pty =
        pty_harness_start(KITTY, HAIRPIN("--name", "Bee", "--socket", server_harness_socket()));
    AWAIT_TEXT(pty, IN_MENU);
    expect_protocol(pty);
    visit_open(pty, NULL, &join_command);
    SERVE_UNTIL(pty,
                pty_harness_shows(pty, IN_WELCOME) && pty_harness_shows(pty, "Nobody else is on"));
    pty_harness_tap(pty, ENTER);
    SERVE_UNTIL(pty, pty_harness_shows(pty, IN_LOBBY) &&
                         pty_harness_shows(pty, "Others run hairpin join"));
    client_ready(&server_harness_join("Ant")->client, true);
    pty_harness_tap(pty, ENTER);
    SERVE_UNTIL(pty, pty_harness_shows(pty, IN_RACE) && pty_harness_shows(pty, " YOU ") &&
                         pty_harness_shows(pty, "Ant"));
    server_harness_close();
    AWAIT(pty, pty_harness_shows(pty, "the server was shut down") &&
                   pty_harness_shows(pty, "Race others"));
    pty_harness_tap(pty, 'q');
    expect_end(pty, 0);
}
END_TEST

RUNNER_SUITE(joining_suite)
{
    return runner_suite(
        "joining",
        (const RunnerTest[]){{headless_players_wait_for_each_other_and_print_the_same_results, 1},
                             {a_key_steers_the_very_next_step, 1},
                             {odd_names_keep_the_lobby_in_columns, 2},
                             {a_latecomer_watches_races_the_record_and_opens_a_room, 1},
                             {a_vote_is_cast_from_the_grid_of_tracks, 1},
                             {the_menu_leads_to_the_lobby_and_is_back_when_the_server_goes, 1},
                             {NULL, 0}});
}
