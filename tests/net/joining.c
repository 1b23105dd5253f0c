/* 'hairpin join' as a process, against a server that the test steps. */
#include <sys/socket.h>
#include <sys/wait.h>

#include "support/runner.h"
#include "support/visit.h"

static const RigSetup KITTY = {.kind.kitty = true};

static pid_t start_headless(const char *name, const char *laps)
{
    return child_start(HAIRPIN("join", "--autopilot", "--headless", "--players", "2", "--vote",
                               "doughnut", "--name", name, "--laps", laps),
                       "/dev/null", scratch_path(name), scratch_path("errors"));
}

START_TEST(headless_players_wait_for_each_other_and_print_the_same_results)
{
    const Server *const server = venue_open();
    pid_t pids[] = {start_headless("Ant", "1"), 0};
    while (server->room_count == 0 || !server->rooms[0]->members[0].ready)
        venue_serve();
    venue_serve();
    ck_assert(!server->rooms[0]->racing);
    pids[1] = start_headless("Bee, jr", "9");
    for (int i = 0, status = 0; i < COUNT_OF(pids); i++) {
        while (waitpid(pids[i], &status, WNOHANG) == 0)
            venue_serve();
        ck_assert_msg(status == 0, "%s", scratch_read(scratch_path("errors")));
    }
    const char *const csv = scratch_read(scratch_path("Ant"));
    ck_assert_str_eq(csv, scratch_read(scratch_path("Bee, jr")));
    EXPECT_IN(csv, "position,name,vehicle,laps,time,best_lap,rescues\n1,");
    EXPECT_IN(csv, ",Ant,car,1,");
    EXPECT_IN(csv, ",\"Bee, jr\",car,1,");
    EXPECT_IN(csv, "\n8,");
    venue_close();
}
END_TEST

/* Whether the last controls that wait, unread, at the server have this steering. */
static bool is_waiting(const Peer *peer, int steer)
{
    char bytes[1024];
    const ssize_t count = recv(peer->channel.fd, bytes, sizeof bytes, MSG_PEEK);
    Channel unread = {.in = {bytes, count > 0 ? (size_t)count : 0, sizeof bytes}};
    Drive drive = {.controls.steer = 1};
    for (Letter letter; channel_take(&unread, MESSAGE_TO_SERVER_MAX, &letter) == CHANNEL_LETTER;)
        if (letter.kind == MESSAGE_DRIVE)
            message_drive(&letter.body, &drive);
    return drive.controls.steer == steer;
}

START_TEST(a_key_steers_the_very_next_step)
{
    const Server *const server = venue_open();
    Rig *const rig = rig_start(KITTY, HAIRPIN("join", "--players", "1", "--laps", "9"));
    SERVE_UNTIL(rig, server->room_count > 0 && server->rooms[0]->heat.now.race.tick > 0);
    AWAIT_TEXT(rig, IN_RACE);
    expect_protocol(rig);
    const Snapshot *const now = &server->rooms[0]->heat.now;
    const int car = server->peers[0]->member->car;
    for (int i = 0; i < 6; i++) {
        const int steer = i % 2 == 0 ? -CONTROLS_FULL : 0;
        (steer != 0 ? rig_press : rig_release)(rig, ARROW_LEFT);
        AWAIT(rig, is_waiting(server->peers[0], steer));
        venue_serve();
        ck_assert(now->stand_ins[car] || now->race.racers[car].controls.steer == steer);
    }

    rig_tap(rig, 'p');
    SERVE_UNTIL(rig, now->stand_ins[car] && rig_shows(rig, "The race goes on"));
    ck_assert(!rig_shows(rig, "Restart"));
    rig_tap(rig, 'p');
    SERVE_UNTIL(rig, !now->stand_ins[car]);
    expect_quit(rig);
    venue_close();
}
END_TEST

