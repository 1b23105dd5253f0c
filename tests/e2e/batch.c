/* The commands that need no terminal, and the files that they write. */
#include <stdlib.h>

#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/trace.h"
#include "support/terminal/tracks.h"

#define HEADLESS(...) HAIRPIN("--autopilot", "--headless", __VA_ARGS__)

static const char RESULTS_HEADER[] = "position,name,vehicle,laps,time,best_lap,rescues";

static const char *succeed(Words command, const char *input)
{
    const Outcome outcome = child_run(command, input);
    ck_assert_str_eq(outcome.err, "");
    ck_assert_int_eq(outcome.status, 0);
    return outcome.out;
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

START_TEST(sim_reads_a_file_or_standard_input)
{
    static const char script[] = "3 up\n2 up+left # a comment\n";
    const char *const csv = succeed(HAIRPIN("sim"), script);
    ck_assert_ptr_eq(strstr(csv, "tick,x,y,heading,speed\n1,"), csv);
    ck_assert_int_eq(count_of(csv, "\n"), 6);
    ck_assert_double_gt(strtod(strrchr(csv, ',') + 1, NULL), 0);
    ck_assert_str_eq(succeed(HAIRPIN("sim", "-"), script), csv);
    ck_assert_str_eq(succeed(HAIRPIN("sim", scratch_write("a.keys", script)), ""), csv);
}
END_TEST

START_TEST(a_headless_race_prints_results_and_telemetry)
{
    const char *const csv = succeed(HEADLESS("race", tracks_tiny(), "--laps", "2", "--rivals", "2",
                                             "--telemetry", trace_file()),
                                    "");
    ck_assert_ptr_eq(strstr(csv, RESULTS_HEADER), csv);
    ck_assert_int_eq(count_of(csv, "\n"), 4);
    for (int place = 1; place <= 3; place++)
        EXPECT_IN(csv, scratch_format("\n%d,", place));
    static const char own[] = ",You,car,2,";
    EXPECT_IN(csv, own);
    trace_expect_complete();
    ck_assert_double_eq_tol(trace_last().time, strtod(strstr(csv, own) + strlen(own), NULL), 0.02);
}
END_TEST

START_TEST(one_seed_gives_one_race)
{
    const char *const first = succeed(HEADLESS("race", "--laps", "1", "--seed", "7"), "");
    ck_assert_str_eq(succeed(HEADLESS("race", "--laps", "1", "--seed", "7"), ""), first);
    ck_assert_str_ne(succeed(HEADLESS("race", "--laps", "1", "--seed", "8"), ""), first);
}
END_TEST

START_TEST(a_headless_cup_adds_up_points_over_four_races)
{
    const char *const csv = succeed(HEADLESS("cup", "--laps", "1", "--rivals", "1"), "");
    EXPECT_IN(csv, scratch_format("%s,track,points\n", RESULTS_HEADER));
    ck_assert_int_eq(count_of(csv, "\n"), 1 + 4 * 2);
    ck_assert_int_eq(count_of(csv, ",You,"), 4);
    long points = 0;
    for (const char *own = csv; (own = strstr(own + 1, ",You,")) != NULL;) {
        const char *const line = scratch_format("%.*s", (int)strcspn(own, "\n"), own);
        const long total = strtol(strrchr(line, ',') + 1, NULL, 10);
        ck_assert_int_gt(total, points);
        points = total;
    }
}
END_TEST

START_TEST(every_listed_track_can_be_raced_by_name)
{
    const char *names = succeed(HAIRPIN("track", "list"), "");
    ck_assert_int_gt(count_of(names, "\n"), 1);
    for (int size; *names != '\0'; names += size + 1) {
        size = (int)strcspn(names, "\n");
        const char *const name = scratch_format("%.*s", size, names);
        EXPECT_IN(succeed(HEADLESS("race", name, "--laps", "1", "--rivals", "0"), ""), "\n1,You,");
    }
}
END_TEST

static const struct {
    const char *given, *written;
} NAMES[] = {
    {"=1+2", "1,'=1+2,"},
    {" @SUM(A1)", "1,' @SUM(A1),"},
    {"a,\"b\"", "1,\"a,\"\"b\"\"\","},
    {"a\033[2J\nb\xc2\x9b\xff", "1,a?[2J?b??,"},
};

START_TEST(a_name_is_harmless_in_the_results)
{
    const char *const csv =
        succeed(HEADLESS("race", tracks_tiny(), "--rivals", "0", "--name", NAMES[_i].given), "");
    EXPECT_IN(csv, NAMES[_i].written);
}
END_TEST

START_TEST(telemetry_never_overwrites_the_track)
{
    const char *const track = tracks_tiny();
    ck_assert_int_eq(child_run(HEADLESS("race", track, "--telemetry", track), "").status, 2);
    EXPECT_IN(scratch_read(track), "hairpin-track");
}
END_TEST

START_TEST(telemetry_that_cannot_be_opened_is_an_error)
{
    const Outcome outcome = child_run(HEADLESS("race", "--telemetry", "/nowhere/t.csv"), "");
    ck_assert_int_eq(outcome.status, 1);
    EXPECT_IN(outcome.err, "hairpin: /nowhere/t.csv: No such file");
}
END_TEST

/* A limit on the size of files stands in for a full disk, on systems with no /dev/full too. */
static const char *const OVERFLOWS[] = {
    "trap '' XFSZ; ulimit -f 1; exec \"$0\" race --autopilot --headless --laps 1 --telemetry "
    "\"$1\"",
    "trap '' XFSZ; ulimit -f 1; echo 999 up | \"$0\" sim >\"$1\"",
};

START_TEST(output_that_does_not_fit_is_an_error)
{
    const char *const path = scratch_path("large.csv");
    const Outcome outcome = child_run(WORDS("sh", "-c", OVERFLOWS[_i], child_hairpin(), path), "");
    ck_assert_int_eq(outcome.status, 1);
    EXPECT_IN(outcome.err, scratch_format("hairpin: %s: ", _i == 0 ? path : "standard output"));
}
END_TEST

RUNNER_SUITE(batch_suite)
{
    return runner_suite(
        "batch", (const RunnerTest[]){{sim_reads_a_file_or_standard_input, 1},
                                      {a_headless_race_prints_results_and_telemetry, 1},
                                      {one_seed_gives_one_race, 1},
                                      {a_headless_cup_adds_up_points_over_four_races, 1},
                                      {every_listed_track_can_be_raced_by_name, 1},
                                      {a_name_is_harmless_in_the_results, COUNT_OF(NAMES)},
                                      {telemetry_never_overwrites_the_track, 1},
                                      {telemetry_that_cannot_be_opened_is_an_error, 1},
                                      {output_that_does_not_fit_is_an_error, COUNT_OF(OVERFLOWS)},
                                      {NULL, 0}});
}
