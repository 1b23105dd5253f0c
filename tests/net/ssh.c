/* Real ssh clients, and a real sshd with the blocks that hairpin-host(7) gives. */
#include <poll.h>
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/runner.h"
#include "support/terminal/sshd.h"
#include "support/visit.h"
#include "ui/label.h"

enum { THROTTLE, BRAKE, LEFT, RIGHT, KEY_COUNT, GUESTS = 2 };

typedef struct {
    PtyHarness *pty;
    const char *name;
    Driver driver;
    bool down[KEY_COUNT];
} Guest;

static const char *replaced(const char *text, const char *old, const char *new)
{
    const char *const at = strstr(text, old);
    return at == NULL ? text
                      : scratch_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

/* As the manual has it, but for the account and the two paths. */
static const char *documented_block(const char *heading)
{
    const char *const section =
        strstr(scratch_read(runner_source_path("man/hairpin-host.7")), heading);
    ck_assert_ptr_nonnull(section);
    const char *const start = strstr(section, "Match User race\n");
    const struct passwd *const account = getpwuid(getuid());
    ck_assert(start != NULL && account != NULL);
    const char *block = scratch_format("%.*s", (int)(strstr(start, ".Ed\n") - start), start);
    const char *const user = scratch_format("User %s\n", account->pw_name);
    block = replaced(block, "Match User race\n", scratch_format("Match %s", user));
    block = replaced(block, "CommandUser race\n", scratch_format("Command%s", user));
    block = replaced(block, "/usr/local/bin/hairpin",
                     scratch_format("'%s'", path_resolve(child_hairpin()).text));
    const Outcome known = child_run(WORDS(child_find("sshd"), "-t", "-f",
                                          scratch_write("probe", "UnusedConnectionTimeout 10\n")),
                                    "");
    if (strstr(known.err, "Bad configuration option") != NULL)
        block = replaced(block, "UnusedConnectionTimeout 10", "");
    return replaced(block, "/etc/hairpin/keys", scratch_path("keys"));
}

#define SSH(sshd, key, ...) WORDS("ssh", "-F", (sshd).client_settings, "-i", key, __VA_ARGS__)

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

static void await_results(const Guest *guest, const Heat *heat)
{
    AWAIT_TEXT(guest->pty, "Results: Doughnut");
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

static void gather(Guest guests[GUESTS], const Sshd *sshd)
{
    for (int i = 0; i < GUESTS; i++) {
        PtyHarness *const pty = guests[i].pty =
            pty_harness_start((PtyHarnessSetup){.kind.kitty = true},
                              SSH(*sshd, scratch_path(guests[i].name), "-t", "127.0.0.1"));
        expect_protocol(pty);
        visit_give_name(pty, guests[i].name);
        SERVE_UNTIL(pty, pty_harness_shows(pty, IN_WELCOME));
        pty_harness_tap(pty, ENTER);
        SERVE_UNTIL(pty, pty_harness_shows(pty, IN_LOBBY));
    }
    PtyHarness *const first = guests[0].pty;
    const int keys[] = {ARROW_RIGHT, ARROW_RIGHT, ARROW_DOWN,  ARROW_DOWN,
                        ENTER,       ARROW_DOWN,  ARROW_RIGHT, ENTER};
    for (int i = 0; i < COUNT_OF(keys); i++)
        pty_harness_tap(first, keys[i]);
    SERVE_UNTIL(first, pty_harness_shows(first, "Next: Doughnut") &&
                           pty_harness_shows(first, "1 lap,") &&
                           pty_harness_shows(first, guests[1].name));
}

START_TEST(two_guests_with_listed_keys_race_to_the_finish_and_see_the_same_results)
{
    if (!expect_sshd() || !expect_time_for("a race over ssh"))
        return;
    Guest guests[GUESTS] = {{.name = "Ant", .driver = driver_autopilot()},
                            {.name = "Bee", .driver = driver_autopilot()}};
    const char *keys = "";
    for (int i = 0; i < GUESTS; i++)
        keys = scratch_format(
            "%s%s", keys, scratch_read(scratch_format("%s.pub", sshd_make_key(guests[i].name))));
    (void)scratch_write("keys", keys);
    Sshd sshd;
    sshd_start_with(&sshd, documented_block(".Ss For listed keys"));
    const Outcome stranger = child_run(SSH(sshd, sshd_make_key("stranger"), "127.0.0.1"), "");
    EXPECT_IN(stranger.err, "Permission denied");

    const Server *const server = server_harness_open();
    gather(guests, &sshd);
    const Room *const room = server->rooms.items[0];
    for (int i = 0; i < GUESTS; i++)
        pty_harness_tap(guests[i].pty, ENTER);
    SERVE_UNTIL(guests[0].pty, room->racing);
    ck_assert_int_eq(room->heat.now.race.laps, 1);
    for (; room->racing; server_harness_serve()) {
        for (int i = 0; i < GUESTS; i++)
            drive(&guests[i], server->peers[i]);
        if (room->heat.now.race.tick % RECORDING_POSE_STEPS == 0)
            pty_harness_pump();
    }
    for (int i = 0; i < GUESTS; i++)
        await_results(&guests[i], &room->heat);
    for (int i = 0; i < GUESTS; i++) {
        pty_harness_tap(guests[i].pty, ENTER);
        visit_leave_kiosk(guests[i].pty);
    }
    server_harness_close();
    sshd_stop(&sshd);
}
END_TEST

START_TEST(an_open_host_lets_any_key_race_and_do_nothing_else)
{
    if (!expect_sshd())
        return;
    Sshd sshd;
    sshd_start_with(&sshd, documented_block(".Ss For any key"));
    const char *const key = sshd_make_key("anyone");
    PtyHarness *const pty = pty_harness_start((PtyHarnessSetup){.kind.kitty = true},
                                              SSH(sshd, key, "-t", "127.0.0.1", "friday"));
    expect_protocol(pty);
    visit_give_name(pty, "Ant");
    AWAIT_TEXT(pty, "Room friday");
    visit_leave_kiosk(pty);

    const Outcome command = child_run(SSH(sshd, key, "127.0.0.1", "echo hello"), "");
    ck_assert(command.status == 1 && *command.out == '\0');
    EXPECT_IN(command.err, "this account runs no commands");
    const Outcome forward =
        child_run(SSH(sshd, key, "-W", scratch_format("127.0.0.1:%d", sshd.port), "127.0.0.1"), "");
    EXPECT_IN(forward.err, "administratively prohibited");
    sshd_stop(&sshd);
    visit_await_server_end();
}
END_TEST

START_TEST(each_block_turns_off_the_forwarding_that_the_host_allows)
{
    static const char *const headings[] = {".Ss For listed keys", ".Ss For any key"};
    if (!expect_sshd())
        return;
    Sshd sshd;
    sshd_start_with(&sshd, scratch_format("X11Forwarding yes\nAllowAgentForwarding yes\n%s",
                                          documented_block(headings[_i])));
    const struct passwd *const account = getpwuid(getuid());
    ck_assert_ptr_nonnull(account);
    const Outcome in_effect =
        child_run(WORDS(child_find("sshd"), "-T", "-f", scratch_path("sshd_config"), "-C",
                        scratch_format("user=%s,host=localhost,addr=127.0.0.1", account->pw_name)),
                  "");
    EXPECT_IN(in_effect.out, "\nx11forwarding no\n");
    EXPECT_IN(in_effect.out, "\nallowagentforwarding no\n");
    sshd_stop(&sshd);
}
END_TEST

RUNNER_SUITE(ssh_suite)
{
    return runner_suite(
        "ssh", (const RunnerTest[]){
                   {two_guests_with_listed_keys_race_to_the_finish_and_see_the_same_results, 1},
                   {an_open_host_lets_any_key_race_and_do_nothing_else, 1},
                   {each_block_turns_off_the_forwarding_that_the_host_allows, 2},
                   {NULL, 0}});
}
