/* Every example in the manual pages is run, or is given to the game as the file that it is. */
#include <regex.h>
#include <signal.h>

#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/menu.h"
#include "support/terminal/pages.h"
#include "support/terminal/samples.h"

typedef void Trial(const Example *example);

static const char WARNINGS[] = "warnings";

static PtyHarness *start_line(const char *line)
{
    return pty_harness_start(
        (PtyHarnessSetup){.kind.kitty = true},
        WORDS("/bin/sh", "-ec", scratch_format("exec 2>%s\n%s", WARNINGS, line)));
}

/* A report, as of an import, is no warning: those begin with the program's name. */
static void expect_success(PtyHarness *pty, const Example *example)
{
    AWAIT(pty, pty->ended && pty_harness_idle(pty));
    const char *const said = scratch_read(WARNINGS);
    ck_assert_msg(pty->status == 0 && strstr(said, "hairpin:") == NULL,
                  "%s: status %d, and it said: %.1000s", example->place, pty->status, said);
    expect_end(pty, 0);
}

static bool shows_a_way_out(PtyHarness *pty)
{
    return pty->emulator.modes[MODE_ALTERNATE] &&
           (pty_harness_shows(pty, "quit") || pty_harness_shows(pty, "help"));
}

/* One that opens a screen is quit once it has drawn that, and `shown` if that is not NULL. */
static void run_line(const Example *example, const char *line, const char *shown)
{
    PtyHarness *const pty = start_line(line);
    AWAIT(pty, pty->ended || shows_a_way_out(pty));
    if (!pty->ended) {
        AWAIT_TEXT(pty, shown != NULL ? shown : "");
        pty_harness_tap(pty, 'q');
        AWAIT(pty, pty->ended || pty_harness_shows(pty, "Quit hairpin?"));
        if (!pty->ended)
            pty_harness_tap(pty, 'y');
    }
    expect_success(pty, example);
}

static void run_lines(const Example *example)
{
    for (const char *line = example->text; *line != '\0'; line = strchr(line, '\n') + 1)
        run_line(example, scratch_format("%.*s", (int)strcspn(line, "\n"), line), NULL);
}

static void feed(const Example *example, const char *path, const char *line)
{
    (void)scratch_write(path, example->text);
    run_line(example, line, NULL);
}

/* The pages have the reader save it under its own name, and as "mine". */
static void try_track(const Example *example)
{
    feed(example, "mine.track",
         "hairpin track check mine.track; cp mine.track data/hairpin/tracks\n"
         "cp mine.track \"$(sed -n 's/^name //p' mine.track | tr A-Z a-z).track\"");
}

static void try_golf(const Example *example)
{
    feed(example, "mine.golf", "hairpin puck mine.golf --autopilot --headless");
}

static void try_script(const Example *example)
{
    feed(example, "turn.keys", "hairpin sim turn.keys");
}

static void try_circuit(const Example *example)
{
    feed(example, "oval.csv", "hairpin track check oval.csv");
}

static void try_settings(const Example *example)
{
    feed(example, "config/hairpin/settings", "hairpin keys; rm config/hairpin/settings");
}

static void try_host_file(const Example *example)
{
    (void)scratch_write("data/hairpin/host", example->text);
    samples_run("mkdir -p data/hairpin/our-tracks");
    PtyHarness *const server =
        pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("serve", "--socket", "own"));
    AWAIT_TEXT(server, "listening");
    EXPECT_IN(samples_run("hairpin host status --socket own; rm data/hairpin/host").out,
              "at eight\n\nBanned\n  name Troll\n  player 7b");
    ck_assert_int_eq(kill(server->pid, SIGTERM), 0);
    expect_end(server, 0);
}

static void try_cup(const Example *example)
{
    (void)scratch_write("data/hairpin/cups/rookie", example->text);
    run_line(example, "hairpin cup rookie", "Resumed");
}

static void try_career(const Example *example)
{
    feed(example, "data/hairpin/career/progress",
         "hairpin career | grep -x 'braking,.*,2' >/dev/null");
}

static void try_track_heading(const Example *example)
{
    const char *const rest = strchr(scratch_read(samples_straight("Straight")), '\n') + 1;
    feed(&(Example){example->place, scratch_format("%s%s", example->text, rest)}, "headed.track",
         "hairpin track check headed.track");
}

static void try_terminal_repair(const Example *example)
{
    static const char left_on[] = "\033[>11u\033[?9001h\033[?1003h\033[?1004h\033[?1006h";
    if (!expect_tool("reset"))
        return;
    PtyHarness *const pty = pty_harness_start((PtyHarnessSetup){.kind.kitty = true},
                                              WORDS("/bin/sh", "-ec", example->text));
    emulator_feed(&pty->emulator, left_on, strlen(left_on));
    ck_assert_ptr_nonnull(emulator_leftover(&pty->emulator));
    AWAIT(pty, pty->ended && pty_harness_idle(pty));
    ck_assert_int_eq(pty->status, 0);
    ck_assert_pstr_eq(emulator_leftover(&pty->emulator), NULL);
    pty_harness_close(pty);
}

