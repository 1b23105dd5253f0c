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

static Rig *open_rigs;

static RigSetup with_defaults(RigSetup setup)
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

Rig *rig_start(RigSetup setup, Words command)
{
    Rig *const rig = NEW(Rig, 1);
    rig->setup = setup = with_defaults(setup);
    rig->down = (Wire){.kbit = setup.kbit, .delay = setup.round_trip / 2};
    rig->up = (Wire){.delay = setup.round_trip / 2};
    emulator_start(&rig->emulator, setup.kind, setup.columns, setup.rows);
    const Pty pty = pty_open();
    rig->master = pty.master;
    /* Holding this end open keeps the modes and the unread input there to be looked at. */
    rig->slave = pty.slave;
    rig->modes_before = pty.modes;
    rig_resize(rig, setup.columns, setup.rows);
    rig->started_at = rig->heard_at = clock_now();
    rig->pid = child_fork(setup.environment);
    if (rig->pid == 0) {
        if (setsid() < 0 || ioctl(rig->slave, TIOCSCTTY, 0) != 0)
            _exit(EXIT_FAILURE);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            (void)dup2(rig->slave, stream);
        child_exec(command);
    }
    rig->next = open_rigs;
    open_rigs = rig;
    return rig;
}

void rig_hang_up(Rig *rig)
{
    if (rig->master >= 0)
        (void)close(rig->master);
    rig->master = -1;
}

void rig_close(Rig *rig)
{
    Rig **link = &open_rigs;
    while (*link != rig)
        link = &(*link)->next;
    *link = rig->next;
    rig_hang_up(rig);
    (void)close(rig->slave);
    if (!rig->ended) {
        (void)kill(rig->pid, SIGKILL);
        (void)waitpid(rig->pid, NULL, 0);
    }
    emulator_free(&rig->emulator);
    wire_free(&rig->down);
    wire_free(&rig->up);
    buffer_free(&rig->output);
    buffer_free(&rig->text);
    free(rig);
}

static void send_key(Rig *rig, int key, KeyMotion motion)
{
    rig_send(rig, keystroke_encode(&rig->emulator, key, motion).text);
}

static void show(Rig *rig, const Packet *packet)
{
    Buffer *const answers = &rig->emulator.answers;
    buffer_add(&rig->output, packet->bytes, packet->size);
    rig->heard_at = packet->due_at;
    emulator_feed(&rig->emulator, packet->bytes, packet->size);
    wire_send(&rig->up, answers->bytes, answers->size, packet->due_at);
    answers->size = 0;
    if (rig->watch != NULL)
        rig->watch(rig, packet);
}

static bool listens(const Rig *rig)
{
    return rig->master >= 0 && !rig->deaf;
}

static void carry(Rig *rig)
{
    /* The end is looked for first, so that a program known to have ended has been read in full. */
    int status = 0;
    if (!rig->ended && waitpid(rig->pid, &status, WNOHANG) == rig->pid) {
        rig->ended = true;
        rig->status = child_status(status);
    }
    char bytes[4096];
    for (ssize_t count; listens(rig) && (count = read(rig->master, bytes, sizeof bytes)) > 0;)
        wire_send(&rig->down, bytes, (size_t)count, clock_now());
    Packet packet;
    while (wire_take(&rig->down, clock_now(), &packet))
        show(rig, &packet);
    if (rig->repeating != 0 && clock_now() >= rig->repeat_at) {
        send_key(rig, rig->repeating, KEY_REPEATS);
        rig->repeat_at = greater(rig->repeat_at + rig->setup.repeat_interval, clock_now());
    }
    while (wire_take(&rig->up, clock_now(), &packet)) {
        const ssize_t written = write(rig->master, packet.bytes, packet.size);
        (void)written; /* a full terminal drops input */
    }
}

void rig_pump(void)
{
    fd_set readable;
    FD_ZERO(&readable);
    int last = -1;
    double until = clock_now() + PUMP_WAIT;
    for (const Rig *rig = open_rigs; rig != NULL; rig = rig->next) {
        until = lesser(until, lesser(wire_due(&rig->down), wire_due(&rig->up)));
        if (rig->repeating != 0)
            until = lesser(until, rig->repeat_at);
        if (listens(rig))
            FD_SET(rig->master, &readable);
        last = greater_int(last, rig->master);
    }
    /* poll counts in milliseconds, which would show as jitter on the link. */
    struct timeval wait = {.tv_usec = (int)ceil(greater(0, until - clock_now()) * 1e6)};
    (void)select(last + 1, &readable, NULL, NULL, &wait);
    for (Rig *rig = open_rigs; rig != NULL; rig = rig->next)
        carry(rig);
}

void rig_run(double seconds)
{
    for (const double end = clock_now() + seconds; clock_now() < end;)
        rig_pump();
}

bool rig_idle(const Rig *rig)
{
    return rig->down.queue.size == 0 && rig->up.queue.size == 0;
}

void rig_send(Rig *rig, const char *bytes)
{
    wire_send(&rig->up, bytes, strlen(bytes), clock_now());
}

void rig_press(Rig *rig, int key)
{
    send_key(rig, key, KEY_GOES_DOWN);
    rig->repeating = key;
    rig->repeat_at = clock_now() + rig->setup.repeat_delay;
}

void rig_release(Rig *rig, int key)
{
    send_key(rig, key, KEY_GOES_UP);
    if (rig->repeating == key)
        rig->repeating = 0;
}

void rig_tap(Rig *rig, int key)
{
    rig_press(rig, key);
    rig_release(rig, key);
}

void rig_resize(Rig *rig, int columns, int rows)
{
    const struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
    display_resize(&rig->emulator.display, columns, rows);
    scratch_require(ioctl(rig->master, TIOCSWINSZ, &size) == 0, "TIOCSWINSZ");
}

const Grid *rig_grid(const Rig *rig)
{
    return display_grid(&rig->emulator.display);
}

const char *rig_text(Rig *rig)
{
    return grid_text(rig_grid(rig), 0, rig_grid(rig)->rows, &rig->text);
}

bool rig_shows(Rig *rig, const char *text)
{
    return strstr(rig_text(rig), text) != NULL;
}
