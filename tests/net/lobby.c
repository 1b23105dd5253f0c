/* Waiting in a room: chat, practice, the bell, and watching. */
#include "bot/rivals.h"
#include "os/folder.h"
#include "support/runner.h"
#include "support/visit.h"
#include "track/daily.h"
#include "view/palette.h"
#include "workshop/generate/generate.h"

enum { TO_RULES = 2, TO_PRACTISE = 4 };

START_TEST(chat_is_plain_text_of_a_limited_length_for_one_room)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    const TestClient *const bee = server_harness_join("Bee");
    const TestClient *const cat = server_harness_enter(client_hello("Cat", NULL, false), "other");
    const ChatLine *const heard = &bee->client.chat;
    ck_assert(ant->client.chat.kind == CHAT_ARRIVED && bee->heard[CLIENT_CHAT] == 0);
    char raw[] = "  hi\033[2J\a\n\xc2\x9b\xe2\x80\xa8%s";
    Codec codec = channel_begin(&ant->client.channel, MESSAGE_SAY);
    codec_text(&codec, raw, sizeof raw);
    channel_end(&ant->client.channel);
    client_say(&ant->client, " \u200b");
    server_harness_step();
    ck_assert(bee->heard[CLIENT_CHAT] == 1 && heard->kind == CHAT_SAID);
    ck_assert_str_eq(heard->name, "Ant");
    ck_assert_str_eq(heard->text, "hi?[2J????%s");

    const char *const long_line = scratch_format("%0*d", CHAT_TEXT_SIZE, 0);
    client_say(&ant->client, long_line);
    server_harness_step();
    ck_assert_uint_eq(strlen(heard->text), CHAT_TEXT_SIZE - 1);
    channel_send_text(&ant->client.channel, MESSAGE_SAY, long_line);
    PLAY_UNTIL(ant->client.lost && heard->kind == CHAT_LEFT);
    ck_assert(bee->heard[CLIENT_CHAT] == 3 && cat->heard[CLIENT_CHAT] == 0);
    server_harness_close();
}
END_TEST

START_TEST(chat_is_limited_in_rate_and_the_host_can_turn_it_off)
{
    Server *const server = server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    const TestClient *const bee = server_harness_join("Bee");
    for (int i = 0; i < CHAT_LINES_AT_ONCE + 2; i++)
        client_say(&ant->client, "again");
    server_harness_run(CHAT_SECONDS_A_LINE);
    ck_assert(bee->heard[CLIENT_CHAT] == CHAT_LINES_AT_ONCE && ant->heard[CLIENT_NOTE] == 2);
    EXPECT_IN(ant->client.said.text, "Not sent");
    client_say(&ant->client, "one more");
    client_say(&ant->client, "too many");
    server_harness_run(CHAT_SECONDS_A_LINE);
    ck_assert_str_eq(bee->client.chat.text, "one more");

    rooms_forbid_chat(&server->rooms, true);
    client_say(&ant->client, "unheard");
    server_harness_step();
    ck_assert(bee->client.room.no_chat && bee->heard[CLIENT_CHAT] == CHAT_LINES_AT_ONCE + 1);
    EXPECT_IN(ant->client.said.text, "turned chat off");
    server_harness_close();
}
END_TEST

START_TEST(practising_starts_no_race_and_gets_notice_of_one)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    Wishes wishes = server_harness_wishes(DOUGHNUT, 1);
    wishes.practising = true;
    client_wish(&ant->client, wishes);
    TestClient *const bee = server_harness_join("Bee");
    server_harness_run(2 * ROOM_START_SECONDS);
    ck_assert(!bee->client.has_race && bee->client.room.players[0].practising);
    client_ready(&bee->client, true);
    server_harness_run(ROOM_WARNING_SECONDS - 0.5);
    ck_assert(!bee->client.has_race && ant->client.room.starts_in == 1);
    server_harness_run(1);
    ck_assert(client_is_racing(&ant->client) && client_is_racing(&bee->client));
    server_harness_close();
}
END_TEST

static int bells(const PtyHarness *pty)
{
    int count = 0;
    for (size_t i = 0; i < pty->output.size; i++)
        count += pty->output.bytes[i] == '\a';
    return count;
}