static int column_of(Rig *rig, int row, uint32_t glyph)
{
    const Grid *const grid = rig_grid(rig);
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
    const Server *const server = venue_open();
    Rig *const rig = rig_start((RigSetup){.columns = small ? 40 : 80, .rows = small ? 12 : 24},
                               HAIRPIN("join", "--name", "Ant"));
    SERVE_UNTIL(rig, rig_shows(rig, "Ant"));
    for (int i = 0; i < COUNT_OF(names); i++) {
        Hello hello = client_hello("", NULL, false);
        memcpy(hello.name, names[i], strlen(names[i]));
        (void)venue_enter(hello, "lobby");
    }
    ck_assert_int_eq(server->peer_count, 4);
    AWAIT(rig, rig_shows(rig, "0/4 ready") && rig_shows(rig, "?]0;x??[2J") && rig_idle(rig));
    const int top = small ? 3 : 11;
    for (int row = top; row <= top + COUNT_OF(names); row++)
        ck_assert_int_eq(column_of(rig, row, '0'), small ? 38 : 28);
    ck_assert(rig_shows(rig, "Enter ready") && rig_shows(rig, "q leave") &&
              rig_shows(rig, IN_LOBBY));
    ck_assert_ptr_null(memmem(rig->output.bytes, rig->output.size, "\033]0;", 4));
    rig_tap(rig, 'q');
    expect_end(rig, 0);
    venue_close();
}
END_TEST

START_TEST(a_latecomer_watches_races_the_record_and_opens_a_room)
{
    (void)venue_open();
    Player *const ant = venue_join("Ant");
    ant->drives = true;
    venue_start(ant);
    PLAY_UNTIL(ant->client.has_results);
    client_wish(&ant->client, (Wishes){{DOUGHNUT, NO_CHOICE}, PLAN_LAPS_MAX, DIFFICULTY_EASY, 1});
    venue_start(ant);
    venue_hang_up(ant);

    Rig *const rig = rig_start(KITTY, HAIRPIN("join", "--name", "Bee"));
    SERVE_UNTIL(rig, rig_shows(rig, "Watching") && rig_shows(rig, "You race next"));
    expect_protocol(rig);
    rig_tap(rig, 'p');
    AWAIT_TEXT(rig, "A race is on");
    rig_tap(rig, 'g');
    SERVE_UNTIL(rig, rig_shows(rig, "1st Ant"));
    rig_tap(rig, ENTER);
    SERVE_UNTIL(rig, rig_shows(rig, "The clock starts at the line"));
    rig_tap(rig, 'q');
    AWAIT_TEXT(rig, "Quit to the menu?");
    rig_tap(rig, 'y');
    AWAIT_TEXT(rig, "1st Ant");
    rig_tap(rig, 'p');
    visit_choose(rig, 6);
    SERVE_UNTIL(rig, rig_shows(rig, "here"));
    visit_choose(rig, 1);
    rig_send(rig, "a/\r");
    AWAIT_TEXT(rig, "a room's name is");
    rig_send(rig, "\x7f"
                  "b\r");
    SERVE_UNTIL(rig, rig_shows(rig, "Room ab"));
    rig_tap(rig, 'q');
    expect_end(rig, 0);
    venue_close();
}
END_TEST

START_TEST(the_menu_leads_to_the_lobby_and_is_back_when_the_server_goes)
{
    (void)venue_open();
    Rig *const rig = rig_start(KITTY, HAIRPIN("--name", "Bee", "--socket", venue_socket()));
    AWAIT_TEXT(rig, "Race others");
    expect_protocol(rig);
    visit_open(rig, &quick_race_command, &join_command);
    SERVE_UNTIL(rig, rig_shows(rig, IN_LOBBY) && rig_shows(rig, "Others run hairpin join"));
    client_ready(&venue_join("Ant")->client, true);
    rig_tap(rig, ENTER);
    SERVE_UNTIL(rig, rig_shows(rig, IN_RACE) && rig_shows(rig, " YOU ") && rig_shows(rig, "Ant"));
    venue_close();
    AWAIT(rig, rig_shows(rig, "the server was shut down") && rig_shows(rig, "Race others"));
    rig_tap(rig, 'q');
    expect_end(rig, 0);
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
                             {the_menu_leads_to_the_lobby_and_is_back_when_the_server_goes, 1},
                             {NULL, 0}});
}
