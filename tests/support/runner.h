/* The main() of every Check program, which runs the suites that the program lists. */
#ifndef HAIRPIN_TESTS_SUPPORT_RUNNER_H
#define HAIRPIN_TESTS_SUPPORT_RUNNER_H

#include <check.h>

typedef Suite *SuiteMaker(void);

/* Each program defines this, ending it with NULL. */
extern SuiteMaker *const runner_suites[];

/* A test, run once for each _i from 0 up to `loops` if that is given. A NULL test ends a list. */
typedef struct {
    const TTest *test;
    int loops;
} RunnerTest;

/* A suite whose tests may each take a minute, so that a slow machine fails none. */
Suite *runner_suite(const char *name, const RunnerTest tests[]);

/* A path in the source tree. The next call overwrites it. */
const char *runner_source_path(const char *relative);

#endif
