/* The main() of every Check program, which runs the suites that are linked into it. It reports in
 * TAP: a line for a suite's passes, one for its failures, and one for each test that skipped. If
 * CK_RUN_SUITE or CK_RUN_CASE picks none of its tests, the exit status is 77.
 * HAIRPIN_AT_ONCE is how many suites may run at a time. */
#ifndef HAIRPIN_TESTS_SUPPORT_RUNNER_H
#define HAIRPIN_TESTS_SUPPORT_RUNNER_H

#include <check.h>
#include <stdbool.h>

typedef Suite *SuiteMaker(void);

void runner_register(SuiteMaker *maker);

/* Begins a function that returns a suite, and has the program run that suite. */
#define RUNNER_SUITE(name)                                                                         \
    static SuiteMaker name;                                                                        \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        runner_register(name);                                                                     \
    }                                                                                              \
    static Suite *name(void)

/* A test, run once for each _i from 0 up to `loops` if that is given. A NULL test ends a list. */
typedef struct {
    const TTest *test;
    int loops;
} RunnerTest;

/* A suite whose tests may each take a minute, so that a slow machine fails none. */
Suite *runner_suite(const char *name, const RunnerTest tests[]);

/* How often a test over seeded tracks runs: HAIRPIN_TRACKS times if that is set. */
int runner_seeds(int usual);

/* A path in the source tree. The next call overwrites it. */
const char *runner_source_path(const char *relative);

/* Counts the running test as skipped and not as passed. It returns, and the test may still fail. */
void runner_skip(const char *reason);

/* The same, where the machine lacks something. Under HAIRPIN_NO_SKIP it fails the test. */
void runner_skip_for_lack(const char *reason);

/* False, with the test counted as skipped, under HAIRPIN_SKIP_SLOW. */
bool runner_time_for(const char *what);

#endif
