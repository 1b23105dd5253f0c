/* Guests of a host, through a real sshd: the editor, a room, its chat and the leaderboards. */
#include <poll.h>

#include "base/trig.h"
#include "support/runner.h"
#include "support/terminal/sshd.h"
#include "support/visit.h"
#include "ui/label.h"

enum { THROTTLE, BRAKE, LEFT, RIGHT, KEY_COUNT, GUESTS = 2 };

#define SERVE_TEXT(pty, text) SERVE_UNTIL(pty, pty_harness_shows(pty, text))

typedef struct {
    PtyHarness *pty;
    const char *name;
    Driver driver;
    bool down[KEY_COUNT];
} Guest;

/* Works the arrows as the best bot would, and waits a little for that to reach the server. */
static void drive(Guest *guest, const Peer *peer)
{
    static const int keys[KEY_COUNT] = {ARROW_UP, ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT};
    const Heat *const heat = &peer->room->heat;
    const int car = peer->member->car;
    const Controls wanted =
        driver_controls(&guest->driver, &heat->now.race, car,
                        course_line(heat->course, heat->now.race.racers[car].vehicle));
    const bool racing = heat->now.race.racers[car].finish_time == 0;
    const bool down[KEY_COUNT] = {wanted.throttle > 50, wanted.brake > 50,
                                  wanted.steer<-40, wanted.steer> 40};
    bool changed = false;
    for (int i = 0; i < KEY_COUNT; i++) {
        if (guest->down[i] == (racing && down[i]))
            continue;
        guest->down[i] = !guest->down[i];
        (guest->down[i] ? pty_harness_press : pty_harness_release)(guest->pty, keys[i]);
        changed = racing;
    }
    if (wanted.rescue)
        pty_harness_tap(guest->pty, 'r');
    /* The game opens its menu if a loaded machine stalls the link. */
    if (heat->cars[car].drive.away && pty_harness_shows(guest->pty, IN_PAUSE)) {
        pty_harness_tap(guest->pty, 'p');
        AWAIT(guest->pty, !pty_harness_shows(guest->pty, IN_PAUSE));
    }
    struct pollfd news = {.fd = peer->channel.fd, .events = POLLIN};
    for (const double until = clock_now() + 0.1;
         changed && poll(&news, 1, 0) == 0 && clock_now() < until;)
        pty_harness_pump();
}

static void await_results(const Guest *guest, const Heat *heat, const char *track)
{
    SERVE_TEXT(guest->pty, scratch_format("Results: %s", track));
    for (int car = 0; car < RACE_RACERS_MAX; car++) {
        const Racer *const racer = &heat->now.race.racers[car];
        const char *const row =
            scratch_format("%s %-16s", label_place(racer->place).text, heat->lineup.names[car]);
        const Label best = label_time(racer->best_lap, 3);
        ck_assert_int_gt(racer->finish_time, 0);
        AWAIT(guest->pty,
              pty_harness_shows(guest->pty, row) && pty_harness_shows(guest->pty, best.text));
        ck_assert(!heat->lineup.people[car] || heat->prizes[car].points > 0);
    }
}

static void tap_all(PtyHarness *pty, const int keys[])
{
    for (const int *key = keys; *key != 0; key++)
        pty_harness_tap(pty, *key);
}

#define TAP(pty, ...) tap_all(pty, (const int[]){__VA_ARGS__, 0})

static void arrive(Guest *guest, const Sshd *sshd)
{
    guest->pty = pty_harness_start((PtyHarnessSetup){.kind.kitty = true},
                                   SSHD_SSH(*sshd, scratch_path(guest->name), "-t", "127.0.0.1"));
    expect_protocol(guest->pty);
    visit_give_name(guest->pty, guest->name);
    SERVE_TEXT(guest->pty, "Race today's track");
}

static void draw_loop(PtyHarness *pty)
{
    enum { DRAGGING = 32, LAST_ANGLE = 350 };
    for (int angle = 0; angle <= LAST_ANGLE; angle += 10) {
        const Vec way = trig_direction(angle);
        const char *const at =
            scratch_format("%d;%d", round_int(40 + 14 * way.x), round_int(12 + 5 * way.y));
        pty_harness_send(pty, scratch_format("\033[<%d;%sM", angle == 0 ? 0 : DRAGGING, at));
        if (angle == LAST_ANGLE)
            pty_harness_send(pty, scratch_format("\033[<0;%sm", at));
    }
}

/* From the welcome to the lobby, by way of the editor. */
static void make_track(PtyHarness *pty, const char *name)
{
    TAP(pty, 'q');
    SERVE_TEXT(pty, "Race others");
    visit_open(pty, &join_command, &edit_command);
    AWAIT_TEXT(pty, "draw a loop");
    draw_loop(pty);
    AWAIT_TEXT(pty, "Ready");
    TAP(pty, 's');
    AWAIT_TEXT(pty, "Give it a name.");
    pty_harness_send(pty, name);
    TAP(pty, ENTER);
    AWAIT_TEXT(pty, "Saved");
    TAP(pty, 'q');
    AWAIT_TEXT(pty, "Quit");
    visit_open(pty, &edit_command, &join_command);
    SERVE_TEXT(pty, IN_LOBBY);
}

static void say(const Guest *speaker, const Guest *hearer, const char *words)
{
    TAP(speaker->pty, 't');
    SERVE_TEXT(speaker->pty, "Say:");
    pty_harness_send(speaker->pty, words);
    TAP(speaker->pty, ENTER);
    SERVE_TEXT(hearer->pty, scratch_format("%s: %s", speaker->name, words));
    SERVE_UNTIL(speaker->pty, !pty_harness_shows(speaker->pty, "Say:"));
}

