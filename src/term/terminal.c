#include "term/terminal.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "input/bindings.h"
#include "os/clock.h"
#include "term/modes.h"
#include "term/pace.h"
#include "term/painter.h"
#include "term/route.h"
#include "term/signals.h"
#include "term/tolerance.h"

static const double STALL = 2;
static const double PROBE_CHECK = 0.5;
static const double EXIT_WAIT_ANSWERING = 3, EXIT_WAIT_UNKNOWN = 0.6, EXIT_WAIT_MUTE = 0.05;
static const double MUTE_AFTER = 1.5;
static const double QUEUE_READ_GAP = 0.008;  /* time for a frame to get through tmux and sshd */
static const double MARKED_RATE_MIN = 20000; /* bytes a second */

struct Terminal {
    TerminalSettings settings;
    TermType type;
    Modes modes;
    Painter *painter;
    Pace pace;
    Route route;
    Tolerance tolerance;
    Decoder decoder;
    TtySize size;
    int signal_fd;
    int fatal;
    bool redraw;
    bool asked_to_sharpen; /* since the last frame */
    bool asked_win32;
    bool interrupted; /* by the key, and not by a signal from outside */
    int fences_due;
    double heard_at, heartbeat_at;
    Buffer unsent;
    uint8_t received[4096];
    size_t received_size, decoded;
};

static void update_limits(Terminal *terminal)
{
    const TerminalSettings *const settings = &terminal->settings;
    terminal->pace.limits = route_limits(&terminal->route, settings->frames_per_second,
                                         settings->kbit, settings->budget_kbit);
}

Terminal *terminal_open(TerminalSettings settings, Error *error)
{
    TermType type = {0};
    if (!tty_check(error) || !terminfo_choose(&type, settings.glyphs, settings.colour, error))
        return NULL;
    Terminal *const terminal = NEW(Terminal, 1);
    terminal->settings = settings;
    terminal->type = type;
    terminal->modes = (Modes){type.ansi, !settings.timers_only, settings.mouse};
    route_open(&terminal->route);
    update_limits(terminal);
    terminal->size = tty_size();
    terminal->signal_fd = -1;
    return terminal;
}

static void flush(Terminal *terminal)
{
    if (terminal->unsent.size == 0)
        return;
    const ssize_t count = tty_write(terminal->unsent.bytes, terminal->unsent.size);
    if (count < 0)
        terminal->fatal = SIGHUP;
    buffer_consume(&terminal->unsent, count < 0 ? terminal->unsent.size : (size_t)count);
}

/* Tells term/tty which answers to wait for at exit. A crash would give no later chance. */
static void plan_exit(const Terminal *terminal, double now)
{
    double patience = EXIT_WAIT_ANSWERING;
    if (!terminal->pace.link.answers)
        patience =
            now - terminal->pace.started_at > MUTE_AFTER ? EXIT_WAIT_MUTE : EXIT_WAIT_UNKNOWN;
    tty_expect(terminal->modes.ansi ? terminal->fences_due + 1 : 0, patience);
}

/* Waits to be in the foreground, so that the shell's modes are never taken for the ones to restore.
 * False if a signal asks for the end first. */
static bool await_foreground(Terminal *terminal)
{
    for (bool claimed = false;; claimed = tty_claim()) {
        terminal->fatal = signals_take().fatal;
        if (claimed || terminal->fatal != 0)
            return terminal->fatal == 0;
    }
}

static bool greet(Terminal *terminal, Error *error)
{
    Buffer farewell = {0};
    modes_farewell(terminal->modes, &farewell);
    const bool entered = tty_enter(farewell.bytes, farewell.size, error);
    buffer_free(&farewell);
    if (!entered)
        return false;

    const double now = clock_now();
    terminal->pace = pace_start(terminal->pace.limits, now);
    /* What was read before a suspend would pass for an answer to this greeting. */
    terminal->received_size = terminal->decoded = 0;
    terminal->decoder = (Decoder){0};
    terminal->asked_win32 = false;
    terminal->size = tty_size();
    terminal->unsent.size = 0;
    modes_greeting(terminal->modes, &terminal->unsent);
    if (terminal->modes.ansi) {
        link_sent(&terminal->pace.link, (LinkQuery){now, 0, false});
        link_sent(&terminal->pace.link, (LinkQuery){now, 0, true});
        terminal->fences_due = 1;
    }
    plan_exit(terminal, now);
    flush(terminal);
    terminal_redraw(terminal);
    return true;
}

