/* Every frame that the painter sends shows its canvas, whatever the terminal leaves out. */
#include <stdlib.h>

#include "support/runner.h"
#include "support/terminal/expect.h"
#include "term/modes.h"
#include "term/painter.h"

enum { COLUMNS = 60, ROWS = 16, FRAMES = 240, MAP_COLUMNS = 7, MAP_ROWS = 4 };

static const struct {
    const char *name, *term;
    bool in_tmux, in_screen, ascii;
    EmulatorKind kind;
} TERMINALS[] = {
    {"xterm", "xterm-256color", .kind.scrolls_coloured = true},
    {"kitty", "xterm-256color", .kind = {0}},
    {"Konsole", "xterm-256color", .kind.shifts_plain = true},
    {"Konsole in 8 colours", "xterm", .kind.shifts_plain = true},
    {"Konsole from tmux", "xterm-256color", .in_tmux = true, .kind.shifts_plain = true},
    {"tmux", "screen-256color", .in_tmux = true, .kind.scrolls_coloured = true},
    {"screen", "screen-256color", .in_screen = true, .kind.erases_plain = true},
    {"screen from tmux", "screen", .in_tmux = true, .in_screen = true, .kind.erases_plain = true},
    {"screen as xterm", "xterm-256color", .in_screen = true, .kind.erases_plain = true},
    {"screen as 8-colour xterm", "xterm", .in_screen = true, .kind.erases_plain = true},
    {"a terminal from tmux", "xterm-color", .in_tmux = true, .kind.erases_plain = true},
    {"mosh in ASCII", "xterm-256color", .ascii = true, .kind.lacks_repeat = true},
    {"the Linux console", "linux", .ascii = true, .kind.lacks_repeat = true},
    {"a VT100", "vt100", .ascii = true, .kind = {.erases_plain = true, .lacks_repeat = true}},
};

typedef struct {
    Painter *painter;
    Look look;
    Canvas canvas;
    Emulator emulator;
} Easel;

static void set_variable(const char *name, const char *value)
{
    ck_assert_int_eq(value != NULL ? setenv(name, value, 1) : unsetenv(name), 0);
}

static void open_easel(Easel *easel, int terminal)
{
    set_variable("TERM", TERMINALS[terminal].term);
    set_variable("TMUX", TERMINALS[terminal].in_tmux ? "tmux,1,0" : NULL);
    set_variable("STY", TERMINALS[terminal].in_screen ? "1.pts-0" : NULL);
    set_variable("NO_COLOR", NULL);
    TermType type = {0};
    Error error;
    const GlyphChoice glyphs = TERMINALS[terminal].ascii ? GLYPHS_ASCII : GLYPHS_UNICODE;
    ck_assert(terminfo_choose(&type, glyphs, COLOUR_AUTO, &error));
    *easel = (Easel){painter_open(&type, &error),
                     .look = {.unicode = type.unicode, .depth = type.depth}};
    ck_assert_ptr_nonnull(easel->painter);
    emulator_start(&easel->emulator, TERMINALS[terminal].kind, COLUMNS, ROWS);
}

static void close_easel(Easel *easel)
{
    painter_close(easel->painter);
    canvas_free(&easel->canvas);
    emulator_free(&easel->emulator);
}

static uint32_t scatter(int x, int y)
{
    return ((uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca6bU) * 0xc2b2ae35U >> 12;
}

/* Fields of one colour, with long fences and single stones. */
static Cell land_at(Look look, int x, int y)
{
    const uint32_t field = scatter(x / 23, y / 3);
    const Pen pen = {.fg = {(uint8_t)(16 + field % 199), (uint8_t)(field % 7)},
                     .bg = {(uint8_t)(16 + field % 5), (uint8_t)(field % 5)}};
    if (scatter(x / 17, y) % 5 == 0)
        return canvas_cell(look, look_glyph(look, GLYPH_LOWER_HALF, '='), pen);
    return canvas_cell(look, scatter(x, y) % 9 == 0 ? 'o' : ' ', pen);
}

/* The land, between two rows that stand still and behind a map that does too. */
static void draw_land(Easel *easel, Scroll view)
{
    canvas_begin(&easel->canvas, COLUMNS, ROWS, easel->look);
    for (int y = 1; y < ROWS - 1; y++)
        for (int x = 0; x < COLUMNS; x++)
            canvas_row(&easel->canvas, y)[x] =
                x < MAP_COLUMNS && y <= MAP_ROWS
                    ? canvas_cell(easel->look, (uint32_t)('A' + x + y), (Pen){.fg = INK_TEXT})
                    : land_at(easel->look, view.column + x, view.row + y);
    easel->canvas.scroll = view;
}

static void paint(Easel *easel)
{
    Buffer sent = {0};
    painter_paint(easel->painter, &easel->canvas, &sent);
    emulator_feed(&easel->emulator, sent.bytes, sent.size);
    buffer_free(&sent);
}

static void expect_painted(Easel *easel, const char *terminal, int frame)
{
    paint(easel);
    const bool coloured = easel->look.depth != DEPTH_NONE;
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const Cell cell = easel->canvas.cells[i];
        const GridCell drawn = {cell.glyph, coloured ? cell.fg : GRID_OWN_COLOUR,
                                coloured ? cell.bg : GRID_OWN_COLOUR, .bold = false};
        const GridCell shown = display_grid(&easel->emulator.display)->cells[i];
        if (!grid_alike(drawn, shown))
            ck_abort_msg("%s, frame %d: column %d of row %d is U+%04X in %d on %d, "
                         "not U+%04X in %d on %d",
                         terminal, frame, i % COLUMNS, i / COLUMNS, shown.glyph, shown.fg, shown.bg,
                         drawn.glyph, drawn.fg, drawn.bg);
    }
    ck_assert_int_eq(easel->emulator.unknown, 0);
}

