/* What the game makes of TERM, the locale and the options for glyphs and colour. */
#include <locale.h>

#include "support/runner.h"
#include "support/terminal/expect.h"

typedef enum { NO_COLOURS, EIGHT_COLOURS, MANY_COLOURS } Colours;

static const struct {
    const char *environment[3], *option;
    bool unicode;
    Colours colours;
} LOOKS[] = {
    {{NULL}, NULL, true, MANY_COLOURS},
    {{"TERM=xterm"}, NULL, true, EIGHT_COLOURS},
    {{"TERM=vt100"}, NULL, false, NO_COLOURS},
    {{"TERM=linux"}, NULL, true, EIGHT_COLOURS},
    {{"TERM=not-on-this-host"}, NULL, true, MANY_COLOURS},
    {{"NO_COLOR=1"}, NULL, true, NO_COLOURS},
    {{"NO_COLOR="}, NULL, true, MANY_COLOURS},
    {{"NO_COLOR=1"}, "--color=always", true, MANY_COLOURS},
    {{NULL}, "--color=never", true, NO_COLOURS},
    {{NULL}, "--glyphs=ascii", false, MANY_COLOURS},
    {{"LC_ALL=C"}, "--glyphs=halves", true, MANY_COLOURS},
    {{"LANG"}, NULL, false, MANY_COLOURS},
    {{"LC_ALL=C"}, "--glyphs=unicode", true, MANY_COLOURS},
    {{"LANG=xx_XX.UTF-8"}, NULL, true, MANY_COLOURS},
    {{"LC_TIME=xx_XX.UTF-8"}, NULL, true, MANY_COLOURS},
    {{"LANG=xx_XX.ISO-8859-1"}, NULL, false, MANY_COLOURS},
};

static Colours colours_shown(const Grid *grid)
{
    int highest = GRID_OWN_COLOUR;
    for (int i = 0; i < grid->columns * grid->rows; i++)
        highest = greater_int(highest, greater_int(grid->cells[i].fg, grid->cells[i].bg));
    if (highest == GRID_OWN_COLOUR)
        return NO_COLOURS;
    return highest < 8 ? EIGHT_COLOURS : MANY_COLOURS;
}

static bool is_ascii(const Buffer *bytes)
{
    for (size_t i = 0; i < bytes->size; i++)
        if ((unsigned char)bytes->bytes[i] > 0x7f)
            return false;
    return true;
}

/* musl takes any locale but C for UTF-8, even one that is unknown or unnamed. */
static bool expects_unicode(int look)
{
    const char *const change = LOOKS[look].environment[0];
    locale_t unknown = newlocale(LC_CTYPE_MASK, "xx_XX.ISO-8859-1", (locale_t)0);
    if (unknown == (locale_t)0)
        return LOOKS[look].unicode;
    freelocale(unknown);
    return LOOKS[look].unicode || (change != NULL && strncmp(change, "LANG", 4) == 0);
}

START_TEST(the_game_plays_with_the_glyphs_and_colours_there_are)
{
    PtyHarness *const pty = pty_harness_start(
        (PtyHarnessSetup){.environment = LOOKS[_i].environment}, HAIRPIN("race", LOOKS[_i].option));
    AWAIT_TEXT(pty, IN_RACE);
    ck_assert_int_eq(colours_shown(pty_harness_grid(pty)), LOOKS[_i].colours);
    pty_harness_tap(pty, 'p');
    AWAIT_TEXT(pty, IN_PAUSE);
    pty_harness_tap(pty, '?');
    AWAIT_TEXT(pty, "steer left");
    ck_assert_int_eq(is_ascii(&pty->output), !expects_unicode(_i));
    ck_assert(!pty_harness_shows(pty, "\xef\xbf\xbd"));
    pty_harness_tap(pty, WITH_CTRL + 'c');
    AWAIT(pty, pty->ended);
    expect_restored(pty);
    pty_harness_close(pty);
}
END_TEST

START_TEST(a_name_reaches_the_screen_as_plain_ascii)
{
    const PtyHarnessSetup setup = {.columns = 160, .rows = 40, .environment = WORDS("LANG=C")};
    PtyHarness *const pty = pty_harness_start(setup, HAIRPIN("race", "--name", "Olé\033[2J"));
    AWAIT_TEXT(pty, "Ol??[2J");
    ck_assert(is_ascii(&pty->output));
    expect_quit(pty);
}
END_TEST

static const struct {
    const char *change, *says;
} USELESS[] = {{"TERM=dumb", "hairpin: TERM=dumb cannot"}, {"TERM", "hairpin: TERM is not set"}};

START_TEST(a_useless_terminal_gets_an_error_and_no_escapes)
{
    PtyHarness *const pty = pty_harness_start(
        (PtyHarnessSetup){.environment = WORDS(USELESS[_i].change)}, HAIRPIN("race"));
    AWAIT_TEXT(pty, USELESS[_i].says);
    ck_assert_ptr_null(memchr(pty->output.bytes, '\033', pty->output.size));
    expect_end(pty, 1);
}
END_TEST

START_TEST(both_streams_must_be_the_terminal)
{
    const char *const script = _i == 0 ? "\"$0\" drive </dev/null" : "\"$0\" drive >/dev/null";
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){0}, WORDS("sh", "-c", script, child_hairpin()));
    AWAIT_TEXT(pty, _i == 0 ? "input is not a terminal" : "output is not a terminal");
    expect_end(pty, 1);
}
END_TEST

RUNNER_SUITE(looks_suite)
{
    return runner_suite("looks",
                        (const RunnerTest[]){
                            {the_game_plays_with_the_glyphs_and_colours_there_are, COUNT_OF(LOOKS)},
                            {a_name_reaches_the_screen_as_plain_ascii, 1},
                            {a_useless_terminal_gets_an_error_and_no_escapes, COUNT_OF(USELESS)},
                            {both_streams_must_be_the_terminal, 2},
                            {NULL, 0}});
}
