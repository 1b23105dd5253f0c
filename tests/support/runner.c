#include "support/runner.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 60, EXIT_SKIPPED = 77, SUITES_MAX = 64, REPORT_SIZE = 1 << 16 };

typedef struct {
    int passed, skipped, failed;
    int lines; /* of TAP results */
} Totals;

/* Each test is a process of its own, and one that skips adds a line to this file. */
static FILE *skip_notes;

static SuiteMaker *makers[SUITES_MAX];
static int maker_count;

void runner_register(SuiteMaker *maker)
{
    if (maker_count == SUITES_MAX)
        abort();
    makers[maker_count++] = maker;
}

int runner_seeds(int usual)
{
    const char *const asked = getenv("HAIRPIN_TRACKS");
    return asked != NULL ? (int)strtol(asked, NULL, 10) : usual;
}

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

static bool is_on(const char *variable)
{
    const char *const value = getenv(variable);
    return value != NULL && *value != '\0' && strcmp(value, "0") != 0;
}

void runner_skip(const char *reason)
{
    static bool noted;
    if (!noted)
        ck_assert_int_gt(dprintf(fileno(skip_notes), "%s # SKIP %s\n", tcase_name(), reason), 0);
    noted = true;
}

void runner_skip_for_lack(const char *reason)
{
    ck_assert_msg(!is_on("HAIRPIN_NO_SKIP"), "%s, and HAIRPIN_NO_SKIP is set", reason);
    runner_skip(reason);
}

bool runner_time_for(const char *what)
{
    if (!is_on("HAIRPIN_SKIP_SLOW"))
        return true;
    char reason[256];
    (void)snprintf(reason, sizeof reason, "too slow: %s", what);
    runner_skip(reason);
    return false;
}

/* Returns how many there were. */
static int print_skips(const char *suite)
{
    int count = 0;
    char *line = NULL;
    size_t size = 0;
    for (; getline(&line, &size, skip_notes) > 0; count++)
        printf("ok - %s: %s", suite, line);
    free(line);
    return count;
}

static void report(SRunner *runner, Totals *totals)
{
    TestResult **const results = srunner_results(runner);
    const char *const suite = tr_tcname(results[0]);
    const int failed = srunner_ntests_failed(runner);
    const int skipped = print_skips(suite);
    const int passed = srunner_ntests_run(runner) - failed - skipped;
    if (failed > 0) {
        srunner_print(runner, CK_NORMAL);
        printf("not ok - %s: %d failed\n", suite, failed);
    }
    if (passed > 0) {
        printf("ok - %s: %d passed\n", suite, passed);
        totals->passed += passed;
    }
    totals->skipped += skipped;
    totals->failed += failed;
    totals->lines += skipped + (failed > 0) + (passed > 0);
    free(results);
}

static void require(bool done, const char *what)
{
    if (!done) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

static bool close_on_exec(int fd)
{
    return fcntl(fd, F_SETFD, FD_CLOEXEC) == 0;
}

static void run_suite(Suite *suite, Totals *totals)
{
    skip_notes = tmpfile();
    require(skip_notes != NULL && close_on_exec(fileno(skip_notes)), "a file for notes of skips");
    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    if (srunner_ntests_run(runner) > 0 && fseek(skip_notes, 0, SEEK_SET) == 0)
        report(runner, totals);
    srunner_free(runner);
    (void)fclose(skip_notes);
    (void)fflush(stdout);
}

/* A pipe that holds the index of each suite, for whichever process is free to take. */
static int queue_suites(void)
{
    int ends[2];
    require(pipe(ends) == 0 && close_on_exec(ends[0]), "a pipe");
    for (int i = 0; i < maker_count; i++)
        require(write(ends[1], &(unsigned char){(unsigned char)i}, 1) == 1, "queueing a suite");
    (void)close(ends[1]);
    return ends[0];
}

static Totals run_queue(int queue)
{
    Totals totals = {0};
    for (unsigned char index; read(queue, &index, 1) == 1;)
        run_suite(makers[index](), &totals);
    return totals;
}

static Totals run_in_processes(int queue, long count)
{
    int ends[2];
    require(pipe(ends) == 0 && close_on_exec(ends[0]) && close_on_exec(ends[1]), "a pipe");
    for (long i = 0; i < count; i++) {
        const pid_t child = fork();
        require(child >= 0, "fork");
        if (child == 0) {
            const Totals own = run_queue(queue);
            exit(write(ends[1], &own, sizeof own) == sizeof own ? EXIT_SUCCESS : EXIT_FAILURE);
        }
    }
    Totals sum = {0};
    for (long i = 0; i < count; i++) {
        int status = 0;
        Totals part;
        require(wait(&status) > 0 && status == 0 &&
                    read(ends[0], &part, sizeof part) == sizeof part,
                "a process that ran suites did not finish");
        sum = (Totals){sum.passed + part.passed, sum.skipped + part.skipped,
                       sum.failed + part.failed, sum.lines + part.lines};
    }
    return sum;
}

int main(void)
{
    /* A suite's report is written whole, so that those of two cannot mingle. */
    static char buffer[REPORT_SIZE];
    (void)setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    const char *const asked = getenv("HAIRPIN_AT_ONCE");
    const long at_once = asked != NULL ? strtol(asked, NULL, 10) : 1;
    const int queue = queue_suites();
    const Totals totals = at_once > 1 ? run_in_processes(queue, at_once) : run_queue(queue);
    if (totals.lines == 0) {
        printf("1..0 # SKIP not picked by CK_RUN_SUITE or CK_RUN_CASE\n");
        return EXIT_SKIPPED;
    }
    printf("1..%d\n", totals.lines);
    printf("Tests: %d passed, %d skipped, %d failed\n", totals.passed, totals.skipped,
           totals.failed);
    return totals.failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