static const Peer *peer_of(const Server *server, const Guest *guest)
{
    for (int i = 0; i < server->peer_count; i++) {
        const Peer *const peer = server->peers[i];
        if (peer->room != NULL &&
            strcmp(peer->room->heat.lineup.names[peer->member->car], guest->name) == 0)
            return peer;
    }
    ck_abort_msg("%s is not in the race", guest->name);
}

/* From the lobby's first row to the results. */
static const Heat *race_one_lap(Guest guests[GUESTS], const Server *server, const char *track)
{
    for (int i = 0; i < GUESTS; i++)
        SERVE_UNTIL(guests[i].pty,
                    pty_harness_shows(guests[i].pty, scratch_format("Next: %s", track)) &&
                        pty_harness_shows(guests[i].pty, "1 lap,"));
    for (int i = 0; i < GUESTS; i++) {
        guests[i].driver = driver_autopilot();
        TAP(guests[i].pty, ENTER);
    }
    const Room *const room = server->rooms.items[0];
    SERVE_UNTIL(guests[0].pty, room->racing);
    ck_assert_int_eq(room->heat.now.race.laps, 1);
    for (; room->racing; server_harness_serve()) {
        for (int i = 0; i < GUESTS; i++)
            drive(&guests[i], peer_of(server, &guests[i]));
        if (room->heat.now.race.tick % RECORDING_POSE_STEPS == 0)
            pty_harness_pump();
    }
    for (int i = 0; i < GUESTS; i++)
        await_results(&guests[i], &room->heat, track);
    return &room->heat;
}

/* Own tracks come last in the grid, which wraps round. */
static void race_a_drawn_track(Guest guests[GUESTS], const Sshd *sshd, const Server *server)
{
    arrive(&guests[0], sshd);
    PtyHarness *const host = guests[0].pty;
    make_track(host, "Anthill");
    TAP(host, ARROW_DOWN, ENTER);
    SERVE_TEXT(host, "Vote: choose");
    TAP(host, ARROW_LEFT, ENTER, ARROW_DOWN, ARROW_DOWN, ENTER, ARROW_DOWN, ARROW_RIGHT, ENTER);
    arrive(&guests[1], sshd);
    SERVE_TEXT(guests[1].pty, "On now: Ant");
    TAP(guests[1].pty, ENTER);
    SERVE_TEXT(guests[1].pty, IN_LOBBY);
    say(&guests[0], &guests[1], "I drew this one");
    (void)race_one_lap(guests, server, "Anthill");
    say(&guests[1], &guests[0], "quite a jolly track");
}

/* Gives each guest's time. */
static void set_laps(Guest guests[GUESTS], const Server *server, Label times[GUESTS])
{
    for (int i = 0; i < GUESTS; i++) {
        TAP(guests[i].pty, ENTER);
        SERVE_TEXT(guests[i].pty, IN_LOBBY);
    }
    TAP(guests[0].pty, ARROW_RIGHT, ARROW_RIGHT);
    const Heat *const heat = race_one_lap(guests, server, "Doughnut");
    for (int i = 0; i < GUESTS; i++)
        times[i] =
            label_time(heat->now.race.racers[peer_of(server, &guests[i])->member->car].best_lap, 3);
    for (int i = 0; i < GUESTS; i++) {
        TAP(guests[i].pty, ENTER);
        visit_leave_kiosk(guests[i].pty);
    }
}

static void race_ghosts(PtyHarness *pty, const Guest guests[GUESTS], const Label times[GUESTS])
{
    TAP(pty, 'g');
    SERVE_TEXT(pty, "Winners");
    TAP(pty, '\t', '\t', '\t', ARROW_RIGHT);
    for (int i = 0; i < GUESTS; i++)
        SERVE_UNTIL(pty, pty_harness_shows(pty, guests[i].name) &&
                             pty_harness_shows(pty, times[i].text));
    TAP(pty, ENTER);
    for (int i = 0; i < GUESTS; i++)
        SERVE_UNTIL(pty, pty_harness_shows(pty, IN_RACE) && pty_harness_shows(pty, guests[i].name));
}

START_TEST(two_guests_race_a_track_that_one_drew_and_a_third_races_their_ghosts)
{
    if (!expect_sshd() || !expect_time_for("races over ssh"))
        return;
    Guest guests[GUESTS + 1] = {{.name = "Ant"}, {.name = "Bee"}, {.name = "Cicada"}};
    const char *keys = "";
    for (int i = 0; i < COUNT_OF(guests); i++)
        keys = scratch_format(
            "%s%s", keys, scratch_read(scratch_format("%s.pub", sshd_make_key(guests[i].name))));
    (void)scratch_write("keys", keys);
    Sshd sshd;
    sshd_start_with(&sshd, visit_sshd_block(".Ss For listed keys"));
    const Outcome stranger = child_run(SSHD_SSH(sshd, sshd_make_key("stranger"), "127.0.0.1"), "");
    EXPECT_IN(stranger.err, "Permission denied");

    const Server *const server = server_harness_open();
    Label times[GUESTS];
    race_a_drawn_track(guests, &sshd, server);
    set_laps(guests, server, times);
    arrive(&guests[GUESTS], &sshd);
    race_ghosts(guests[GUESTS].pty, guests, times);
    pty_harness_close(guests[GUESTS].pty);
    server_harness_close();
    sshd_stop(&sshd);
}
END_TEST

RUNNER_SUITE(ssh_guests_suite)
{
    return runner_suite(
        "ssh-guests",
        (const RunnerTest[]){
            {two_guests_race_a_track_that_one_drew_and_a_third_races_their_ghosts, 1}, {NULL, 0}});
}
