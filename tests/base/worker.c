/* The worker thread. */
#include "os/worker.h"
#include "support/runner.h"

enum { DEEP = 2 << 20, PAGE = 4096 };

static void count_pages_of_a_deep_stack(void *context)
{
    int *const pages = context;
    volatile char room[DEEP];
    for (int i = DEEP - 1; i >= 0; i -= PAGE) {
        room[i] = 1;
        *pages += room[i];
    }
}

START_TEST(work_has_as_much_stack_as_the_game_under_any_c_library)
{
    Worker worker = {0};
    int pages = 0;
    worker_start(&worker, count_pages_of_a_deep_stack, &pages);
    ck_assert(worker.threaded);
    worker_wait(&worker);
    ck_assert_int_eq(pages, DEEP / PAGE);
}
END_TEST

RUNNER_SUITE(worker_suite)
{
    const RunnerTest tests[] = {{work_has_as_much_stack_as_the_game_under_any_c_library, 1},
                                {NULL, 0}};
    return runner_suite("worker", tests);
}
