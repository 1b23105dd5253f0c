#include "support/terminal/expect.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "os/tcp_queue.h"
#include "support/terminal/sshd.h"
#include "support/terminal/trace.h"

void expect_pump(PtyHarness *pty, double deadline, const char *condition, const char *file,
                 int line)
{
    if (clock_now() > deadline) {
        (void)fprintf(stderr, "The screen, with the program %s:\n%s",
                      pty->ended ? scratch_format("ended (%d)", pty->status) : "running",
                      pty_harness_text(pty));
        ck_abort_msg("%s:%d: gave up waiting for %s", file, line, condition);
    }
    pty_harness_pump();
    (void)trace_count();
}

void expect_protocol(PtyHarness *pty)
{
    /* Answers go before any later key, so it is enough that they have been sent. */
    if (pty->setup.kind.kitty)
        AWAIT(pty, emulator_kitty_flags(&pty->emulator) != 0);
    else if (pty->setup.kind.win32)
        AWAIT(pty, pty->emulator.modes[MODE_WIN32]);
}

PtyHarness *expect_drive(PtyHarnessSetup setup, const char *option)
{
    PtyHarness *const pty =
        pty_harness_start(setup, HAIRPIN("drive", "--telemetry", trace_live(), option));
    AWAIT_TEXT(pty, IN_DRIVE);
    expect_protocol(pty);
    return pty;
}

bool expect_silent(const PtyHarness *pty, double seconds)
{
    return pty_harness_idle(pty) && clock_now() - pty->heard_at > seconds;
}

static void expect_nothing_to_read(PtyHarness *pty)
{
    /* Without this, input that lacks a newline is not counted. */
    struct termios raw = pty->modes_before;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    int waiting = 0;
    ck_assert_int_eq(tcsetattr(pty->slave, TCSANOW, &raw), 0);
    /* Polling waits for input that the kernel has yet to pass on. */
    (void)poll(&(struct pollfd){.fd = pty->slave, .events = POLLIN}, 1, 0);
    ck_assert_int_eq(ioctl(pty->slave, FIONREAD, &waiting), 0);
    ck_assert_int_eq(tcsetattr(pty->slave, TCSANOW, &pty->modes_before), 0);
    ck_assert_msg(waiting == 0, "the shell would read %d bytes", waiting);
    /* A shell that is already reading has taken them, but they were echoed. */
    ck_assert_msg(!pty_harness_shows(pty, "^["), "input reached the shell:\n%.2000s",
                  pty_harness_text(pty));
}

void expect_restored(PtyHarness *pty)
{
    AWAIT(pty, pty_harness_idle(pty));
    const char *const leftover = emulator_leftover(&pty->emulator);
    ck_assert_msg(leftover == NULL, "left behind: %s", leftover);
    const struct termios *const before = &pty->modes_before;
    struct termios now = *before; /* musl fills only the part of c_cc that the kernel has */
    ck_assert_int_eq(tcgetattr(pty->slave, &now), 0);
    ck_assert_uint_eq(now.c_iflag, before->c_iflag);
    ck_assert_uint_eq(now.c_oflag, before->c_oflag);
    ck_assert_uint_eq(now.c_cflag, before->c_cflag);
    ck_assert_uint_eq(now.c_lflag, before->c_lflag);
    ck_assert(memcmp(now.c_cc, before->c_cc, sizeof now.c_cc) == 0);
    expect_nothing_to_read(pty);
}

void expect_end(PtyHarness *pty, int status)
{
    AWAIT(pty, pty->ended && pty_harness_idle(pty));
    ck_assert_msg(pty->status == status, "status %d, not %d:\n%.2000s", pty->status, status,
                  pty_harness_text(pty));
    expect_restored(pty);
    pty_harness_close(pty);
}

const char *expect_output(Words command, const char *input)
{
    const Outcome outcome = child_run(command, input);
    ck_assert_msg(outcome.status == 0, "status %d: %.900s", outcome.status, outcome.err);
    return outcome.out;
}

void expect_quit(PtyHarness *pty)
{
    pty_harness_tap(pty, 'q');
    AWAIT_TEXT(pty, "Quit hairpin?");
    pty_harness_tap(pty, 'y');
    expect_end(pty, 0);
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

void expect_same_repaint(PtyHarness *pty)
{
    AWAIT(pty, expect_silent(pty, 0.05));
    const Grid *const grid = pty_harness_grid(pty);
    Grid before = grid_copy(grid);
    for (int i = 0; i < grid->columns * grid->rows; i++)
        grid->cells[i] = WIPED;
    pty_harness_tap(pty, WITH_CTRL + 'l');
    AWAIT(pty, is_repainted(grid));
    const double deadline = clock_now() + EXPECT_PATIENCE;
    while (first_difference(&before, grid) >= 0 && clock_now() < deadline)
        pty_harness_pump();
    const int at = first_difference(&before, grid);
    if (at >= 0) {
        const GridCell was = before.cells[at];
        const GridCell is = grid->cells[at];
        ck_abort_msg(
            "column %d of row %d was U+%04X in %d on %d, but is repainted U+%04X in %d on %d",
            at % grid->columns, at / grid->columns, was.glyph, was.fg, was.bg, is.glyph, is.fg,
            is.bg);
    }
    ck_assert_int_eq(pty->emulator.unknown, 0);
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

bool expect_sshd(void)
{
    const char *const lack = sshd_lack();
    if (lack != NULL)
        expect_skip(lack);
    return lack == NULL;
}

/* The two ends of a connection are one socket here, which Linux allows. */
bool expect_send_queues(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int fd = socket(AF_INET, SOCK_STREAM, 0);
    const bool connected = fd >= 0 && bind(fd, (struct sockaddr *)&address, size) == 0 &&
                           getsockname(fd, (struct sockaddr *)&address, &size) == 0 &&
                           connect(fd, (struct sockaddr *)&address, size) == 0;
    const int port = ntohs(address.sin_port);
    TcpQueue *const queue = tcp_queue_open(scratch_format("127.0.0.1 %d 127.0.0.1 %d", port, port));
    const bool readable = connected && queue != NULL;
    tcp_queue_close(queue);
    if (fd >= 0)
        (void)close(fd);
    if (!readable)
        runner_skip_for_lack("this host has no sock_diag");
    return readable;
}

bool expect_time_for(const char *what)
{
    return runner_time_for(what);
}
