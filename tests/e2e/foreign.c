/* Text from a file, or in a file's name, reaches the terminal, messages and CSV only as text. */
#include <signal.h>
#include <stdio.h>

#include "base/hash.h"
#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/menu.h"
#include "support/terminal/samples.h"

/* A formula's sign, a window title, a C1 control, a bidi override, a quote and a comma. */
#define NASTY "@A\033]0;x\a\302\233B\342\200\256\342\200\254\",C"
#define TAMED "@A?]0;x??B??\",C"
#define IN_CSV "\"'@A?]0;x??B??\"\",C"

/* Where a line cannot end inside it, NASTY alone is used. */
#define NASTY_LINES NASTY "\nD"
#define TAMED_LINES TAMED "?D"

static void expect_harmless(const char *bytes, size_t size)
{
    static const char override[] = {'\342', '\200', '\256', '\0'};
    static const char *const harmful[] = {"\033]", "\a", "\302\233", override, "C\nD", "C\r\nD"};
    for (int i = 0; i < COUNT_OF(harmful); i++)
        ck_assert_msg(memmem(bytes, size, harmful[i], strlen(harmful[i])) == NULL,
                      "harmful sequence %d got through", i);
}

static void expect_printed(Words command, int status, const char *text)
{
    const Outcome outcome = child_run(command, "");
    const char *const both = scratch_format("%s%s", outcome.out, outcome.err);
    expect_harmless(both, strlen(both));
    EXPECT_IN(both, text);
    ck_assert_int_eq(outcome.status, status);
}

static PtyHarness *start(Words command)
{
    return pty_harness_start((PtyHarnessSetup){.columns = 132, .rows = 50}, command);
}

static void expect_on(PtyHarness *pty, const char *text)
{
    AWAIT_TEXT(pty, text);
    expect_harmless(pty->output.bytes, pty->output.size);
    pty_harness_close(pty);
}

static void expect_shown(Words command, const char *text)
{
    expect_on(start(command), text);
}

static void expect_from_menu(Words command, const char *item, const char *keys, const char *text)
{
    PtyHarness *const pty = start(command);
    pty_harness_send(pty, scratch_format("%s%s", menu_keys(pty, item), keys));
    expect_on(pty, text);
}

static void enter(void)
{
    samples_enter();
    samples_run("mkdir -p config/hairpin data/hairpin/tracks data/hairpin/replays");
}

START_TEST(in_a_track)
{
    enter();
    const char *const track = samples_straight(NASTY);
    expect_printed(HAIRPIN("track", "show", track), 0, "\n" TAMED "\n");
    expect_printed(HAIRPIN("track", "check", track), 0, TAMED ": ");
    expect_shown(HAIRPIN("race", track), TAMED);
    samples_run("cp straight.track data/hairpin/tracks");
    expect_from_menu(HAIRPIN(NULL), "Choose a track", "h\r", TAMED);
    static const char *const faults[] = {NASTY, "theme @A\033]0", "point 1 @A\033]0",
                                         ("vehicles " NASTY)};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *const text = scratch_format("hairpin-track 1\n%s\n", faults[i]);
        expect_printed(HAIRPIN("track", "check", scratch_write("bad.track", text)), 1, "@A?]0");
    }
}
END_TEST

START_TEST(in_a_golf_course_and_its_record)
{
    enter();
    const char *const course = samples_golf(NASTY, "h" NASTY);
    (void)scratch_write("config/hairpin/settings", "name = " NASTY "\n");
    expect_shown(HAIRPIN("puck", course), "h" TAMED);
    const char *const data = scratch_format("XDG_DATA_HOME=%s", scratch_path(NASTY_LINES));
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){.environment = WORDS(data)}, HAIRPIN("puck", course));
    samples_play_golf(pty);
    expect_harmless(pty->output.bytes, pty->output.size);
    pty_harness_close(pty);
    const Words records = WORDS("env", data, "hairpin", "records");
    expect_printed(records, 0, "\n" IN_CSV "\",puck,");
    expect_printed(records, 0, "," IN_CSV "\",2");
    expect_printed(records, 0, "B??\"\",C?D/hairpin/rounds/");
    expect_shown(records, TAMED);
    expect_from_menu(WORDS("env", data, "hairpin"), "Records", "", TAMED);
}
END_TEST

START_TEST(in_a_circuit)
{
    enter();
    const char *const csv = samples_csv(NASTY_LINES ".csv");
    expect_printed(HAIRPIN("track", "import", csv), 0, "\nname " TAMED_LINES "\n");
    expect_printed(HAIRPIN("track", "check", csv), 0, TAMED_LINES);
    expect_shown(HAIRPIN("race", csv), TAMED_LINES);
    const char *const bad = scratch_write("bad.csv", "x,y\n0,0\n90,0\n90,90\n0," NASTY "\n");
    expect_printed(HAIRPIN("track", "import", bad), 1, "@A?]0");
    const char *const json =
        samples_geojson("oval.geojson", "@A\\u001b]0;x\\u0007\\u009bB\\u202e\\u202c\\\",C\\nD");
    if (json != NULL)
        expect_printed(HAIRPIN("track", "import", json), 0, "\nname " TAMED_LINES "\n");
}
END_TEST