static PtyHarness *arrive(bool small, Words command)
{
    PtyHarness *const pty = pty_harness_start(
        (PtyHarnessSetup){.kind.kitty = true, .columns = small ? 40 : 80, .rows = small ? 12 : 24},
        command);
    SERVE_UNTIL(pty, pty_harness_shows(pty, IN_LOBBY));
    expect_protocol(pty);
    return pty;
}

START_TEST(one_who_practises_hears_the_bell_and_is_pulled_into_the_race)
{
    const Server *const server = server_harness_open();
    PtyHarness *const pty = arrive(false, HAIRPIN("join", "--name", "Ant"));
    const Member *const member = &server->rooms.items[0]->members[0];
    visit_choose(pty, TO_PRACTISE);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Lap 1/10") && member->visitor.wishes.practising);
    pty_harness_tap(pty, 'q');
    pty_harness_tap(pty, 'y');
    SERVE_UNTIL(pty, pty_harness_shows(pty, IN_LOBBY) && !member->visitor.wishes.practising);
    visit_choose(pty, TO_PRACTISE);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Lap 1/10") && member->visitor.wishes.practising);
    const int before = bells(pty);
    TestClient *const bee = server_harness_join("Bee");
    AWAIT(pty, pty_harness_shows(pty, "Bee has arrived") && bells(pty) == before + 1);
    client_ready(&bee->client, true);
    server_harness_step();
    AWAIT_TEXT(pty, "Your race starts in 10 s");
    PLAY_UNTIL(bee->client.has_race);
    SERVE_UNTIL(pty, pty_harness_shows(pty, " YOU ") && !member->visitor.wishes.practising);
    AWAIT(pty, !pty_harness_shows(pty, "Your race starts"));
    expect_quit(pty);
    server_harness_close();
}
END_TEST