START_TEST(a_view_that_slides_shows_its_canvas)
{
    Easel easel;
    open_easel(&easel, _i);
    Scroll view = {.top = 1, .height = ROWS - 2, .column = 5000, .row = 5000};
    for (int frame = 0; frame < FRAMES; frame++) {
        const int stride = frame % 8 == 0 ? 6 : 1;
        view.column += stride * ((int)(scatter(frame, 1) % 5) - 2);
        view.row += stride * ((int)(scatter(frame, 2) % 3) - 1);
        draw_land(&easel, view);
        expect_painted(&easel, TERMINALS[_i].name, frame);
    }
    const bool shifts = terminfo_has("ich");
    ck_assert_int_gt(easel.emulator.display.slides, shifts ? FRAMES : FRAMES / 8);
    close_easel(&easel);
}
END_TEST

/* A canvas that names no scrolling rows, as a list does not, leaves curses to find what moved. */
START_TEST(so_does_one_that_curses_scrolls)
{
    Easel easel;
    open_easel(&easel, _i);
    Scroll view = {.column = 5000, .row = 5000};
    for (int frame = 0; frame < FRAMES; frame++) {
        view.row += (int)(scatter(frame, 3) % 7) - 3;
        draw_land(&easel, view);
        expect_painted(&easel, TERMINALS[_i].name, frame);
    }
    ck_assert_int_gt(easel.emulator.display.slides, FRAMES / 8);
    close_easel(&easel);
}
END_TEST

/* Swept frames and frames that slide take turns, so each must leave the cursor, the colours and
 * curses as the next expects them. */
START_TEST(so_does_one_in_perspective_whatever_comes_before_and_after)
{
    Easel easel;
    open_easel(&easel, _i);
    Scroll view = {.top = 1, .height = ROWS - 2, .column = 5000, .row = 5000};
    for (int frame = 0; frame < FRAMES; frame++) {
        view.column += (int)(scatter(frame, 1) % 9) - 4;
        view.row += (int)(scatter(frame, 2) % 3) - 1;
        easel.look.tolerance = frame % 3 * 100;
        draw_land(&easel, view);
        canvas_put(&easel.canvas, COLUMNS - 1, ROWS - 1, frame % 16 == 5 ? 'x' : ' ',
                   (Pen){.fg = INK_TEXT});
        easel.canvas.unshiftable = scatter(frame, 4) % 4 != 0;
        expect_painted(&easel, TERMINALS[_i].name, frame);
    }
    close_easel(&easel);
}
END_TEST

/* Three slanting stripes a cell wide, which move as the edges of a road do. */
static size_t bytes_for_stripes(Easel *easel, bool unshiftable)
{
    Buffer sent = {0};
    for (int frame = 0; frame < 10; frame++) {
        canvas_begin(&easel->canvas, COLUMNS, ROWS, easel->look);
        easel->canvas.unshiftable = unshiftable;
        for (int i = 0; i < 3 * (ROWS - 1); i++)
            canvas_put(&easel->canvas, frame + i / 3 + i % 3 * 5, i / 3, ' ',
                       (Pen){.bg.rich = (uint8_t)(100 + i % 3)});
        sent.size = 0;
        painter_paint(easel->painter, &easel->canvas, &sent);
    }
    const size_t size = sent.size;
    buffer_free(&sent);
    return size;
}

START_TEST(a_sweep_takes_under_half_the_bytes)
{
    Easel easel;
    open_easel(&easel, 0);
    easel.look.tolerance = LOOK_COARSE;
    ck_assert_uint_lt(2 * bytes_for_stripes(&easel, true), bytes_for_stripes(&easel, false));
    close_easel(&easel);
}
END_TEST