START_TEST(in_the_name_of_a_file)
{
    static const char *const readers[] = {"race", "fly", "puck", "replay", "sim"};
    enter();
    const char *const broken = scratch_write(NASTY_LINES ".track", "nonsense\n");
    for (int i = 0; i < COUNT_OF(readers); i++)
        expect_printed(HAIRPIN(readers[i], broken), 1, TAMED_LINES ".track");
    expect_printed(HAIRPIN("track", "check", broken), 1, TAMED_LINES ".track");
    samples_run("cp ./*.track data/hairpin/tracks");
    expect_printed(HAIRPIN("track", "list"), 0, "\n" TAMED_LINES "\n");
    expect_printed(HAIRPIN("race", "nowhere"), 2, TAMED_LINES);
    expect_shown(HAIRPIN("track", "list"), TAMED_LINES);
    expect_from_menu(HAIRPIN(NULL), "Choose a track", "h\r", TAMED_LINES);
    (void)scratch_write("data/hairpin/replays/" NASTY_LINES ".replay", "nonsense");
    expect_from_menu(HAIRPIN(NULL), "Replays", "", TAMED_LINES);
    expect_from_menu(HAIRPIN(NULL), "Replays", "b", TAMED_LINES ".replay");
}
END_TEST

START_TEST(in_the_name_of_a_socket)
{
    const char *const path = scratch_path(NASTY_LINES);
    expect_printed(HAIRPIN("join", "--autopilot", "--headless", "--socket", path), 1, TAMED_LINES);
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("serve", "--socket", path));
    AWAIT_TEXT(pty, "listening on");
    ck_assert_int_eq(kill(pty->pid, SIGTERM), 0);
    AWAIT(pty, pty->ended && pty_harness_idle(pty));
    expect_harmless(pty->output.bytes, pty->output.size);
    expect_end(pty, 0);
}
END_TEST

START_TEST(in_the_settings)
{
    static const char *const lines[] = {"name = " NASTY, "color = " NASTY, "fps = " NASTY,
                                        "key-left = " NASTY, "x\033]0;x\a = on"};
    enter();
    (void)scratch_write("config/hairpin/settings", scratch_format("%s\n", lines[_i]));
    expect_from_menu(HAIRPIN(NULL), "Settings", "", _i == 0 ? TAMED : "Keys...");
    expect_printed(HAIRPIN("race", samples_straight("Straight"), "--autopilot", "--headless"), 0,
                   _i == 0 ? "," IN_CSV "\"," : "?]0");
}
END_TEST

/* The game would never write such a name, so it is put in afterwards, with a new checksum. */
static void forge_name(const char *path, const char *written, const char *name)
{
    enum { CHECKSUM_SIZE = 8 };
    static char bytes[1 << 16];
    FILE *const file = fopen(path, "r+");
    ck_assert_ptr_nonnull(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    char *const at = memmem(bytes, size, written, strlen(written));
    ck_assert(at != NULL && size < sizeof bytes && strlen(name) == strlen(written));
    for (size_t i = 0; name[i] != '\0'; i++)
        at[i] = name[i];
    const uint64_t hash = hash_bytes(HASH_START, bytes, size - CHECKSUM_SIZE);
    for (size_t i = 0; i < CHECKSUM_SIZE; i++)
        bytes[size - CHECKSUM_SIZE + i] = (char)(hash >> 8 * i);
    ck_assert(fseek(file, 0, SEEK_SET) == 0 && fwrite(bytes, 1, size, file) == size);
    ck_assert_int_eq(fclose(file), 0);
}

START_TEST(in_a_player_of_a_replay)
{
    static const char signs[] = "=+-@";
    enter();
    const char sign = signs[_i];
    const char *const name = scratch_format("%c%s", sign, &NASTY_LINES[1]);
    const char *const written =
        scratch_format("%.*s", (int)strlen(name), "abcdefghijklmnopqrstuvwxyz");
    const bool golf = _i % 2 == 1;
    expect_printed(HAIRPIN(golf ? "puck" : "race",
                           golf ? samples_golf("Tiny", "Tap") : samples_straight("Straight"),
                           "--autopilot", "--headless", "--record=r", "--name", written),
                   0, written);
    forge_name("r", written, name);
    expect_printed(HAIRPIN("replay", "r", "--verify"), 0,
                   scratch_format(",\"'%c%s?D\",", sign, &IN_CSV[3]));
    expect_shown(HAIRPIN("replay", "r"), scratch_format("%cA?]0", sign));
}
END_TEST

RUNNER_SUITE(foreign_suite)
{
    return runner_suite("foreign", (const RunnerTest[]){{in_a_track, 1},
                                                        {in_a_golf_course_and_its_record, 1},
                                                        {in_a_circuit, 1},
                                                        {in_the_name_of_a_file, 1},
                                                        {in_the_name_of_a_socket, 1},
                                                        {in_the_settings, 5},
                                                        {in_a_player_of_a_replay, 4},
                                                        {NULL, 0}});
}
