#include "app/loop.h"

#include <signal.h>

#include "os/clock.h"
#include "term/signals.h"

static const double STALL = 0.5; /* further behind than this, it pauses and does not catch up */
static const double FRAME_RETRY = 0.008; /* when a still picture waits for the link */

typedef struct {
    App *app;
    Terminal *terminal;
    Canvas canvas;
    double next_step; /* 0 while nothing moves */
    bool stale;       /* the screen does not show the newest state */
} Loop;

/* Ctrl-C and Ctrl-Z come as keys (see term/tty.h), so their signals are raised here. True if the
 * key must go no further. */
static bool take_terminal_key(Loop *loop, const Input *input)
{
    if (input->kind != INPUT_KEY || input->key.stroke == STROKE_RELEASE)
        return false;
    const Action action = bindings_action(&loop->app->player.pad.settings.keymap, input->key);
    if (action == ACTION_INTERRUPT || action == ACTION_SUSPEND)
        (void)raise(action == ACTION_INTERRUPT ? SIGINT : SIGTSTP);
    else if (action == ACTION_REDRAW)
        terminal_redraw(loop->terminal);
    return action == ACTION_INTERRUPT || action == ACTION_SUSPEND;
}

/* False when the game must end. */
static bool take_news(Loop *loop)
{
    App *const app = loop->app;
    Input input;
    app->now = clock_now();
    for (News news; (news = terminal_news(loop->terminal, app->now, &input)) != NEWS_NONE;) {
        if (news == NEWS_ENDED)
            return false;
        if (news == NEWS_INPUT && !take_terminal_key(loop, &input))
            app_input(app, &input);
        if (news == NEWS_RESUMED) {
            app->now = clock_now();
            loop->next_step = 0;
            app_let_go(app);
            app_interrupt(app);
        }
        /* While the game steps, a key shows with the step that it changes. */
        loop->stale = loop->stale || news != NEWS_INPUT || !app_is_moving(app);
    }
    terminal_configure(loop->terminal, app->settings.terminal);
    const TtySize size = terminal_size(loop->terminal);
    app_resize(app, size.columns, size.rows, terminal_look(loop->terminal));
    app->status = terminal_status(loop->terminal, app->now);
    if (app->feed != NULL && app->feed->pump(app->feed, app))
        loop->stale = true;
    if (app->watchdog != NULL && app->watchdog->check(app->watchdog, app))
        loop->stale = true;
    return app->depth > 0;
}

static void take_steps(Loop *loop)
{
    App *const app = loop->app;
    const bool behind = loop->next_step > 0 && app->now - loop->next_step > STALL;
    if (behind || app->status.stalled) {
        const int depth = app->depth;
        app_interrupt(app);
        loop->stale = loop->stale || app->depth != depth;
    }
    if (behind || loop->next_step == 0)
        loop->next_step = app->now;
    while (app_steps_per_second(app) > 0 && loop->next_step <= app->now) {
        loop->next_step += 1.0 / app_steps_per_second(app);
        app_step(app);
        loop->stale = true;
    }
    if (app_steps_per_second(app) == 0)
        loop->next_step = 0;
}

static void run(Loop *loop)
{
    App *const app = loop->app;
    app->entered = true;
    while (take_news(loop)) {
        take_steps(loop);
        loop->stale = app_update(app) || loop->stale;
        if (app->bell)
            terminal_bell(loop->terminal);
        app->bell = false;
        const bool moving = app_is_moving(app);
        if (loop->stale && terminal_begin_frame(loop->terminal, &loop->canvas, app->now)) {
            app_draw(app, &loop->canvas);
            terminal_send_frame(loop->terminal, &loop->canvas, app->now);
            loop->stale = false;
        }
        /* If the link had no room for a frame of a moving game, draw after the next step instead.
         */
        loop->stale = loop->stale && !moving;
        const double still_until = loop->stale ? app->now + FRAME_RETRY : HUGE_VAL;
        terminal_wait(loop->terminal,
                      loop->next_step > 0 ? lesser(loop->next_step, still_until) : still_until,
                      app->feed != NULL ? app->feed->fd : -1);
    }
}

bool loop_play(App *app, const char *telemetry, Error *error)
{
    Loop loop = {.app = app, .terminal = terminal_open(app->settings.terminal, error)};
    bool ok = loop.terminal != NULL && telemetry_open(&app->telemetry, telemetry, error) &&
              terminal_enter(loop.terminal, error);
    if (ok)
        run(&loop);
    Error lost = {0};
    if (!telemetry_close(&app->telemetry, &lost))
        app_note_failure(app, &lost);
    const int fatal = loop.terminal != NULL ? terminal_close(loop.terminal) : 0;
    app_pop_all(app);
    canvas_free(&loop.canvas);
    if (ok && app->failed) {
        *error = app->failure;
        return false;
    }
    if (fatal != 0) {
        if (!app->store->guest)
            store_print_reports(app->store, stderr);
        signals_die(fatal);
    }
    return ok;
}