/* It must print the name of the folder that the kiosk makes for that key. */
static void try_key_digest(const Example *example)
{
    (void)scratch_write("key.pub", "ssh-ed25519 AAAAC3Nz guest\n");
    (void)scratch_write("auth", "publickey ssh-ed25519 AAAAC3Nz\n");
    PtyHarness *const pty = start_line("SSH_USER_AUTH=auth exec hairpin kiosk --socket nobody");
    AWAIT_TEXT(pty, "call you?");
    pty_harness_send(pty, "guest\r");
    AWAIT_TEXT(pty, "Race others");
    pty_harness_close(pty);
    samples_run(
        scratch_format("test -d data/hairpin/guests/%.64s", samples_run(example->text).out));
}

/* Their race would take minutes, so they are watched only until it is on. */
static void try_crowd(const Example *example)
{
    enum { CROWD = 8 };
    PtyHarness *const server = pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("serve"));
    AWAIT_TEXT(server, "listening");
    PtyHarness *crowd[CROWD];
    for (int i = 0; i < CROWD; i++)
        crowd[i] = start_line(scratch_format("exec %s", example->text));
    PtyHarness *const onlooker = pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("join"));
    AWAIT_TEXT(onlooker, "Other rooms...");
    pty_harness_send(onlooker, MENU_KEY_UP MENU_KEY_SELECT);
    AWAIT_TEXT(onlooker, "8 players racing");
    pty_harness_close(onlooker);
    ck_assert_str_eq(scratch_read(WARNINGS), "");
    for (int i = 0; i < CROWD; i++) {
        ck_assert(!crowd[i]->ended);
        pty_harness_close(crowd[i]);
    }
    ck_assert_int_eq(kill(server->pid, SIGTERM), 0);
    expect_end(server, 0);
}

/* The first pattern that matches the whole example decides. Files are tried before commands, which
 * may need them. */
static const struct {
    const char *pattern;
    Trial *trial; /* NULL for one that is not run */
    bool is_file;
} KINDS[] = {
    /* These administer a host, or reach one. tests/net/ssh.c gives the blocks to a private sshd,
     * and logs in to that with and without a room. */
    {"useradd [^\n]*\n", NULL, false},
    {"Match User race\n.*", NULL, false},
    {"ssh -t race@host( friday)?\n", NULL, false},
    /* These name a command in a sentence, with no argument or with a stand-in for it. */
    {"hairpin (replay --verify|track import FILE|serve --socket Ar path)\n", NULL, false},

    {"hairpin-track [0-9]+\n", try_track_heading, true},
    {"hairpin-track .*", try_track, true},
    {"hairpin-golf .*", try_golf, true},
    {"hairpin-host .*", try_host_file, true},
    {"hairpin-cup .*", try_cup, true},
    {"hairpin-career .*", try_career, true},
    {"(hairpin-settings |[a-z-]+ = ).*", try_settings, true},
    {"[0-9]+ [a-z].*", try_script, true},
    {"[a-z_]+,[a-z_,]+\n.*", try_circuit, true},
    {"printf [^\n]*; reset\n", try_terminal_repair, false},
    {"awk [^\n]* key.pub \\| sha256sum\n", try_key_digest, false},
    {"hairpin join [^\n]*--players 8\n", try_crowd, false},
    {"((printf '[^'\n]*' \\| )?hairpin( [^\n]*)?\n)+", run_lines, false},
};

static int kind_of(const Example *example)
{
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        regex_t pattern;
        const char *const whole = scratch_format("^(%s)$", KINDS[i].pattern);
        ck_assert_int_eq(regcomp(&pattern, whole, REG_EXTENDED | REG_NOSUB), 0);
        const bool matches = regexec(&pattern, example->text, 0, NULL, 0) == 0;
        regfree(&pattern);
        if (matches)
            return i;
    }
    ck_abort_msg("%s: there is no way to try this example: %.500s", example->place, example->text);
}

START_TEST(every_example_in_the_manual_works)
{
    const Examples examples = pages_examples();
    bool used[COUNT_OF(KINDS)] = {false};
    samples_enter();
    samples_run(
        "mkdir -p config/hairpin data/hairpin/tracks data/hairpin/cups data/hairpin/career");
    (void)samples_csv("Monza.csv");
    for (int files = 1; files >= 0; files--) {
        for (int i = 0; i < examples.count; i++) {
            const int kind = kind_of(&examples.items[i]);
            used[kind] = true;
            if (KINDS[kind].trial != NULL && KINDS[kind].is_file == (files == 1))
                KINDS[kind].trial(&examples.items[i]);
        }
    }
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        ck_assert_msg(used[i], "no example is left that matches %s", KINDS[i].pattern);
}
END_TEST

RUNNER_SUITE(examples_suite)
{
    return runner_suite("examples",
                        (const RunnerTest[]){{every_example_in_the_manual_works, 1}, {NULL, 0}});
}
