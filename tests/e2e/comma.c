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
static bool has_finished(Rig *rig)
{
    if (rig_shows(rig, IN_PAUSE)) {
        rig_tap(rig, 'p');
        AWAIT(rig, !rig_shows(rig, IN_PAUSE));
    }
    return rig_shows(rig, "again");
}

/* These run with curses, which is where a program takes on the user's locale. */
static void expect_points_on_screen(void)
{
    (void)scratch_write("config/hairpin/settings", "auto-throttle = on\nrepeat-delay = 250\n"
                                                   "repeat-interval = 40\n");
    const RigSetup setup = {.environment = GERMAN};
    Rig *rig = rig_start(setup, HAIRPIN("keys"));
    AWAIT(rig, rig_shows(rig, "delay 250 ms, every 40 ms") && rig_shows(rig, "─"));
    rig_close(rig);

    rig = rig_start(setup, HAIRPIN("drive", "--vehicle=puck", "--telemetry=live.csv"));
    AWAIT(rig, rig_shows(rig, "speed  0.0") && rig_shows(rig, " 0.0 m"));
    expect_quit(rig);
    EXPECT_IN(scratch_read("live.csv"), "\n1,0.01");

    /* The menu reads the track only after the screen has opened. */
    samples_run("cp straight.track data/hairpin/tracks");
    rig = rig_start(setup, HAIRPIN(NULL));
    rig_send(rig, scratch_format("%sh", menu_keys(rig, "Time trial")));
    AWAIT(rig, rig_shows(rig, "Straight") && rig_shows(rig, "126 m"));
    rig_send(rig, "n\r");
    AWAIT_TEXT(rig, IN_RACE);
    AWAIT(rig, has_finished(rig));
    rig_tap(rig, 'q');
    AWAIT_TEXT(rig, "Time trial: choose");
    expect_alike("hairpin records | cut -d , -f 1-4 | sed 's/[0-9][0-9]*/9/g'",
                 "Straight,car,9.9,9.9\n");
    rig_close(rig);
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