bool terminal_enter(Terminal *terminal, Error *error)
{
    /* Curses leaves alone the signals that are already handled. */
    terminal->signal_fd = signals_watch();
    if (terminal->signal_fd < 0)
        return FAIL(error, "cannot make a pipe: %s", strerror(errno));
    terminal->painter = painter_open(&terminal->type, error);
    return terminal->painter != NULL && (!await_foreground(terminal) || greet(terminal, error));
}

void terminal_configure(Terminal *terminal, TerminalSettings settings)
{
    const TerminalSettings old = terminal->settings;
    Error ignored;
    terminal->settings = settings;
    update_limits(terminal);
    if (settings.glyphs != old.glyphs || settings.colour != old.colour) {
        painter_close(terminal->painter);
        (void)terminfo_choose(&terminal->type, settings.glyphs, settings.colour, &ignored);
        terminal->painter = painter_open(&terminal->type, &ignored);
        /* It opened before, so only a lack of memory can stop it now. */
        if (terminal->painter == NULL)
            abort();
        terminal_redraw(terminal);
    }
    if (settings.mouse != old.mouse) {
        tty_leave();
        terminal->modes.mouse = settings.mouse;
        if (!greet(terminal, &ignored))
            terminal->fatal = SIGHUP;
    }
}

static void receive(Terminal *terminal, short events)
{
    const ssize_t count = read(STDIN_FILENO, terminal->received, sizeof terminal->received);
    terminal->received_size = count > 0 ? (size_t)count : 0;
    terminal->decoded = 0;
    if (count > 0)
        terminal->heard_at = clock_now();
    const bool failed = count < 0 && errno != EINTR && errno != EAGAIN;
    if (failed || (count <= 0 && (events & (POLLHUP | POLLERR | POLLNVAL)) != 0))
        terminal->fatal = SIGHUP;
}

/* A still screen sends no frames, and so no queries that would show a frozen connection. */
static Probe heartbeat(Terminal *terminal, double now)
{
    const double every = terminal->settings.heartbeat;
    if (every == 0 || !terminal->pace.link.answers ||
        now - greater(terminal->heard_at, terminal->heartbeat_at) < every)
        return PROBE_NONE;
    terminal->heartbeat_at = now;
    link_sent(&terminal->pace.link, (LinkQuery){now, 0, true});
    return PROBE_FENCE;
}

static void send_probe(Terminal *terminal, double now)
{
    Probe probe = terminal->unsent.size == 0 ? pace_probe(&terminal->pace, now) : PROBE_NONE;
    if (probe == PROBE_NONE && terminal->unsent.size == 0)
        probe = heartbeat(terminal, now);
    if (probe != PROBE_NONE)
        buffer_add_text(&terminal->unsent,
                        probe == PROBE_FENCE ? MODES_FENCE_QUERY : MODES_STATUS_QUERY);
    terminal->fences_due += probe == PROBE_FENCE;
    plan_exit(terminal, now);
}

static void read_send_queue(Terminal *terminal, double now)
{
    SendQueue *const queue = &terminal->pace.queue;
    if (now - greater(queue->read_at, terminal->tolerance.sent_at) < QUEUE_READ_GAP)
        return;
    TcpProgress progress;
    if (route_progress(&terminal->route, &progress)) {
        send_queue_read(queue, progress, now);
    } else if (queue->read_at > 0) {
        *queue = (SendQueue){0};
        update_limits(terminal);
    }
}

static double sharpen_at(const Terminal *terminal)
{
    return terminal->asked_to_sharpen ? HUGE_VAL : tolerance_sharpen_at(&terminal->tolerance);
}

