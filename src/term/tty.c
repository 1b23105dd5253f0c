#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/scalar.h"
#include "os/clock.h"

enum { COLUMNS_MAX = 1000, ROWS_MAX = 500 };
static const double WRITE_PATIENCE = 0.7;

static struct {
    volatile sig_atomic_t entered;
    int output;
    struct termios before, raw;
    char farewell[512];
    size_t farewell_size;
    volatile sig_atomic_t answers_due, patience_ms;
} tty = {.output = STDOUT_FILENO};

bool tty_check(Error *error)
{
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        return true;
    return FAIL(error,
                "standard %s is not a terminal; over ssh use 'ssh -t', and for results "
                "alone 'hairpin race --autopilot --headless'",
                isatty(STDOUT_FILENO) ? "input" : "output");
}

/* A descriptor of its own, since O_NONBLOCK on standard output would reach the shell too. */
static int open_output(void)
{
    const int flags = O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    const char *const name = ttyname(STDOUT_FILENO);
    int fd = name != NULL ? open(name, flags) : -1;
    if (fd < 0 && tcgetpgrp(STDOUT_FILENO) >= 0)
        fd = open("/dev/tty", flags);
    return fd >= 0 ? fd : STDOUT_FILENO;
}

bool tty_claim(void)
{
    return tcdrain(STDIN_FILENO) == 0 || errno != EINTR;
}

bool tty_enter(const char *farewell, size_t size, Error *error)
{
    if (!tty.entered && tcgetattr(STDIN_FILENO, &tty.before) != 0)
        return FAIL(error, "cannot read the terminal's modes: %s", strerror(errno));
    if (tty.output == STDOUT_FILENO)
        tty.output = open_output();
    tty.farewell_size = size < sizeof tty.farewell ? size : sizeof tty.farewell;
    memcpy(tty.farewell, farewell, tty.farewell_size);

    struct termios raw = tty.before;
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | IEXTEN);
    raw.c_lflag |= ISIG | NOFLSH;
    raw.c_cc[VMIN] = 0;
    raw.c_cc[VTIME] = 0;
    /* The kernel would signal a script that runs the game too, and the shell would have the
     * terminal back before it was restored. */
    raw.c_cc[VINTR] = raw.c_cc[VSUSP] = _POSIX_VDISABLE;
    tty.raw = raw;
    tty.entered = 1;
    return tcsetattr(STDIN_FILENO, TCSANOW, &raw) == 0 ||
           FAIL(error, "cannot set the terminal's modes: %s", strerror(errno));
}

void tty_expect(int answers, double seconds)
{
    tty.answers_due = answers;
    tty.patience_ms = (int)(seconds * 1000);
}

ssize_t tty_write(const char *bytes, size_t size)
{
    const ssize_t count = write(tty.output, bytes, size);
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : count;
}

static bool await(int fd, short event, double deadline)
{
    for (;;) {
        struct pollfd watch = {.fd = fd, .events = event};
        const double left = deadline - clock_now();
        const int ready = left > 0 ? poll(&watch, 1, (int)(left * 1000) + 1) : 0;
        if (ready >= 0 || errno != EINTR)
            return ready > 0 && watch.revents == event;
    }
}

static bool write_farewell(void)
{
    const double deadline = clock_now() + WRITE_PATIENCE;
    for (size_t done = 0; done < tty.farewell_size;) {
        const ssize_t count = tty_write(tty.farewell + done, tty.farewell_size - done);
        if (count < 0 || (count == 0 && !await(tty.output, POLLOUT, deadline)))
            return false;
        done += (size_t)count;
    }
    return true;
}

/* The answer to CSI c comes after all others, and is the only thing sent that is CSI ? ... c. */
static void collect_answers(void)
{
    const double deadline = clock_now() + tty.patience_ms / 1000.0;
    bool in_private = false;
    char previous = 0;
    for (int due = tty.answers_due; due > 0 && await(STDIN_FILENO, POLLIN, deadline);) {
        char byte = 0;
        if (read(STDIN_FILENO, &byte, 1) != 1)
            return;
        due -= in_private && byte == 'c';
        in_private = (byte == '?' && previous == '[') || (in_private && byte >= '0' && byte <= ';');
        previous = byte;
    }
}

static bool in_background(void)
{
    const pid_t owner = tcgetpgrp(STDIN_FILENO);
    return owner > 0 && owner != getpgrp();
}

static bool is_still_raw(void)
{
    struct termios now;
    return tcgetattr(STDIN_FILENO, &now) == 0 && now.c_lflag == tty.raw.c_lflag &&
           now.c_cc[VINTR] == tty.raw.c_cc[VINTR];
}

static void restore(void)
{
    bool written = write_farewell();
    if (!written) {
        /* A terminal that has stopped reading gets the farewell in place of its stale frames. */
        (void)tcflush(tty.output, TCOFLUSH);
        written = write_farewell();
    }
    if (written)
        collect_answers();
    /* A shell that has taken the terminal back keeps its input, and any modes that it has set. */
    if (!in_background())
        (void)tcflush(STDIN_FILENO, TCIFLUSH);
    else if (!is_still_raw())
        return;
    (void)tcsetattr(STDIN_FILENO, TCSANOW, &tty.before);
}

void tty_leave(void)
{
    if (!tty.entered)
        return;
    /* In the background, these would stop the program with the terminal half restored. */
    sigset_t stops;
    sigset_t mask;
    (void)sigemptyset(&stops);
    (void)sigaddset(&stops, SIGTTIN);
    (void)sigaddset(&stops, SIGTTOU);
    (void)sigprocmask(SIG_BLOCK, &stops, &mask);
    restore();
    tty.entered = 0;
    (void)sigprocmask(SIG_SETMASK, &mask, NULL);
}

int tty_output_fd(void)
{
    return tty.output;
}

TtySize tty_size(void)
{
    struct winsize window = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
        return (TtySize){80, 24, 2};
    TtySize size = {lesser_int(window.ws_col, COLUMNS_MAX), lesser_int(window.ws_row, ROWS_MAX), 2};
    const int cell_width = window.ws_xpixel / window.ws_col;
    const int cell_height = window.ws_ypixel / window.ws_row;
    /* Some ssh clients send a made-up size in pixels, so only a likely shape is believed. */
    if (cell_width > 0 && cell_height >= 1.6 * cell_width && cell_height <= 2.45 * cell_width)
        size.aspect = (double)cell_height / cell_width;
    return size;
}
