#include "term/sgr_filter.h"

#include <string.h>

#include "base/scalar.h"
#include "support/runner.h"

static const struct {
    const char *in, *out;
} CASES[] = {
    /* Both colours become one sequence, and what has not changed is left out. */
    {"\033[38;5;226m\033[48;5;16ma\033[38;5;226m\033[48;5;17mb",
     "\033[38;5;226;48;5;16ma\033[48;5;17mb"},
    {"\033[38:5:200m\033[41mx\033[92my", "\033[38;5;200;41mx\033[38;5;10my"},
    /* A blank needs only its background, unless it is reversed. */
    {"\033[1m\033[31m\033[42m  \033[5;5Hx", "\033[42m  \033[5;5H\033[1;31mx"},
    {"\033[7m\033[31m ", "\033[7;31m "},
    /* A reset that nothing is drawn with is never sent. */
    {"\033[31mx\033(B\033[m\033[39;49m\033[H\033[31my", "\033[31mx\033[Hy"},
    /* Erasing and scrolling take the background. */
    {"\033[44m\033[K\033[45m\033[2P\033[46m\033M\033[41m\n",
     "\033[44m\033[K\033[45m\033[2P\033[46m\033M\033[41m\n"},
    /* A repeat is spelt out, in the colours of the character that it repeats. */
    {"\033[31mab\033[3bc\033[b", "\033[31mabbbbcc"},
    {"\033[31;44m \033[2b", "\033[44m   "},
    {"é\033[2b", "ééé"},
    /* Without colour, styles are turned off as a VT100 can. */
    {"\033[1;7ma\033[0;1m\017b\033[m\017c", "\033[1;7ma\033[0;1mb\033[0mc"},
};

START_TEST(it_draws_the_same_in_fewer_bytes)
{
    SgrFilter filter = {0};
    Buffer out = {0};
    sgr_filter_run(&filter, CASES[_i].in, strlen(CASES[_i].in), &out);
    buffer_add(&out, "", 1);
    ck_assert_str_eq(out.bytes, CASES[_i].out);
    buffer_free(&out);
}
END_TEST

RUNNER_SUITE(sgr_filter_suite)
{
    const RunnerTest tests[] = {{it_draws_the_same_in_fewer_bytes, COUNT_OF(CASES)}, {NULL, 0}};
    return runner_suite("sgr-filter", tests);
}