void terminal_wait(Terminal *terminal, double deadline, int other)
{
    const double now = clock_now();
    send_probe(terminal, now);
    struct pollfd watched[] = {
        {.fd = STDIN_FILENO, .events = POLLIN},
        {.fd = terminal->signal_fd, .events = POLLIN},
        {.fd = terminal->unsent.size > 0 ? tty_output_fd() : -1, .events = POLLOUT},
        {.fd = other, .events = POLLIN},
    };
    deadline = lesser(lesser(deadline, now + PROBE_CHECK), decoder_deadline(&terminal->decoder));
    deadline = lesser(deadline, sharpen_at(terminal));
    (void)poll(watched, COUNT_OF(watched), (int)ceil(greater(0, deadline - now) * 1000));
    if (watched[0].revents != 0 && terminal->decoded == terminal->received_size)
        receive(terminal, watched[0].revents);
    if (watched[2].revents != 0)
        flush(terminal);
    read_send_queue(terminal, clock_now());
}

static News take_signals(Terminal *terminal)
{
    Signals signals = signals_take();
    signals.suspend = signals.suspend && !terminal->settings.captive;
    if (signals.fatal == 0 && (signals.suspend || signals.resumed)) {
        /* After a stop that could not be caught, leaving first keeps the modes from piling up. */
        tty_leave();
        if (signals.suspend)
            signals_suspend();
        Error ignored;
        if (!await_foreground(terminal))
            return NEWS_NONE;
        if (greet(terminal, &ignored))
            return NEWS_RESUMED;
        signals.fatal = SIGHUP;
    }
    if (signals.fatal != 0)
        terminal->fatal = signals.fatal;
    if (signals.resized) {
        terminal->size = tty_size();
        terminal_redraw(terminal);
    }
    return NEWS_NONE;
}

/* True if the input was an answer to one of the terminal's own queries. */
static bool take_answer(Terminal *terminal, const Input *input, double now)
{
    if (input->kind == INPUT_CURSOR_REPORT)
        link_answered(&terminal->pace.link, now);
    if (input->kind != INPUT_DEVICE_ATTRIBUTES)
        return input->kind == INPUT_CURSOR_REPORT;
    link_fence_answered(&terminal->pace.link, now);
    terminal->fences_due = greater_int(0, terminal->fences_due - 1);
    /* The first fence follows the kitty query, so by now that has been answered or never will be.
     */
    if (terminal->modes.releases && !terminal->asked_win32 &&
        terminal->decoder.protocol == PROTOCOL_PLAIN)
        buffer_add_text(&terminal->unsent, MODES_WIN32_INPUT);
    terminal->asked_win32 = true;
    plan_exit(terminal, now);
    flush(terminal);
    return true;
}

News terminal_news(Terminal *terminal, double now, Input *input)
{
    if (signals_pending() && take_signals(terminal) == NEWS_RESUMED)
        return NEWS_RESUMED;
    if (terminal->fatal != 0)
        return NEWS_ENDED;
    while (terminal->decoded < terminal->received_size) {
        const uint8_t byte = terminal->received[terminal->decoded++];
        if (!decoder_feed(&terminal->decoder, byte, now, input) ||
            take_answer(terminal, input, now))
            continue;
        if (input->kind == INPUT_KEY &&
            bindings_action(&(Keymap){0}, input->key) == ACTION_INTERRUPT)
            terminal->interrupted = true;
        return NEWS_INPUT;
    }
    if (decoder_idle(&terminal->decoder, now, input))
        return NEWS_INPUT;
    if (now >= sharpen_at(terminal))
        terminal->redraw = terminal->asked_to_sharpen = true;
    const bool redraw = terminal->redraw;
    terminal->redraw = false;
    return redraw ? NEWS_REDRAW : NEWS_NONE;
}

