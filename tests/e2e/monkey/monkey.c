/* Random input on every screen of the real game. It is brief unless MONKEY_SECONDS is set, and
 * MONKEY_SEED chooses the input; how that falls among the game's steps is up to the machine. */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "e2e/monkey/monkey_outings.h"
#include "e2e/monkey/monkey_stay.h"
#include "support/terminal/expect.h"
#include "support/terminal/samples.h"

enum { BRIEF_BURSTS = 6, LONG_BURSTS = 40, QUARTERS = 4 };
enum { CUP_SECONDS = 180 }; /* no second cup begins that would keep the run waiting */

/* Memory is judged only in a run that is long enough to warm up in its first quarter. */
enum { JUDGED_SECONDS = 150, GROWTH_ALLOWED_KIB = 2048 };

/* The least that a process had resident in each quarter of the run. */
typedef struct {
    const char *name;
    pid_t pid;
    long least[QUARTERS];
} Footprint;

static uint64_t seed;
static double seconds;

/* In KiB, leaving out the pages of files; 0 where there is no /proc. */
static long resident(pid_t pid)
{
    static const char field[] = "RssAnon:";
    const char *const line = strstr(scratch_read(scratch_format("/proc/%d/status", pid)), field);
    return line != NULL ? strtol(line + strlen(field), NULL, 10) : 0;
}

static void weigh(Footprint *footprint, double share)
{
    long *const least = &footprint->least[lesser_int((int)(share * QUARTERS), QUARTERS - 1)];
    const long now = resident(footprint->pid);
    if (*least == 0 || now < *least)
        *least = now;
}

static void judge(const Footprint *footprint)
{
    const long *const least = footprint->least;
    printf("Least memory of %s in each quarter of the run: %ld, %ld, %ld and %ld KiB\n",
           footprint->name, least[0], least[1], least[2], least[3]);
    (void)fflush(stdout);
    if (seconds < JUDGED_SECONDS)
        runner_skip(scratch_format("growth is not judged in under %d s", JUDGED_SECONDS));
    else if (least[1] == 0)
        expect_skip("memory could not be measured");
    else
        ck_assert_msg((double)(least[3] - least[1]) <=
                          greater(GROWTH_ALLOWED_KIB, (double)least[1] / 8),
                      "%s grew from %ld to %ld KiB", footprint->name, least[1], least[3]);
}

/* ASan holds freed memory back, by default 256 MiB of it, which would look like growth. So the
 * processes that are weighed get little of that, and the rest get it all. */
static void shorten_quarantine(bool shorten)
{
    static const char *given;
    if (given == NULL) {
        const char *const options = getenv("ASAN_OPTIONS");
        given = scratch_format("%s", options != NULL ? options : "");
    }
    const char *const added = shorten ? "quarantine_size_mb=1:" : "";
    scratch_require(setenv("ASAN_OPTIONS", scratch_format("%s%s", added, given), 1) == 0, "setenv");
}

static PtyHarness *start_pacer(void)
{
    return pty_harness_start((PtyHarnessSetup){0},
                             HAIRPIN("join", "arena", MONKEY_SOCKET, "--name=Pacer", "--autopilot",
                                     "--headless", "--laps=99"));
}

static void run_long(Rng *seeds, const PtyHarness *server, PtyHarness **pacer, Tally *tally)
{
    MonkeyGame stay = monkey_stay_start(rng_next(seeds), tally);
    shorten_quarantine(false);
    Footprint footprints[] = {{"the long stay", stay.pty->pid, {0}},
                              {"the server", server->pid, {0}}};
    const double start = clock_now();
    bool first_round = true;
    for (double spent = 0; first_round || spent < seconds;) {
        if ((*pacer)->ended) {
            expect_end(*pacer, 0);
            *pacer = start_pacer();
        }
        const Way longest = first_round || spent + CUP_SECONDS < seconds ? WAY_LONG : WAY_LAP;
        if (!monkey_outings_next(seeds, longest, LONG_BURSTS, tally))
            first_round = false;
        monkey_stay_wander(&stay);
        /* malloc may or may not keep what the largest window took, so that is always counted. */
        monkey_redraw(&stay, MONKEY_COLUMNS_MAX, MONKEY_ROWS_MAX);
        spent = clock_now() - start;
        for (int i = 0; i < COUNT_OF(footprints); i++)
            weigh(&footprints[i], spent / seconds);
        (void)monkey_look(&stay);
    }
    monkey_quit(&stay);
    monkey_finish(&stay);
    for (int i = 0; i < COUNT_OF(footprints); i++)
        judge(&footprints[i]);
}

static void report(const Tally *tally, Way longest)
{
    printf("Seed %" PRIu64 ": %ld events in %ld games. By the screen that they were sent to:\n",
           seed, tally->events, tally->games);
    for (Sight sight = 0; sight < SIGHT_COUNT; sight++)
        printf("%8ld %-16s%s", tally->events_at[sight], monkey_sight_name(sight),
               sight % 3 == 2 || sight == SIGHT_UNKNOWN ? "\n" : "");
    (void)fflush(stdout);
    for (Sight sight = 0; sight < SIGHT_UNKNOWN; sight++)
        ck_assert_msg(tally->events_at[sight] > 0 || monkey_outings_miss(sight, longest),
                      "no event reached '%s'", monkey_sight_name(sight));
}

START_TEST(random_input_breaks_no_screen)
{
    Tally tally = {0};
    Rng seeds = {seed};
    Way longest = WAY_LONG;
    samples_enter();
    monkey_outings_prepare();
    shorten_quarantine(seconds > 0);
    PtyHarness *const server =
        pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("serve", MONKEY_SOCKET));
    AWAIT_TEXT(server, "listening");
    PtyHarness *pacer = start_pacer();
    if (seconds > 0) {
        run_long(&seeds, server, &pacer, &tally);
    } else {
        longest = expect_time_for("the monkey at the results") ? WAY_LAP : WAY_SHORT;
        MonkeyGame stay = monkey_stay_start(rng_next(&seeds), &tally);
        while (monkey_outings_next(&seeds, longest, BRIEF_BURSTS, &tally))
            continue;
        monkey_stay_wander(&stay);
        monkey_quit(&stay);
        monkey_finish(&stay);
    }
    monkey_outings_gather(seconds > 0 ? LONG_BURSTS : BRIEF_BURSTS);
    report(&tally, longest);
    pty_harness_close(pacer);
    ck_assert_int_eq(kill(server->pid, SIGTERM), 0);
    expect_end(server, 0);
}
END_TEST

/* Check prints the name of the case with any failure, so that name says how to run it again. */
RUNNER_SUITE(monkey_suite)
{
    enum { SECONDS_SPARE = 900 };
    static char name[128];
    const char *const given_seconds = getenv("MONKEY_SECONDS");
    const char *const given_seed = getenv("MONKEY_SEED");
    seconds = given_seconds != NULL ? strtod(given_seconds, NULL) : 0;
    seed = seconds > 0 ? (uint64_t)clock_wall() : 1;
    if (given_seed != NULL && *given_seed != '\0')
        seed = strtoull(given_seed, NULL, 10);
    (void)snprintf(name, sizeof name, "make monkey MONKEY_SEED=%" PRIu64 " MONKEY_SECONDS=%.0f",
                   seed, seconds);
    Suite *const suite = suite_create("monkey");
    TCase *const cases = tcase_create(name);
    tcase_set_timeout(cases, seconds + SECONDS_SPARE);
    tcase_add_test(cases, random_input_breaks_no_screen);
    suite_add_tcase(suite, cases);
    return suite;
}
