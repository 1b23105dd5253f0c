/* The glyphs and the budgets that the environment and the settings lead to. */
#include <stdlib.h>

#include "base/scalar.h"
#include "support/runner.h"
#include "term/route.h"
#include "term/terminfo.h"

static void set_environment(const char *const settings[])
{
    static const char *const cleared[] = {"TERM_PROGRAM", "TMUX",    "STY",           "SSH_CLIENT",
                                          "LC_CTYPE",     "SSH_TTY", "SSH_CONNECTION"};
    for (int i = 0; i < COUNT_OF(cleared); i++)
        ck_assert_int_eq(unsetenv(cleared[i]), 0);
    ck_assert(setenv("TERM", "xterm", 1) == 0 && setenv("LC_ALL", "en_US.UTF-8", 1) == 0);
    for (; *settings != NULL; settings += 2)
        ck_assert_int_eq(setenv(settings[0], settings[1], 1), 0);
}

static const struct {
    const char *environment[5];
    GlyphChoice choice;
    bool unicode, halves;
} GLYPHS[] = {
    {{NULL}, GLYPHS_AUTO, true, false},
    {{NULL}, GLYPHS_HALVES, true, true},
    {{"LC_ALL", "C"}, GLYPHS_HALVES, true, true},
    {{"TERM", "linux"}, GLYPHS_AUTO, true, true},
    {{"TERM", "linux"}, GLYPHS_UNICODE, true, false},
    {{"TERM", "linux"}, GLYPHS_ASCII, false, false},
    {{"TERM", "linux", "LC_ALL", "C"}, GLYPHS_AUTO, false, false},
    {{"TERM_PROGRAM", "Apple_Terminal"}, GLYPHS_AUTO, true, true},
    {{"TERM", "nsterm-256color"}, GLYPHS_AUTO, true, true},
    {{"TERM_PROGRAM", "iTerm.app"}, GLYPHS_AUTO, true, false},
};

START_TEST(halves_are_chosen_where_quadrants_are_missing)
{
    set_environment(GLYPHS[_i].environment);
    TermType type = {0};
    ck_assert(terminfo_choose(&type, GLYPHS[_i].choice, COLOUR_AUTO, &(Error){0}));
    ck_assert_int_eq(type.unicode, GLYPHS[_i].unicode);
    ck_assert_int_eq(type.halves, GLYPHS[_i].halves);
}
END_TEST

/* In kbit/s. No connection is named, so none can be read. */
static const struct {
    const char *environment[5];
    int cap, setting, budget, blind_budget;
} BUDGETS[] = {
    {{"TMUX", "a"}, 0, 0, 0, 4000},
    {{"SSH_TTY", "a"}, 0, 0, 0, ROUTE_BUDGET_KBIT},
    {{"SSH_TTY", "a", "TMUX", "a"}, 0, 0, ROUTE_BUDGET_KBIT, ROUTE_BUDGET_KBIT},
    {{"SSH_TTY", "a", "STY", "a"}, 0, 200, 200, 200},
    {{"SSH_TTY", "a"}, 0, 200, 0, 200},
    {{"SSH_TTY", "a", "TMUX", "a"}, 9000, 200, 9000, 9000},
};

START_TEST(only_a_link_that_cannot_be_measured_gets_the_budget)
{
    set_environment(BUDGETS[_i].environment);
    Route route;
    route_open(&route);
    const PaceLimits limits = route_limits(&route, 60, BUDGETS[_i].cap, BUDGETS[_i].setting);
    ck_assert_double_eq(limits.budget / 125, BUDGETS[_i].budget);
    ck_assert_double_eq(limits.blind_budget / 125, BUDGETS[_i].blind_budget);
    route_close(&route);
}
END_TEST

RUNNER_SUITE(environment_suite)
{
    const RunnerTest tests[] = {
        {halves_are_chosen_where_quadrants_are_missing, COUNT_OF(GLYPHS)},
        {only_a_link_that_cannot_be_measured_gets_the_budget, COUNT_OF(BUDGETS)},
        {NULL, 0},
    };
    return runner_suite("environment", tests);
}
