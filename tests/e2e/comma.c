/* Numbers are read and printed alike in a locale whose decimal sign is a comma. */
#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/menu.h"
#include "support/terminal/samples.h"

/* With LOCPATH set, glibc's setlocale leaks its copy of that path. */
static const char *const GERMAN[] = {"LOCPATH=locales", "LC_ALL=de_DE.UTF-8",
                                     "LSAN_OPTIONS=detect_leaks=0", NULL};

/* A command line, and something that its output must have. */
static const char *const LINES[][2] = {
    {"echo 9 none | hairpin sim --vehicle puck --launch 7.5,-4.25", "."},
    {"echo 9 up+pitch-up | hairpin sim --vehicle plane", "0.000000"},
    {"hairpin race straight.track --autopilot --headless --telemetry t.csv; cat t.csv",
     "1,0.0167,"},
    {"hairpin trial straight.track --autopilot --headless --record r; hairpin replay r --verify",
     "."},
    {"hairpin replay \"$HAIRPIN_SOURCE/tests/data/format-1-race.replay\" --verify", "."},
    {"hairpin puck tiny.golf --autopilot --headless --record r; hairpin replay r --verify", "par"},
    {"hairpin track show straight.track", "125.5 by 64"},
    {"hairpin track check straight.track", "125.5 by 64"},
    {"hairpin track generate --seed 3 --length short", "."},
    {"hairpin track import oval.csv --scale 1.5 --width 12.5", " 12.5"},
    {"tr ,. ';,' <oval.csv | hairpin track import -", " 16.5"},
    {"hairpin track import oval.csv --scale 0.001 || :", "0.01"},
    {"hairpin track import oval.csv --scale 1,5", "Scaled by 1.5"},
};

static bool make_german_locale(void)
{
    if (!expect_tool("localedef") || !expect_tool("locale"))
        return false;
    samples_run("mkdir locales");
    if (child_run(WORDS("localedef", "-i", "de_DE", "-f", "UTF-8", "locales/de_DE.UTF-8"), "")
            .status != 0) {
        expect_skip("localedef cannot make de_DE.UTF-8 (Debian: locales)");
        return false;
    }
    ck_assert_str_eq(
        child_run(WORDS("env", GERMAN[0], GERMAN[1], "locale", "decimal_point"), "").out, ",\n");
    return true;
}

static void expect_alike(const char *line, const char *number)
{
    const char *const plain = samples_run(scratch_format("exec 2>&1\n%s", line)).out;
    const char *const german = samples_run(scratch_format("exec 2>&1; export %s %s %s\n%s",
                                                          GERMAN[0], GERMAN[1], GERMAN[2], line))
                                   .out;
    EXPECT_IN(plain, number);
    ck_assert_msg(strcmp(plain, german) == 0, "%s: with a decimal comma it gives %.1000s", line,
                  german);
}

/* A busy machine can pause the game. */
static bool has_finished(PtyHarness *pty)
{
    if (pty_harness_shows(pty, IN_PAUSE)) {
        pty_harness_tap(pty, 'p');
        AWAIT(pty, !pty_harness_shows(pty, IN_PAUSE));
    }
    return pty_harness_shows(pty, "again");
}

/* These run with curses, which is where a program takes on the user's locale. */
static void expect_points_on_screen(void)
{
    (void)scratch_write("config/hairpin/settings", "auto-throttle = on\nrepeat-delay = 250\n"
                                                   "repeat-interval = 40\n");
    const PtyHarnessSetup setup = {.environment = GERMAN};
    PtyHarness *pty = pty_harness_start(setup, HAIRPIN("keys"));
    AWAIT(pty, pty_harness_shows(pty, "delay 250 ms, every 40 ms") && pty_harness_shows(pty, "─"));
    pty_harness_close(pty);

    pty = pty_harness_start(setup, HAIRPIN("drive", "--vehicle=puck", "--telemetry=live.csv"));
    AWAIT(pty, pty_harness_shows(pty, "speed  0.0") && pty_harness_shows(pty, " 0.0 m"));
    expect_quit(pty);
    EXPECT_IN(scratch_read("live.csv"), "\n1,0.01");

    /* The menu reads the track only after the screen has opened. */
    samples_run("cp straight.track data/hairpin/tracks");
    pty = pty_harness_start(setup, HAIRPIN(NULL));
    pty_harness_send(pty, scratch_format("%sh\r", menu_keys(pty, "Time trial")));
    AWAIT(pty, pty_harness_shows(pty, "Straight") && pty_harness_shows(pty, "126 m"));
    pty_harness_send(pty, "n\r");
    AWAIT_TEXT(pty, IN_RACE);
    AWAIT(pty, has_finished(pty));
    pty_harness_tap(pty, 'q');
    AWAIT_TEXT(pty, "Direction");
    expect_alike("hairpin records | cut -d , -f 1-4 | sed 's/[0-9][0-9]*/9/g'",
                 "Straight,car,9.9,9.9\n");
    pty_harness_close(pty);
}

START_TEST(numbers_keep_their_point)
{
    samples_enter();
    if (!expect_time_for("the decimal comma") || !make_german_locale())
        return;
    samples_run("mkdir -p config/hairpin data/hairpin/tracks");
    (void)samples_straight("Straight");
    (void)samples_golf("Tiny", "Tap");
    (void)samples_csv("oval.csv");
    for (int i = 0; i < COUNT_OF(LINES); i++)
        expect_alike(LINES[i][0], LINES[i][1]);
    if (samples_geojson("oval.geojson", "Oval") != NULL)
        expect_alike("hairpin track import oval.geojson", "name Oval");
    expect_points_on_screen();
}
END_TEST

RUNNER_SUITE(comma_suite)
{
    return runner_suite("comma", (const RunnerTest[]){{numbers_keep_their_point, 1}, {NULL, 0}});
}
