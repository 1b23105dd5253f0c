#include "support/terminal/pty_harness.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "os/clock.h"
#include "support/scratch.h"
#include "support/terminal/pty.h"

static const double PUMP_WAIT = 0.004;

static PtyHarness *open_rigs;

static PtyHarnessSetup with_defaults(PtyHarnessSetup setup)
{
    if (setup.columns == 0) {
        setup.columns = 80;
        setup.rows = 24;
    }
    if (setup.repeat_delay == 0) {
        setup.repeat_delay = 0.5;
        setup.repeat_interval = 0.03;
    }
    return setup;
}

PtyHarness *pty_harness_start(PtyHarnessSetup setup, Words command)
{
    PtyHarness *const pty = NEW(PtyHarness, 1);
    pty->setup = setup = with_defaults(setup);
    pty->down = (LinkModel){.kbit = setup.kbit, .delay = setup.round_trip / 2};
    pty->up = (LinkModel){.delay = setup.round_trip / 2};
    emulator_start(&pty->emulator, setup.kind, setup.columns, setup.rows);
    const Pty ends = pty_open();
    pty->master = ends.master;
    /* Holding this end open keeps the modes and the unread input there to be looked at. */
    pty->slave = ends.slave;
    pty->modes_before = ends.modes;
    pty_harness_resize(pty, setup.columns, setup.rows);
    pty->started_at = pty->heard_at = clock_now();
    pty->pid = child_fork(setup.environment);
    if (pty->pid == 0) {
        if (setsid() < 0 || ioctl(pty->slave, TIOCSCTTY, 0) != 0)
            _exit(EXIT_FAILURE);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            (void)dup2(pty->slave, stream);
        child_exec(command);
    }
    pty->next = open_rigs;
    open_rigs = pty;
    return pty;
}

void pty_harness_hang_up(PtyHarness *pty)
{
    if (pty->master >= 0)
        (void)close(pty->master);
    pty->master = -1;
}

void pty_harness_close(PtyHarness *pty)
{
    PtyHarness **link = &open_rigs;
    while (*link != pty)
        link = &(*link)->next;
    *link = pty->next;
    pty_harness_hang_up(pty);
    (void)close(pty->slave);
    if (!pty->ended) {
        (void)kill(pty->pid, SIGKILL);
        (void)waitpid(pty->pid, NULL, 0);
    }
    emulator_free(&pty->emulator);
    link_model_free(&pty->down);
    link_model_free(&pty->up);
    buffer_free(&pty->output);
    buffer_free(&pty->text);
    free(pty);
}

static void send_key(PtyHarness *pty, int key, KeyMotion motion)
{
    pty_harness_send(pty, keystroke_encode(&pty->emulator, key, motion).text);
}

static void show(PtyHarness *pty, const Packet *packet)
{
    Buffer *const answers = &pty->emulator.answers;
    buffer_add(&pty->output, packet->bytes, packet->size);
    pty->heard_at = packet->due_at;
    emulator_feed(&pty->emulator, packet->bytes, packet->size);
    link_model_send(&pty->up, answers->bytes, answers->size, packet->due_at);
    answers->size = 0;
    if (pty->watch != NULL)
        pty->watch(pty, packet);
}

static bool listens(const PtyHarness *pty)
{
    return pty->master >= 0 && !pty->deaf;
}

static void carry(PtyHarness *pty)
{
    /* The end is looked for first, so that a program known to have ended has been read in full. */
    int status = 0;
    if (!pty->ended && waitpid(pty->pid, &status, WNOHANG) == pty->pid) {
        pty->ended = true;
        pty->status = child_status(status);
    }
    char bytes[4096];
    for (ssize_t count; listens(pty) && (count = read(pty->master, bytes, sizeof bytes)) > 0;)
        link_model_send(&pty->down, bytes, (size_t)count, clock_now());
    Packet packet;
    while (link_model_take(&pty->down, clock_now(), &packet))
        show(pty, &packet);
    if (pty->repeating != 0 && clock_now() >= pty->repeat_at) {
        send_key(pty, pty->repeating, KEY_REPEATS);
        pty->repeat_at = greater(pty->repeat_at + pty->setup.repeat_interval, clock_now());
    }
    while (link_model_take(&pty->up, clock_now(), &packet)) {
        const ssize_t written = write(pty->master, packet.bytes, packet.size);
        (void)written; /* a full terminal drops input */
    }
}

void pty_harness_pump(void)
{
    fd_set readable;
    FD_ZERO(&readable);
    int last = -1;
    double until = clock_now() + PUMP_WAIT;
    for (const PtyHarness *pty = open_rigs; pty != NULL; pty = pty->next) {
        until = lesser(until, lesser(link_model_due(&pty->down), link_model_due(&pty->up)));
        if (pty->repeating != 0)
            until = lesser(until, pty->repeat_at);
        if (listens(pty))
            FD_SET(pty->master, &readable);
        last = greater_int(last, pty->master);
    }
    /* poll counts in milliseconds, which would show as jitter on the link. */
    struct timeval wait = {.tv_usec = (int)ceil(greater(0, until - clock_now()) * 1e6)};
    (void)select(last + 1, &readable, NULL, NULL, &wait);
    for (PtyHarness *pty = open_rigs; pty != NULL; pty = pty->next)
        carry(pty);
}

void pty_harness_run(double seconds)
{
    for (const double end = clock_now() + seconds; clock_now() < end;)
        pty_harness_pump();
}

bool pty_harness_idle(const PtyHarness *pty)
{
    return pty->down.queue.size == 0 && pty->up.queue.size == 0;
}

void pty_harness_send(PtyHarness *pty, const char *bytes)
{
    link_model_send(&pty->up, bytes, strlen(bytes), clock_now());
}

void pty_harness_press(PtyHarness *pty, int key)
{
    send_key(pty, key, KEY_GOES_DOWN);
    pty->repeating = key;
    pty->repeat_at = clock_now() + pty->setup.repeat_delay;
}

void pty_harness_release(PtyHarness *pty, int key)
{
    send_key(pty, key, KEY_GOES_UP);
    if (pty->repeating == key)
        pty->repeating = 0;
}

void pty_harness_tap(PtyHarness *pty, int key)
{
    pty_harness_press(pty, key);
    pty_harness_release(pty, key);
}

void pty_harness_resize(PtyHarness *pty, int columns, int rows)
{
    const struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
    display_resize(&pty->emulator.display, columns, rows);
    scratch_require(ioctl(pty->master, TIOCSWINSZ, &size) == 0, "TIOCSWINSZ");
}

const Grid *pty_harness_grid(const PtyHarness *pty)
{
    return display_grid(&pty->emulator.display);
}

const char *pty_harness_text(PtyHarness *pty)
{
    return grid_text(pty_harness_grid(pty), 0, pty_harness_grid(pty)->rows, &pty->text);
}

bool pty_harness_shows(PtyHarness *pty, const char *text)
{
    return strstr(pty_harness_text(pty), text) != NULL;
}
