#include "support/terminal/samples.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/terminal/expect.h"

enum { OVAL_POINTS = 24 };

static void set_full_path(const char *variable, const char *path)
{
    char full[PATH_MAX];
    scratch_require(realpath(path, full) != NULL && setenv(variable, full, 1) == 0, path);
}

void samples_enter(void)
{
    const char *const given = getenv("PATH");
    const char *const path =
        scratch_format("%s:%s", scratch_path("bin"), given != NULL ? given : "/usr/bin:/bin");
    set_full_path("HAIRPIN", child_hairpin());
    set_full_path("HAIRPIN_SOURCE", runner_source_path("."));
    scratch_require(setenv("PATH", path, 1) == 0 && chdir(scratch_path("")) == 0, "chdir");
    samples_run("mkdir bin");
    scratch_require(symlink(child_hairpin(), "bin/hairpin") == 0, "bin/hairpin");
}

Outcome samples_run(const char *line)
{
    const char *const source = scratch_format("HAIRPIN_SOURCE=%s", runner_source_path("."));
    const Outcome outcome = child_run(WORDS("env", source, "/bin/sh", "-ec", line), "");
    ck_assert_msg(outcome.status == 0, "%.300s: status %d: %.1000s", line, outcome.status,
                  outcome.err);
    return outcome;
}

const char *samples_straight(const char *name)
{
    return scratch_write("straight.track",
                         scratch_format("hairpin-track 1\nname %s\nabout %s\nworld 125.5 64\n"
                                        "laps 1\npoint 0 32 16.5\npoint 41.5 32\npoint 83 32\n",
                                        name, name));
}

const char *samples_golf(const char *name, const char *hole)
{
    return scratch_write(
        "tiny.golf",
        scratch_format("hairpin-golf 1\nname %s\nhole %s\npar 1\ntee 40.5 44\ncup 100.5 44\n", name,
                       hole));
}

static double oval_angle(int point)
{
    return 2 * M_PI * (point % OVAL_POINTS) / OVAL_POINTS;
}

const char *samples_csv(const char *file)
{
    const char *text = "x,y,width\n";
    for (int i = 0; i < OVAL_POINTS; i++)
        text = scratch_format("%s%.2f,%.2f,16.5\n", text, 120 * cos(oval_angle(i)),
                              70 * sin(oval_angle(i)));
    return scratch_write(file, text);
}

const char *samples_geojson(const char *file, const char *name)
{
    const char *points = "";
    for (int i = 0; i <= OVAL_POINTS; i++)
        points =
            scratch_format("%s%s[%.6f,%.6f]", points, i > 0 ? "," : "",
                           9.28 + 0.0016 * cos(oval_angle(i)), 45.62 + 0.0007 * sin(oval_angle(i)));
    const char *const path = scratch_write(
        file, scratch_format("{\"type\":\"Feature\",\"properties\":{\"name\":\"%s\"},"
                             "\"geometry\":{\"type\":\"LineString\",\"coordinates\":[%s]}}",
                             name, points));
    return strstr(child_run(HAIRPIN("track", "show", path), "").err, "cJSON") == NULL ? path : NULL;
}

/* A key between two shots keeps the second from counting as a repeat. */
static bool shoot_unless_over(PtyHarness *pty)
{
    if (pty_harness_shows(pty, "Scorecard"))
        return true;
    pty_harness_send(pty, " n");
    pty_harness_run(0.02);
    return false;
}

void samples_play_golf(PtyHarness *pty)
{
    AWAIT_TEXT(pty, "% power");
    AWAIT(pty, shoot_unless_over(pty));
    pty_harness_tap(pty, 'q');
    AWAIT(pty, pty->ended && pty_harness_idle(pty));
    ck_assert_int_eq(pty->status, 0);
}
