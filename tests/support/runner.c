#include "support/runner.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { TIMEOUT_SECONDS = 60 };

Suite *runner_suite(const char *name, const RunnerTest tests[])
{
    Suite *const suite = suite_create(name);
    TCase *const cases = tcase_create(name);
    tcase_set_timeout(cases, TIMEOUT_SECONDS);
    for (; tests->test != NULL; tests++)
        tcase_add_loop_test(cases, tests->test, 0, tests->loops > 0 ? tests->loops : 1);
    suite_add_tcase(suite, cases);
    return suite;
}

const char *runner_source_path(const char *relative)
{
    static char path[4096];
    const char *const root = getenv("HAIRPIN_SOURCE");
    (void)snprintf(path, sizeof path, "%s/%s", root != NULL ? root : "..", relative);
    return path;
}

int main(void)
{
    SRunner *const runner = srunner_create(NULL);
    for (SuiteMaker *const *maker = runner_suites; *maker != NULL; maker++)
        srunner_add_suite(runner, (*maker)());
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_failed(runner) == 0 && srunner_ntests_run(runner) > 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