static Look look_at(const Terminal *terminal, double now)
{
    const bool sharp = terminal->settings.full_detail;
    return (Look){.unicode = terminal->type.unicode,
                  .depth = terminal->type.depth,
                  .aspect = terminal->size.aspect,
                  .halves = terminal->type.halves,
                  .tolerance = sharp ? 0 : tolerance_now(&terminal->tolerance, now),
                  .recent_tolerance = sharp ? 0 : tolerance_recent(&terminal->tolerance, now)};
}

Look terminal_look(const Terminal *terminal)
{
    return look_at(terminal, clock_now());
}

bool terminal_begin_frame(Terminal *terminal, Canvas *canvas, double now)
{
    const TtySize size = terminal->size;
    if (route_follow(&terminal->route, now)) {
        terminal->pace.queue = (SendQueue){0};
        update_limits(terminal);
    }
    if (terminal->unsent.size > 0 || !pace_ready(&terminal->pace, now)) {
        tolerance_frame_waits(&terminal->tolerance, now);
        return false;
    }
    canvas_begin(canvas, size.columns, size.rows, look_at(terminal, now));
    canvas->shown = painter_shown(terminal->painter);
    return true;
}

void terminal_send_frame(Terminal *terminal, const Canvas *canvas, double now)
{
    Buffer *const out = &terminal->unsent;
    const double rate = pace_rate(&terminal->pace, now);
    /* The marks that stop tearing cost more than the slowest links can spare. */
    const bool marked = terminal->modes.ansi && (rate == 0 || rate >= MARKED_RATE_MIN);
    const size_t before = out->size;
    buffer_add_text(out, marked ? MODES_FRAME_BEGIN : "");
    const size_t empty = out->size;
    painter_paint(terminal->painter, canvas, out);
    if (out->size == empty)
        out->size = before;
    else
        buffer_add_text(out, marked ? MODES_FRAME_END : "");
    const size_t bytes = out->size > before ? out->size + strlen(MODES_STATUS_QUERY) : 0;
    const FrameLimits limits = {rate, terminal->settings.frames_per_second,
                                canvas->width * canvas->height};
    tolerance_frame(&terminal->tolerance, canvas->look.tolerance, (double)bytes, limits, now);
    terminal->asked_to_sharpen = false;
    if (bytes > 0 && pace_frame(&terminal->pace, bytes, now) && terminal->modes.ansi)
        buffer_add_text(out, MODES_STATUS_QUERY);
    flush(terminal);
}

void terminal_bell(Terminal *terminal)
{
    terminfo_add(&terminal->unsent, "bel", 0, 0);
    flush(terminal);
}

void terminal_redraw(Terminal *terminal)
{
    painter_forget(terminal->painter);
    terminal->redraw = true;
}

TtySize terminal_size(const Terminal *terminal)
{
    return terminal->size;
}

TerminalStatus terminal_status(const Terminal *terminal, double now)
{
    const Link *const link = &terminal->pace.link;
    const bool unanswered =
        link->answers && link->rate > 0 && link_silence(link, now) > STALL + link->round_trip;
    const bool undelivered = send_queue_silence(&terminal->pace.queue) > STALL;
    return (TerminalStatus){
        .protocol = terminal->decoder.protocol,
        .asking = terminal->modes.ansi && terminal->modes.releases && !terminal->asked_win32 &&
                  now - terminal->pace.started_at < MUTE_AFTER,
        .answers = link->answers,
        .round_trip = link->round_trip,
        .latest_trip = link->latest_trip,
        .rate = pace_rate(&terminal->pace, now),
        .budgeted = pace_is_budgeted(&terminal->pace, now),
        .silence = link->answers ? now - terminal->heard_at : 0,
        .stalled = (unanswered || undelivered) && !pace_ready(&terminal->pace, now),
    };
}

int terminal_close(Terminal *terminal)
{
    tty_leave();
    if (terminal->painter != NULL)
        painter_close(terminal->painter);
    const int fatal = terminal->fatal;
    /* Ctrl-C is meant for the whole job, such as a script that runs one race after another. */
    if (fatal == SIGINT && terminal->interrupted)
        (void)kill(0, SIGINT);
    route_close(&terminal->route);
    buffer_free(&terminal->unsent);
    free(terminal);
    return fatal;
}