START_TEST(the_bell_tells_of_a_start_that_another_player_has_called)
{
    (void)server_harness_open();
    TestClient *const bee = server_harness_join("Bee");
    PtyHarness *const pty = arrive(false, HAIRPIN("join", "--name", "Ant"));
    const int before = bells(pty);
    client_ready(&bee->client, true);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Enter to take part") && bells(pty) == before + 1);
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

static void type_line(PtyHarness *pty, const char *text)
{
    pty_harness_tap(pty, 't');
    AWAIT_TEXT(pty, "Say: _");
    pty_harness_send(pty, text);
    pty_harness_tap(pty, ENTER);
}

START_TEST(the_garage_hides_no_arrival_and_no_chat)
{
    (void)server_harness_open();
    PtyHarness *const pty = arrive(_i == 0, HAIRPIN("join", "--name", "Ant"));
    for (int row = 0; row < 3; row++)
        pty_harness_tap(pty, 's');
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Grippy"));
    TestClient *const bee = server_harness_join("Bee");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Bee has arrived"));
    client_say(&bee->client, "hello");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Bee: hello"));
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

START_TEST(players_chat_in_the_lobby_and_at_the_results_and_can_mute_it)
{
    const Server *const server = server_harness_open();
    TestClient *const bee = server_harness_join("Bee");
    PtyHarness *const pty = arrive(_i == 0, HAIRPIN("join", "--name", "Ant"));
    type_line(pty, "Quit? Olé日\177");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Ant: Quit? Olé"));
    PLAY_UNTIL(bee->client.chat.text[0] != '\0');
    ck_assert_str_eq(bee->client.chat.text, "Quit? Olé");
    pty_harness_tap(pty, 'm');
    AWAIT_TEXT(pty, "Chat is muted");
    client_say(&bee->client, "rude");
    server_harness_step();
    type_line(pty, "no\025wh\033bat?"); /* Ctrl-U starts again, and Alt-b types nothing */
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Ant: what?"));
    pty_harness_tap(pty, 'm');
    AWAIT_TEXT(pty, "Chat is on again");
    ck_assert_ptr_null(memmem(pty->output.bytes, pty->output.size, "rude", 4));

    bee->drives = true;
    client_ready(&bee->client, true);
    pty_harness_tap(pty, ENTER);
    SERVE_UNTIL(pty, pty_harness_shows(pty, IN_RACE));
    PLAY_UNTIL(bee->client.now.race.tick > 0);
    heat_call_off(&server->rooms.items[0]->heat);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Results: Doughnut"));
    client_say(&bee->client, "close one");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Bee: close one"));
    type_line(pty, "gg");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Ant: gg") && pty_harness_shows(pty, "Enter lobby"));
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

static PtyHarness *start_plain(bool small, Words command)
{
    return pty_harness_start((PtyHarnessSetup){.columns = small ? 40 : 80, .rows = small ? 12 : 24},
                             command);
}

static PtyHarness *practise(bool small)
{
    PtyHarness *const pty = start_plain(small, HAIRPIN("join", "--name", "Ant"));
    SERVE_UNTIL(pty, pty_harness_shows(pty, IN_LOBBY));
    pty_harness_send(pty, "jsjs\r");
    SERVE_UNTIL(pty, pty_harness_shows(pty, IN_RACE));
    return pty;
}

START_TEST(one_who_practises_reads_the_chat_and_answers_it)
{
    (void)server_harness_open();
    TestClient *const bee = server_harness_join("Bee");
    PtyHarness *const pty = practise(_i == 0);
    client_say(&bee->client, "race?");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Bee: race? (t to answer)"));
    pty_harness_tap(pty, 'm'); /* here it drifts, and does not mute */
    pty_harness_tap(pty, 't');
    AWAIT_TEXT(pty, "Say: _");
    client_say(&bee->client, "well?");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Bee: well?"));
    pty_harness_send(pty, "quite\r");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Ant: quite") && pty_harness_shows(pty, IN_RACE));

    pty_harness_send(pty, "qym");
    AWAIT_TEXT(pty, "Chat is muted");
    pty_harness_send(pty, "jsjs\r");
    SERVE_UNTIL(pty, pty_harness_shows(pty, IN_RACE));
    client_say(&bee->client, "XXXX");
    server_harness_step();
    (void)server_harness_join("Cat");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Cat has arrived"));
    ck_assert_ptr_null(memmem(pty->output.bytes, pty->output.size, "XXXX", 4));
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

START_TEST(a_chat_key_that_also_drives_is_left_to_the_practice)
{
    ck_assert(folder_make(scratch_path("config/hairpin"), &(Error){0}));
    (void)scratch_write("config/hairpin/settings", "hairpin-settings 1\nkey-chat = x\n");
    (void)server_harness_open();
    TestClient *const bee = server_harness_join("Bee");
    PtyHarness *const pty = practise(false);
    client_say(&bee->client, "race?");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Bee: race? (q for the lobby, to answer)"));
    pty_harness_send(pty, "xq");
    AWAIT_TEXT(pty, "Quit to the lobby?");
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

START_TEST(the_lobby_says_what_its_keys_do_before_and_after_practice)
{
    const Server *const server = server_harness_open();
    (void)server_harness_join("Bee");
    PtyHarness *const pty = start_plain(_i == 0, HAIRPIN("join", "--name", "Ant"));
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Press Enter when you are ready"));
    EXPECT_IN(pty_harness_text(pty), "as ready");
    pty_harness_send(pty, "js");
    AWAIT_TEXT(pty, "Go to Ready when");
    pty_harness_send(pty, "js\r");
    SERVE_UNTIL(pty, pty_harness_shows(pty, IN_RACE));
    pty_harness_tap(pty, 'q');
    AWAIT_TEXT(pty, "Quit to the lobby?");
    pty_harness_tap(pty, 'y');
    AWAIT_TEXT(pty, "Press Enter when you are ready");
    pty_harness_tap(pty, ENTER);
    SERVE_UNTIL(pty, server->rooms.items[0]->members[1].ready);
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

START_TEST(a_spectator_chats_and_stays_in_the_next_race_and_no_racer_is_disturbed)
{
    const Server *const server = server_harness_open();
    TestClient *const bee = server_harness_join("Bee");
    client_wish(&bee->client, server_harness_wishes(DOUGHNUT, PLAN_LAPS_MAX));
    PtyHarness *const racer = arrive(false, HAIRPIN("join", "--name", "Cat"));
    client_ready(&bee->client, true);
    pty_harness_tap(racer, ENTER);
    SERVE_UNTIL(racer, pty_harness_shows(racer, IN_RACE));
    PtyHarness *const pty = start_plain(_i == 0, HAIRPIN("join", "--name", "Ant"));
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Watching") && pty_harness_shows(pty, "t chat"));
    Room *const room = server->rooms.items[0];
    const Member *const member = &room->members[2];
    type_line(pty, "XXXX");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Ant: XXXX") && pty_harness_shows(pty, "Watching"));
    ck_assert(member->ready);
    client_say(&bee->client, "thanks");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Bee: thanks"));
    pty_harness_tap(pty, 'm');
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Chat is muted"));
    pty_harness_tap(pty, ENTER);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "You skip the next race") && !member->ready);
    pty_harness_send(racer, "tp");
    SERVE_UNTIL(racer, pty_harness_shows(racer, IN_PAUSE));
    ck_assert_ptr_null(memmem(racer->output.bytes, racer->output.size, "XXXX", 4));
    pty_harness_close(racer);

    pty_harness_send(pty, "thal");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Say: hal_") && room->heat.now.race.tick > 0);
    heat_call_off(&room->heat);
    SERVE_UNTIL(pty, !room->racing && room->players == 2);
    room->rest_until = 0;
    client_ready(&bee->client, true);
    SERVE_UNTIL(pty, (room->start_at = 1, room->racing && room->heat.now.race.tick > -150));
    pty_harness_send(pty, "f\r");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Ant: half"));
    ck_assert(!member->ready);
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

/* The colour of a name in the results, where it follows a place. */
static int colour_of(PtyHarness *pty, const char *name)
{
    const Grid *const grid = pty_harness_grid(pty);
    const int length = (int)strlen(name);
    for (int y = 2; y < grid->rows; y++)
        for (int x = 0; x + length < grid->columns; x++) {
            const GridCell *const cells = &grid->cells[y * grid->columns + x];
            int same = 0;
            while (same < length && cells[same].glyph == (uint32_t)name[same])
                same++;
            if (same == length)
                return cells->fg;
        }
    return GRID_OWN_COLOUR;
}

START_TEST(bots_keep_their_colours_on_every_screen_and_people_take_the_rest)
{
    const Server *const server = server_harness_open();
    PtyHarness *const racer = arrive(false, HAIRPIN("join", "--name", "Ant"));
    TestClient *const otter = server_harness_join("Otter");
    TestClient *const bee = server_harness_join("Bee");
    client_ready(&otter->client, true);
    client_ready(&bee->client, true);
    pty_harness_tap(racer, ENTER);
    SERVE_UNTIL(racer, pty_harness_shows(racer, IN_RACE));
    PtyHarness *const watcher = start_plain(false, HAIRPIN("join", "--name", "Cat"));
    SERVE_UNTIL(watcher, pty_harness_shows(watcher, "Watching") && bee->client.now.race.tick > 0);
    heat_call_off(&server->rooms.items[0]->heat);
    PtyHarness *const pty = _i == 0 ? racer : watcher;
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Results: ") && expect_silent(pty, 0.2));
    const Lineup *const lineup = &bee->client.lineup;
    for (int car = 0; car < RACE_RACERS_MAX; car++) {
        const int colour = colour_of(pty, lineup->names[car]);
        for (int entrant = 1; entrant <= RIVALS_COUNT && !lineup->people[car]; entrant++)
            if (strcmp(lineup->names[car], rivals_at(entrant)->name) == 0)
                ck_assert_int_eq(colour, palette_livery(entrant)->bright.rich);
        for (int other = 0; other < car; other++)
            ck_assert_int_ne(colour, colour_of(pty, lineup->names[other]));
    }
    /* The racer's own row is highlighted, so it shows only that nobody else is in yellow. */
    ck_assert((colour_of(pty, "Bee") == palette_livery(0)->bright.rich) == (pty == watcher));
    ck_assert_int_ne(colour_of(pty, "Otter"), palette_livery(0)->bright.rich);
    pty_harness_close(watcher);
    pty_harness_close(racer);
    server_harness_close();
}
END_TEST

START_TEST(a_spectator_follows_any_car_in_either_view)
{
    (void)server_harness_open();
    TestClient *const bee = server_harness_join("Bee");
    client_wish(&bee->client, server_harness_wishes(DOUGHNUT, PLAN_LAPS_MAX));
    client_ready(&bee->client, true);
    PLAY_UNTIL(bee->client.has_race);
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){.kind.kitty = true}, HAIRPIN("join"));
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Watching   Bee"));
    expect_protocol(pty);
    for (int car = 0; car < RACE_RACERS_MAX; car++) {
        pty_harness_tap(pty, '\t');
        if (car == 2)
            pty_harness_tap(pty, 'i');
        SERVE_UNTIL(pty, pty_harness_shows(
                             pty, scratch_format("Watching   %s", bee->client.lineup.names[car])));
    }
    EXPECT_IN(scratch_read(scratch_path("config/hairpin/settings")), "\nview = chase");
    pty_harness_tap(pty, ARROW_RIGHT);
    SERVE_UNTIL(pty,
                pty_harness_shows(pty, "Watching") && !pty_harness_shows(pty, "Watching   Bee"));
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

static const char *write_track(const char *name)
{
    Error error;
    ck_assert(folder_make(scratch_path("data/hairpin/tracks"), &error));
    Track track = generate_track((Recipe){3, GENERATE_SHORT, GENERATE_FLAT});
    (void)scratch_write(name, scratch_format("%.*s", (int)track.text_size, track.text));
    const char *const title = scratch_format("%s", track.info.name);
    track_free(&track);
    return title;
}

START_TEST(an_own_track_is_voted_for_by_path_or_from_the_grid_and_goes_to_the_next_room)
{
    const char *const title = write_track("data/hairpin/tracks/mine.track");
    const char *const next = scratch_format("Next: %s", title);
    const bool by_path = _i == 0;
    (void)server_harness_open();
    PtyHarness *const pty = arrive(
        false, by_path ? HAIRPIN("join", "--vote", scratch_path("data/hairpin/tracks/mine.track"))
                       : HAIRPIN("join"));
    if (!by_path) {
        visit_choose(pty, 1);
        pty_harness_tap(pty, ARROW_LEFT);
        AWAIT_TEXT(pty, "Daredevil Cup");
        pty_harness_tap(pty, ENTER);
    }
    SERVE_UNTIL(pty, pty_harness_shows(pty, next));
    visit_choose(pty, 6);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "here"));
    visit_choose(pty, 1);
    pty_harness_send(pty, "two\r");
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Room two") && pty_harness_shows(pty, next));
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

START_TEST(the_first_player_sets_the_rules_and_the_others_see_them)
{
    (void)server_harness_open();
    PtyHarness *const first =
        arrive(false, HAIRPIN("join", "--name", "Ant", "--vote", "club", "--reverse"));
    PtyHarness *const second = arrive(true, HAIRPIN("join", "--name", "Bee", "--items"));
    visit_choose(first, TO_RULES);
    pty_harness_tap(first, ARROW_RIGHT);
    SERVE_UNTIL(second, pty_harness_shows(second, "Club Cup 1/4, knockout, 7 laps") &&
                            pty_harness_shows(second, "Next: Eight reversed"));
    visit_choose(second, TO_RULES);
    AWAIT_TEXT(second, "Ant came first");
    pty_harness_close(first);
    SERVE_UNTIL(second, pty_harness_shows(second, "Circuit, items"));
    pty_harness_close(second);
    server_harness_close();
}
END_TEST

START_TEST(a_cups_results_lead_to_its_standings_and_at_last_to_the_podium)
{
    const Server *const server = server_harness_open();
    PtyHarness *const pty = arrive(false, HAIRPIN("join", "--name", "Ant", "--vote", "rookie"));
    Room *const room = server->rooms.items[0];
    pty_harness_tap(pty, ENTER);
    for (int race = 1; race <= BUILTIN_CUP_RACES; race++) {
        SERVE_UNTIL(pty, room->racing && room->heat.now.race.tick > 0);
        heat_call_off(&room->heat);
        SERVE_UNTIL(pty, pty_harness_shows(pty, scratch_format(", %d of 4", race)));
        pty_harness_tap(pty, ENTER);
        AWAIT_TEXT(pty, race < BUILTIN_CUP_RACES ? scratch_format("Rookie Cup after race %d", race)
                                                 : "Rookie Cup: final");
        room->rest_until = 0;
    }
    AWAIT_TEXT(pty, "0 points");
    pty_harness_tap(pty, ENTER);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Rookie Cup 1/4") && pty_harness_shows(pty, "not yet"));
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

START_TEST(the_lobby_has_the_greeting_and_the_news_of_the_day)
{
    Error error;
    ck_assert(folder_make(scratch_path("data/hairpin"), &error));
    (void)scratch_write("data/hairpin/host", "hairpin-host 1\ngreeting = Cup night is Friday\n");
    const Server *const server = server_harness_open();
    TestClient *const bee = server_harness_enter(client_hello("Bee", NULL, false), "other");
    Wishes wishes = server_harness_wishes(DOUGHNUT, 1);
    wishes.vote = (Vote){VOTE_DAILY, daily_day_at(clock_wall())};
    client_wish(&bee->client, wishes);
    bee->drives = true;
    server_harness_start(bee);
    PLAY_UNTIL(bee->client.has_results);
    leaderboards_wait(server->leaderboards);
    PtyHarness *const pty = arrive(false, HAIRPIN("join", "--name", "Ant"));
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Cup night is Friday") &&
                         pty_harness_shows(pty, "1 more is on, outside this room") &&
                         pty_harness_shows(pty, "Bee leads today's track with 0:"));
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

START_TEST(a_latecomer_from_the_menu_is_welcomed_and_then_watches)
{
    (void)server_harness_open();
    TestClient *const bee = server_harness_join("Bee");
    client_wish(&bee->client, server_harness_wishes(DOUGHNUT, PLAN_LAPS_MAX));
    bee->drives = true;
    server_harness_start(bee);
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){.kind.kitty = true}, HAIRPIN("--name", "Ant"));
    AWAIT_TEXT(pty, IN_MENU);
    expect_protocol(pty);
    visit_open(pty, NULL, &join_command);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "On now: Bee"));
    pty_harness_tap(pty, ENTER);
    SERVE_UNTIL(pty, pty_harness_shows(pty, "Watching"));
    pty_harness_tap(pty, 'p');
    SERVE_UNTIL(pty, pty_harness_shows(pty, "A race is on"));
    pty_harness_close(pty);
    server_harness_close();
}
END_TEST

