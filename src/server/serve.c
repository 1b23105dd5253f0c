#include "server/serve.h"

#include <signal.h>
#include <time.h>

#include "os/clock.h"
#include "os/daemon.h"

static const double CATCH_UP_MAX = 0.25, EMPTY_NAP = 0.25, SUCCESSOR_EVERY = 5; /* seconds */
static volatile sig_atomic_t stopping;

static void stop(int number)
{
    (void)number;
    stopping = 1;
}

void serve_catch_signals(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = stop};
    (void)sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT_OF(endings); i++)
        (void)sigaction(endings[i], &action, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
}

/* Messages from clients do not wake the server, since they are needed only at the next step. */
static void sleep_until(double time)
{
    const double seconds = time - clock_now();
    if (seconds > 0)
        (void)nanosleep(&(struct timespec){.tv_nsec = (long)(lesser(seconds, 0.5) * 1e9)}, NULL);
}

/* The new process ends at once if it is the same hairpin as this. A client starts the account's own
 * server itself. */
static void try_successor(Server *server, bool until_empty, double now, double *next_try)
{
    if (server->met_stranger && !server->listener.own && now >= *next_try) {
        daemon_start_beside((const char *const[]){"hairpin", "serve", "--socket",
                                                  server->listener.path.text,
                                                  until_empty ? "--until-empty" : NULL, NULL});
        *next_try = now + SUCCESSOR_EVERY;
    }
    server->met_stranger = false;
}

ServeTally serve_run(Server *server, int steps_per_second, bool until_empty)
{
    const double step = 1.0 / steps_per_second;
    ServeTally tally = {0};
    double due = clock_now();
    double occupied_at = due;
    double next_try = 0;
    while (!stopping && !(server->retired && server->peer_count == 0)) {
        const bool empty = server_is_empty(server);
        if (empty)
            socket_wait(server->listener.fd, EMPTY_NAP);
        else
            sleep_until(due);
        const double now = clock_now();
        const double overdue = empty ? 0 : now - due;
        tally.steps += !empty;
        tally.late += overdue > step;
        tally.missed += overdue > CATCH_UP_MAX ? (long)(overdue / step) : 0;
        tally.worst = greater(tally.worst, overdue);
        due = (empty || overdue > CATCH_UP_MAX ? now : due) + step;
        server_step(server, now);
        try_successor(server, until_empty, now, &next_try);
        if (!server_is_empty(server))
            occupied_at = now;
        else if (until_empty && now - occupied_at > SERVE_EMPTY_SECONDS)
            break;
    }
    return tally;
}
