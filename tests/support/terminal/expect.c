#include "support/terminal/expect.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>

#include "support/terminal/trace.h"

void expect_pump(Rig *rig, double deadline, const char *condition, const char *file, int line)
{
    if (clock_now() > deadline) {
        (void)fprintf(stderr, "The screen, with the program %s:\n%s",
                      rig->ended ? scratch_format("ended (%d)", rig->status) : "running",
                      rig_text(rig));
        ck_abort_msg("%s:%d: gave up waiting for %s", file, line, condition);
    }
    rig_pump();
    (void)trace_count();
}

void expect_protocol(Rig *rig)
{
    /* Answers go before any later key, so it is enough that they have been sent. */
    if (rig->setup.kind.kitty)
        AWAIT(rig, emulator_kitty_flags(&rig->emulator) != 0);
    else if (rig->setup.kind.win32)
        AWAIT(rig, rig->emulator.modes[MODE_WIN32]);
}

Rig *expect_drive(RigSetup setup, const char *option)
{
    Rig *const rig = rig_start(setup, HAIRPIN("drive", "--telemetry", trace_live(), option));
    AWAIT_TEXT(rig, IN_DRIVE);
    expect_protocol(rig);
    return rig;
}

bool expect_silent(const Rig *rig, double seconds)
{
    return rig_idle(rig) && clock_now() - rig->heard_at > seconds;
}

static void expect_nothing_to_read(Rig *rig)
{
    /* Without this, input that lacks a newline is not counted. */
    struct termios raw = rig->modes_before;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    int waiting = 0;
    ck_assert_int_eq(tcsetattr(rig->slave, TCSANOW, &raw), 0);
    /* Polling waits for input that the kernel has yet to pass on. */
    (void)poll(&(struct pollfd){.fd = rig->slave, .events = POLLIN}, 1, 0);
    ck_assert_int_eq(ioctl(rig->slave, FIONREAD, &waiting), 0);
    ck_assert_int_eq(tcsetattr(rig->slave, TCSANOW, &rig->modes_before), 0);
    ck_assert_msg(waiting == 0, "the shell would read %d bytes", waiting);
    /* A shell that is already reading has taken them, but they were echoed. */
    ck_assert_msg(!rig_shows(rig, "^["), "input reached the shell:\n%.2000s", rig_text(rig));
}

void expect_restored(Rig *rig)
{
    AWAIT(rig, rig_idle(rig));
    const char *const leftover = emulator_leftover(&rig->emulator);
    ck_assert_msg(leftover == NULL, "left behind: %s", leftover);
    const struct termios *const before = &rig->modes_before;
    struct termios now;
    ck_assert_int_eq(tcgetattr(rig->slave, &now), 0);
    ck_assert_uint_eq(now.c_iflag, before->c_iflag);
    ck_assert_uint_eq(now.c_oflag, before->c_oflag);
    ck_assert_uint_eq(now.c_cflag, before->c_cflag);
    ck_assert_uint_eq(now.c_lflag, before->c_lflag);
    ck_assert(memcmp(now.c_cc, before->c_cc, sizeof now.c_cc) == 0);
    expect_nothing_to_read(rig);
}

void expect_end(Rig *rig, int status)
{
    AWAIT(rig, rig->ended && rig_idle(rig));
    ck_assert_msg(rig->status == status, "status %d, not %d:\n%.2000s", rig->status, status,
                  rig_text(rig));
    expect_restored(rig);
    rig_close(rig);
}

void expect_quit(Rig *rig)
{
    rig_tap(rig, 'q');
    AWAIT_TEXT(rig, "Quit hairpin?");
    rig_tap(rig, 'y');
    expect_end(rig, 0);
}

static const GridCell WIPED = {.glyph = 0x2603};

static bool is_repainted(const Grid *grid)
{
    for (int i = 0; i < grid->columns * grid->rows; i++)
        if (grid->cells[i].glyph == WIPED.glyph)
            return false;
    return true;
}

/* The index of the first cell that differs, or -1. */
static int first_difference(const Grid *a, const Grid *b)
{
    for (int i = 0; i < a->columns * a->rows; i++)
        if (!grid_alike(a->cells[i], b->cells[i]))
            return i;
    return -1;
}

void expect_same_repaint(Rig *rig)
{
    AWAIT(rig, expect_silent(rig, 0.05));
    const Grid *const grid = rig_grid(rig);
    Grid before = grid_copy(grid);
    for (int i = 0; i < grid->columns * grid->rows; i++)
        grid->cells[i] = WIPED;
    rig_tap(rig, WITH_CTRL + 'l');
    AWAIT(rig, is_repainted(grid));
    const double deadline = clock_now() + EXPECT_PATIENCE;
    while (first_difference(&before, grid) >= 0 && clock_now() < deadline)
        rig_pump();
    const int at = first_difference(&before, grid);
    if (at >= 0) {
        const GridCell was = before.cells[at];
        const GridCell is = grid->cells[at];
        ck_abort_msg(
            "column %d of row %d was U+%04X in %d on %d, but is repainted U+%04X in %d on %d",
            at % grid->columns, at / grid->columns, was.glyph, was.fg, was.bg, is.glyph, is.fg,
            is.bg);
    }
    ck_assert_int_eq(rig->emulator.unknown, 0);
    grid_free(&before);
}

void expect_skip(const char *reason)
{
    runner_skip_for_lack(reason);
}

bool expect_tool(const char *name)
{
    const bool found = child_find(name) != NULL;
    if (!found)
        expect_skip(scratch_format("%s is not installed", name));
    return found;
}

bool expect_time_for(const char *what)
{
    return runner_time_for(what);
}