START_TEST(a_speck_on_a_blank_is_wiped_off_only_on_a_fast_link_and_while_the_picture_moves)
{
    static const char speck[] = "\033[3;9Hx\033[H";
    const bool slow = _i == 1;
    const bool still = _i == 2;
    Easel easel;
    open_easel(&easel, 0);
    easel.look.tolerance = slow ? LOOK_COARSE : 0;
    for (int frame = 0; frame < 10; frame++) {
        canvas_begin(&easel.canvas, COLUMNS, ROWS, easel.look);
        easel.canvas.unshiftable = true;
        canvas_put(&easel.canvas, still ? 0 : frame, 0, 'o', (Pen){.fg = INK_TEXT});
        paint(&easel);
        if (frame == 0)
            emulator_feed(&easel.emulator, speck, sizeof speck - 1);
    }
    ck_assert_uint_eq(display_grid(&easel.emulator.display)->cells[2 * COLUMNS + 8].glyph,
                      slow || still ? 'x' : ' ');
    close_easel(&easel);
}
END_TEST

START_TEST(a_wide_character_in_perspective_is_written_and_taken_away_whole)
{
    enum { WIDE = 0x904b };
    Easel easel;
    open_easel(&easel, 0);
    for (int frame = 0; frame < 6; frame++) {
        canvas_begin(&easel.canvas, COLUMNS, ROWS, easel.look);
        easel.canvas.unshiftable = true;
        canvas_text(&easel.canvas, frame, 2, COLUMNS, frame < 5 ? "\u904bab" : "",
                    (Pen){.fg = INK_TEXT});
        paint(&easel);
        const GridCell *const row =
            display_grid(&easel.emulator.display)->cells + 2 * (size_t)COLUMNS;
        for (int x = 0; x < frame; x++)
            ck_assert_uint_eq(row[x].glyph, ' ');
        ck_assert_uint_eq(row[frame].glyph, frame < 5 ? WIDE : ' ');
        ck_assert_uint_eq(row[frame + 2].glyph, frame < 5 ? 'a' : ' ');
    }
    close_easel(&easel);
}
END_TEST

/* Curses has room for 256 pairs of colours in some builds. The frame in which they run out may be
 * wrong, so each is painted twice. */
START_TEST(colours_stay_right_after_thousands_of_pairs)
{
    Easel easel;
    open_easel(&easel, 0);
    for (int fg = 16; fg < 116; fg++) {
        canvas_begin(&easel.canvas, COLUMNS, ROWS, easel.look);
        for (int x = 0; x < COLUMNS; x++)
            canvas_put(&easel.canvas, x, 1, 'o',
                       (Pen){.fg.rich = (uint8_t)fg, .bg.rich = (uint8_t)(150 + x)});
        paint(&easel);
        expect_painted(&easel, TERMINALS[0].name, fg);
    }
    close_easel(&easel);
}
END_TEST

/* To reach the last cell, curses turns wrapping off or insert mode on. */
START_TEST(the_farewell_undoes_a_frame_that_is_cut_short)
{
    enum { TAIL = 120 };
    Easel easel;
    open_easel(&easel, _i);
    Buffer frame = {0};
    Buffer farewell = {0};
    draw_land(&easel, (Scroll){0});
    painter_paint(easel.painter, &easel.canvas, &frame);
    modes_farewell((Modes){.ansi = true}, &farewell);
    for (size_t cut = frame.size - TAIL; cut < frame.size; cut++) {
        emulator_feed(&easel.emulator, frame.bytes, cut);
        emulator_feed(&easel.emulator, farewell.bytes, farewell.size);
        ck_assert_pstr_eq(emulator_leftover(&easel.emulator), NULL);
    }
    buffer_free(&frame);
    buffer_free(&farewell);
    close_easel(&easel);
}
END_TEST

RUNNER_SUITE(painting_suite)
{
    return runner_suite(
        "painting",
        (const RunnerTest[]){
            {a_view_that_slides_shows_its_canvas, COUNT_OF(TERMINALS)},
            {so_does_one_that_curses_scrolls, COUNT_OF(TERMINALS)},
            {so_does_one_in_perspective_whatever_comes_before_and_after, COUNT_OF(TERMINALS)},
            {a_sweep_takes_under_half_the_bytes, 1},
            {a_speck_on_a_blank_is_wiped_off_only_on_a_fast_link_and_while_the_picture_moves, 3},
            {a_wide_character_in_perspective_is_written_and_taken_away_whole, 1},
            {the_farewell_undoes_a_frame_that_is_cut_short, COUNT_OF(TERMINALS)},
            {colours_stay_right_after_thousands_of_pairs, 1},
            {NULL, 0}});
}
