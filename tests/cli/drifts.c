/* Drifts and boosts in key scripts and in telemetry, through the real program. */
#include <stdlib.h>

#include "support/fixture.h"
#include "support/runner.h"
#include "support/scratch.h"
#include "support/terminal/expect.h"

#define HEADLESS(...) HAIRPIN(__VA_ARGS__, "--headless", "--autopilot", "--laps", "1")

START_TEST(telemetry_ends_with_the_drift_and_the_charge)
{
    const char *const path = scratch_path("trial.csv");
    (void)expect_output(
        HEADLESS("trial", scratch_write("oval.track", HEADER OVAL), "--telemetry", path), "");
    const char *const csv = scratch_read(path);
    ASSERT_CONTAINS(csv, "lap,height,pitch,roll,drift,charge\n");
    int drifting = 0;
    double most = 0;
    for (const char *end = strchr(csv, '\n'); (end = strchr(end + 1, '\n')) != NULL;) {
        const char *at = end;
        for (int commas = 0; commas < 2; commas += *--at == ',')
            continue;
        char *rest = NULL;
        const long side = strtol(at + 1, &rest, 10);
        REQUIRE(side == 0 || side == 1, "a drift of %ld on a track that only turns right", side);
        drifting += (int)side;
        most = greater(most, strtod(rest + 1, NULL));
    }
    ck_assert(drifting > 0 && most >= 1 && most <= DRIFT_STAGES);
}
END_TEST

/* The last number that sim prints. */
static double speed_after(const char *script)
{
    return strtod(strrchr(expect_output(HAIRPIN("sim"), script), ',') + 1, NULL);
}

START_TEST(a_script_drifts_and_then_boosts_but_has_no_boost_without_a_drift)
{
    const char *const drift = "300 up\n1 up+right+drift\n400 up\n";
    const double boosted = speed_after(scratch_format("%s1 up+boost\n30 up\n", drift));
    ck_assert_double_gt(boosted, speed_after(scratch_format("%s31 up\n", drift)) + 3);
    ck_assert_double_eq(speed_after("300 up\n1 up+boost\n30 up\n"), speed_after("331 up\n"));
}
END_TEST

RUNNER_SUITE(drifts_suite)
{
    const RunnerTest tests[] = {
        {telemetry_ends_with_the_drift_and_the_charge, 1},
        {a_script_drifts_and_then_boosts_but_has_no_boost_without_a_drift, 1},
        {NULL, 0}};
    return runner_suite("drifts", tests);
}