RUNNER_SUITE(lobby_suite)
{
    return runner_suite(
        "lobby",
        (const RunnerTest[]){
            {chat_is_plain_text_of_a_limited_length_for_one_room, 1},
            {chat_is_limited_in_rate_and_the_host_can_turn_it_off, 1},
            {practising_starts_no_race_and_gets_notice_of_one, 1},
            {one_who_practises_hears_the_bell_and_is_pulled_into_the_race, 1},
            {the_bell_tells_of_a_start_that_another_player_has_called, 1},
            {the_garage_hides_no_arrival_and_no_chat, 2},
            {players_chat_in_the_lobby_and_at_the_results_and_can_mute_it, 2},
            {one_who_practises_reads_the_chat_and_answers_it, 2},
            {a_chat_key_that_also_drives_is_left_to_the_practice, 1},
            {the_lobby_says_what_its_keys_do_before_and_after_practice, 2},
            {a_spectator_chats_and_stays_in_the_next_race_and_no_racer_is_disturbed, 2},
            {bots_keep_their_colours_on_every_screen_and_people_take_the_rest, 2},
            {a_spectator_follows_any_car_in_either_view, 1},
            {an_own_track_is_voted_for_by_path_or_from_the_grid_and_goes_to_the_next_room, 2},
            {the_first_player_sets_the_rules_and_the_others_see_them, 1},
            {a_cups_results_lead_to_its_standings_and_at_last_to_the_podium, 1},
            {the_lobby_has_the_greeting_and_the_news_of_the_day, 1},
            {a_latecomer_from_the_menu_is_welcomed_and_then_watches, 1},
            {NULL, 0}});
}
