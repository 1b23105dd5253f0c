/* The modelled terminal and link themselves, since every other test believes them. */
#include "gfx/look.h"
#include "support/runner.h"
#include "support/terminal/expect.h"

static Emulator emulator;

static void feed(EmulatorKind kind, const char *bytes)
{
    emulator_free(&emulator);
    emulator_start(&emulator, kind, 4, 3);
    for (; *bytes != '\0'; bytes++)
        emulator_feed(&emulator, bytes, 1);
}

#define FULL "abcdefghijkl"

static const struct {
    const char *sent, *shown;
} EDITS[] = {
    {FULL, "abcd\nefgh\nijkl\n"},
    {FULL "m", "efgh\nijkl\nm   \n"},
    {"\033[?7labcde", "abce\n    \n    \n"},
    {FULL "\033[2;2H\033[K", "abcd\ne   \nijkl\n"},
    {FULL "\033[2;2H\033[1J", "    \n  gh\nijkl\n"},
    {FULL "\033[2;2H\033[2X", "abcd\ne  h\nijkl\n"},
    {FULL "\033[H\033[2@\n\033[P", "  ab\nfgh \nijkl\n"},
    {FULL "\033[1;2r\033[2H\n", "efgh\n    \nijkl\n"},
    {FULL "\033[2;3r\033[2H\033M", "abcd\n    \nefgh\n"},
    {FULL "\033[H\033[4hx\033[4ly", "xybc\nefgh\nijkl\n"},
    {"a\033[2b", "aaa \n    \n    \n"},
    {"車⣿x車\bz", "車⣿x\n z  \n    \n"},
    {"a\033[?1049hxyz\033[?1049lb", "ab  \n    \n    \n"},
};

START_TEST(sequences_edit_the_screen)
{
    Buffer text = {0};
    feed((EmulatorKind){0}, EDITS[_i].sent);
    ck_assert_str_eq(grid_text(display_grid(&emulator.display), 0, 3, &text), EDITS[_i].shown);
    buffer_free(&text);
}
END_TEST

START_TEST(erasing_takes_the_background_only_with_bce)
{
    feed((EmulatorKind){.erases_plain = _i == 1}, "\033[1;91;48;5;200mx\033[K");
    const GridCell *const cells = display_grid(&emulator.display)->cells;
    ck_assert(grid_alike(cells[0], (GridCell){'x', 9, 200, .bold = true}));
    ck_assert_int_eq(cells[1].bg, _i == 1 ? GRID_OWN_COLOUR : 200);
}
END_TEST

static const struct {
    EmulatorKind kind;
    const char *sent;
    int cell, bg;
} UNCOVERED[] = {
    {{0}, "\033[@", 0, BLUE},
    {{0}, "\033[P", 3, BLUE},
    {{0}, "\033[L", 0, GRID_OWN_COLOUR},
    {{.shifts_plain = true}, "\033[@", 0, GRID_OWN_COLOUR},
    {{.shifts_plain = true}, "\033[P", 3, GRID_OWN_COLOUR},
    {{.shifts_plain = true}, "\033[K", 0, BLUE},
    {{.erases_plain = true}, "\033[@", 0, GRID_OWN_COLOUR},
    {{.scrolls_coloured = true}, "\033M", 0, BLUE},
    {{0}, " \033[b", 1, BLUE},
    {{.lacks_repeat = true}, " \033[b", 1, RED},
};

START_TEST(each_kind_colours_new_cells_in_its_own_way)
{
    feed(UNCOVERED[_i].kind, scratch_format("\033[41mabcd\r\033[44m%s", UNCOVERED[_i].sent));
    ck_assert_int_eq(display_grid(&emulator.display)->cells[UNCOVERED[_i].cell].bg,
                     UNCOVERED[_i].bg);
}
END_TEST

static const char *const LEFTOVERS[] = {
    "\033[?25l",
    "\033[?1003h",
    "\033[1;2r",
    "\033[4h",
    "\033[44m",
    "\033[4",
    "\033[?1049h\033[>1u\033[?1049l\033[<u",
};

START_TEST(what_is_left_behind_is_noticed)
{
    feed((EmulatorKind){.kitty = true}, LEFTOVERS[_i]);
    ck_assert_ptr_nonnull(emulator_leftover(&emulator));
}
END_TEST

START_TEST(the_link_queues_at_its_rate)
{
    static const char bytes[100];
    LinkModel wire = {.kbit = 8, .delay = 1};
    Packet packet;
    link_model_send(&wire, bytes, sizeof bytes, 10);
    link_model_send(&wire, bytes, sizeof bytes, 10);
    ck_assert(!link_model_take(&wire, 11.09, &packet) && link_model_take(&wire, 11.11, &packet));
    ck_assert_double_eq_tol(link_model_due(&wire), 11.2, 1e-9);
    link_model_free(&wire);
}
END_TEST

RUNNER_SUITE(model_suite)
{
    return runner_suite(
        "model",
        (const RunnerTest[]){{sequences_edit_the_screen, COUNT_OF(EDITS)},
                             {erasing_takes_the_background_only_with_bce, 2},
                             {each_kind_colours_new_cells_in_its_own_way, COUNT_OF(UNCOVERED)},
                             {what_is_left_behind_is_noticed, COUNT_OF(LEFTOVERS)},
                             {the_link_queues_at_its_rate, 1},
                             {NULL, 0}});
}
